#pragma once

#include "core/engines/graphs/numbering.h"

#include <QString>

#include <string>

namespace lw::graphs {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// To these two, an accent is the same whether it is part of its letter or follows it.
quint64 hashOfComposed(std::string_view text);
bool isSameText(std::string_view one, std::string_view other);

/// Texts in UTF-8 that are not the same, numbered from 0 in order of first sight. The first spelling of each is kept.
class TextTable {
public:
    Index add(std::string_view text);
    /// The text's number, or none.
    Index find(std::string_view text) const;
    Index find(const QString& text) const { return find(std::string_view(text.toStdString())); }

    Index size() const { return Index(m_starts.size() - 1); }
    /// Valid until the next text is added.
    std::string_view operator[](Index number) const {
        return {m_bytes.data() + m_starts[number], m_starts[number + 1] - m_starts[number]};
    }

    /// Starts loading where the text is.
    void prefetchPlace(Index number) const { __builtin_prefetch(&m_starts[number]); }

private:
    struct Slot {
        quint32 hash = 0;
        Index number = none;
    };

    std::size_t slotOf(std::string_view text, quint32 hash) const;
    void grow();

    std::vector<Slot> m_slots = std::vector<Slot>(16);
    std::vector<std::size_t> m_starts{0};
    std::string m_bytes;
};

} // namespace lw::graphs

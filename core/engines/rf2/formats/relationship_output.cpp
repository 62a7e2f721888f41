#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rf2/formats/relationship_file.h"

#include <charconv>
#include <cstring>

namespace lw::rf2 {
namespace {

constexpr std::size_t longestNumber = 20;
constexpr std::size_t longestRow = 10 * (longestNumber + 1) + 8;

/// Writes a number and a tab, or only the tab for 0.
char* writeField(char* out, quint64 number) {
    if (number != 0) {
        out = std::to_chars(out, out + longestNumber, number).ptr;
    }
    *out++ = '\t';
    return out;
}

/// A column whose 18 digits are nearly always those of the row before.
class RepeatedField {
public:
    char* write(char* out, Sctid id) {
        if (id != m_id) {
            m_id = id;
            m_size = writeField(m_text.data(), quint64(id)) - m_text.data();
        }
        std::memcpy(out, m_text.data(), m_text.size());
        return out + m_size;
    }

private:
    Sctid m_id = Sctid::None;
    std::array<char, longestNumber + 4> m_text{'\t'};
    std::ptrdiff_t m_size = 1;
};

class RowText {
public:
    void format(std::span<const Row* const> rows, bool concrete, const ConcreteValues& values) {
        m_size = 0;
        for (const Row* row : rows) {
            if (isConcrete(row->member.destination) == concrete) {
                add(*row, concrete ? values[row->member.destination] : std::string_view());
            }
        }
    }

    void writeTo(QIODevice& output) const { output.write(m_bytes.data(), qint64(m_size)); }

private:
    void add(const Row& row, std::string_view value) {
        if (const std::size_t needed = m_size + longestRow + value.size(); needed > m_bytes.size()) {
            m_bytes.resize(2 * needed);
        }
        char* out = m_bytes.data() + m_size;
        if (row.id == Sctid::None) {
            out = std::ranges::copy(std::string_view("null"), out).out;
        }
        out = writeField(out, quint64(row.id));
        out = writeField(out, quint64(row.date));
        *out++ = row.active ? '1' : '0';
        *out++ = '\t';
        out = m_module.write(out, row.module);
        out = writeField(out, quint64(row.source));
        out = std::ranges::copy(value, out).out;
        out = writeField(out, value.empty() ? quint64(row.member.destination) : 0);
        out = std::to_chars(out, out + longestNumber, row.group).ptr;
        *out++ = '\t';
        out = writeField(out, quint64(row.member.type));
        out = m_characteristic.write(out, row.characteristic);
        out = m_modifier.write(out, row.modifier);
        out[-1] = '\r';
        *out++ = '\n';
        m_size = std::size_t(out - m_bytes.data());
    }

    std::vector<char> m_bytes;
    std::size_t m_size = 0;
    RepeatedField m_module;
    RepeatedField m_characteristic;
    RepeatedField m_modifier;
};

} // namespace

void writeRelationships(QIODevice& output, const RowList& rows, bool concrete, const ConcreteValues& values,
                        const Progress& progress) {
    constexpr std::size_t grain = 4096;
    std::vector<RowText> texts(16);
    progress.begin(Tr::tr("Writing relationships"), std::ssize(rows));
    output.write(QByteArrayView(concrete ? concreteValuesHeader : relationshipHeader).toByteArray() + "\r\n");
    for (std::span rest(rows); !rest.empty();) {
        const auto batch = rest.first(std::min(rest.size(), grain * texts.size()));
        rest = rest.subspan(batch.size());
        parallelFor(batch.size(), grain, progress, [&](const Chunk& chunk) {
            texts[chunk.begin / grain].format(batch.subspan(chunk.begin, chunk.end - chunk.begin), concrete, values);
        });
        for (std::size_t at = 0; at * grain < batch.size(); ++at) {
            texts[at].writeTo(output);
        }
    }
}

} // namespace lw::rf2

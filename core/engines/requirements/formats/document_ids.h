#pragma once

#include "core/base/parameter.h"
#include "core/markup/blocks.h"

#include <QRegularExpression>
#include <QSet>

#include <optional>

namespace lw::requirements {

/// The "id-pattern" option.
Parameter idPatternOption();

/// Returns whether the text is a sentence with "shall" or "must".
bool statesRequirement(const QString& text);

/// Finds the ids with which the paragraphs of a document begin.
class IdFinder {
public:
    struct Found {
        QString id;
        /// This is what follows the id and its punctuation.
        QString rest;
    };

    /// Without a pattern in the options, the ids are the codes that the blocks use as such. Throws Error if the pattern
    /// is not valid.
    IdFinder(const std::vector<markup::Block>& blocks, const QVariantMap& options);

    bool isUsersPattern() const { return m_isUsersPattern; }
    std::optional<Found> atStartOf(const QString& text) const;
    /// An id in the block's text counts before one in its automatic number.
    std::optional<Found> atStartOf(const markup::Block& block) const;

private:
    void learnSeries(const std::vector<markup::Block>& blocks);
    void dropStraySeries(const std::vector<markup::Block>& blocks, const QHash<QString, QSet<QString>>& members);

    QRegularExpression m_pattern;
    bool m_isUsersPattern = false;
    /// These are the letters before the numbers of the document's ids.
    QSet<QString> m_series;
    /// These ids begin a paragraph or heading without being a word of its sentence.
    QSet<QString> m_introduced;
};

} // namespace lw::requirements

#pragma once

#include <QSet>
#include <QStringList>

namespace lw::lists {

/// The openings that many texts share, such as "The system shall provide the ability to". They tell no text from
/// another, so they are the first thing to leave out where a text does not fit.
class CommonOpenings {
public:
    /// So many texts are enough to learn from.
    static constexpr int sampleSize = 300;

    CommonOpenings() = default;
    /// Learns from a sample of the texts, in which repeats count once.
    explicit CommonOpenings(QStringList sample);

    /// Returns how many letters of the text are a common opening. It ends between words, and is never the whole text.
    qsizetype lengthIn(const QString& text) const;

private:
    QSet<QString> m_openings;
};

/// Returns how many letters two different texts share at their start, up to the word before the one in which they
/// differ. It is 0 for equal texts.
qsizetype sharedOpening(const QString& text, const QString& other);

} // namespace lw::lists

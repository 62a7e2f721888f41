#pragma once

#include <QStringView>

namespace lw::requirements {

/// Finds the words of a text in any script. A word is a run of letters and digits with their combining marks. In
/// Chinese, Japanese, Korean, Thai and their neighbours, where spaces do not mark words, every two adjacent characters
/// are one.
class WordScanner {
public:
    /// A longer run is cut into several words.
    static constexpr qsizetype longestWord = 255;

    explicit WordScanner(QStringView text) : m_text(text) {}

    /// The next word, as a view into the text; empty after the last.
    QStringView next();

private:
    QStringView nextInAnyScript();
    QStringView nextBigram();
    qsizetype endOfCharacter(qsizetype start) const;

    QStringView m_text;
    qsizetype m_at = 0;
    qsizetype m_bigramEnd = 0;
};

/// Whether the character is of Thai, Lao, Khmer or Myanmar script.
bool isSouthEastAsian(char32_t character);

/// The code point that starts at the place, or the unit itself if it is a lone surrogate.
char32_t codePointAt(QStringView text, qsizetype at);

} // namespace lw::requirements

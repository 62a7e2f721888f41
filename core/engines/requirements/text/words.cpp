#include "core/engines/requirements/text/words.h"

#include <algorithm>
#include <array>

namespace lw::requirements {
namespace {

enum class CharacterKind : quint8 { Gap, Spaced, Unspaced, Mark };

constexpr char16_t firstNonAscii = 0x80;

constexpr auto asciiWordUnits = [] {
    std::array<bool, firstNonAscii> table{};
    for (std::size_t unit = 0; unit < table.size(); ++unit) {
        table[unit] = (unit >= '0' && unit <= '9') || (unit >= 'A' && unit <= 'Z') || (unit >= 'a' && unit <= 'z');
    }
    return table;
}();

/// Besides marks proper: what normalisation joins to the character before, and invisible signs inside words.
bool extendsCharacter(char32_t character) {
    const bool hangulVowelOrFinal = character >= 0x1160 && character <= 0x11FF;
    const bool halfwidthVoicing = character == 0xFF9E || character == 0xFF9F;
    const bool softHyphenOrJoiner = character == 0xAD || character == 0x200C || character == 0x200D;
    return QChar::isMark(character) || hangulVowelOrFinal || halfwidthVoicing || softHyphenOrJoiner;
}

bool isUnspaced(char32_t character) {
    const QChar::Script script = QChar::script(character);
    const bool prolongedSound = character == 0x30FC || character == 0xFF70;
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana ||
           script == QChar::Script_Hangul || prolongedSound || isSouthEastAsian(character);
}

CharacterKind kindAt(QStringView text, qsizetype at) {
    if (at >= text.size()) {
        return CharacterKind::Gap;
    }
    const char32_t character = codePointAt(text, at);
    if (extendsCharacter(character)) {
        return CharacterKind::Mark;
    }
    if (!QChar::isLetterOrNumber(character)) {
        return CharacterKind::Gap;
    }
    return isUnspaced(character) && !QChar::isDigit(character) ? CharacterKind::Unspaced : CharacterKind::Spaced;
}

qsizetype afterCodePoint(QStringView text, qsizetype at) {
    return at + (QChar::requiresSurrogates(codePointAt(text, at)) ? 2 : 1);
}

} // namespace

bool isSouthEastAsian(char32_t character) {
    const QChar::Script script = QChar::script(character);
    return script == QChar::Script_Thai || script == QChar::Script_Lao || script == QChar::Script_Khmer ||
           script == QChar::Script_Myanmar;
}

char32_t codePointAt(QStringView text, qsizetype at) {
    if (text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate()) {
        return QChar::surrogateToUcs4(text[at], text[at + 1]);
    }
    return text[at].unicode();
}

QStringView WordScanner::next() {
    const char16_t* units = m_text.utf16();
    const qsizetype size = m_text.size();
    while (m_at < size) {
        qsizetype start = m_at;
        while (start < size && units[start] < firstNonAscii && !asciiWordUnits[units[start]]) {
            ++start;
        }
        const qsizetype limit = std::min(size, start + longestWord);
        qsizetype end = start;
        while (end < limit && units[end] < firstNonAscii && asciiWordUnits[units[end]]) {
            ++end;
        }
        if (end == limit || units[end] < firstNonAscii) {
            m_at = end;
            return m_text.sliced(start, end - start);
        }
        m_at = start;
        if (const QStringView word = nextInAnyScript(); !word.isEmpty()) {
            return word;
        }
    }
    return {};
}

/// Moves on by at least one character, and gives nothing if no word starts here.
QStringView WordScanner::nextInAnyScript() {
    const qsizetype start = m_at;
    switch (kindAt(m_text, start)) {
    case CharacterKind::Unspaced:
        return nextBigram();
    case CharacterKind::Spaced:
        while (m_at - start < longestWord && kindAt(m_text, m_at) == CharacterKind::Spaced) {
            m_at = endOfCharacter(m_at);
        }
        return m_text.sliced(start, m_at - start);
    default:
        m_at = afterCodePoint(m_text, start);
        return {};
    }
}

QStringView WordScanner::nextBigram() {
    const qsizetype start = m_at;
    m_at = endOfCharacter(start);
    if (kindAt(m_text, m_at) == CharacterKind::Unspaced) {
        m_bigramEnd = endOfCharacter(m_at);
        return m_text.sliced(start, m_bigramEnd - start);
    }
    const bool standsAlone = m_bigramEnd != m_at;
    return standsAlone ? m_text.sliced(start, m_at - start) : QStringView();
}

qsizetype WordScanner::endOfCharacter(qsizetype start) const {
    qsizetype end = afterCodePoint(m_text, start);
    while (end - start < longestWord && kindAt(m_text, end) == CharacterKind::Mark) {
        end = afterCodePoint(m_text, end);
    }
    return end;
}

} // namespace lw::requirements

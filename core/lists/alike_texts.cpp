#include "core/lists/alike_texts.h"

#include <QHash>

namespace lw::lists {
namespace {

constexpr qsizetype shortestOpening = 10;
constexpr qsizetype longestOpening = 120;

/// Words of a sentence begin after a space, and the parts of a name or a path after a dot, a slash or a colon.
bool startsWord(const QString& text, qsizetype at) {
    const auto parts = [](QChar letter) { return letter.isSpace() || QStringView(u"./\\:").contains(letter); };
    return parts(text[at - 1]) && !parts(text[at]);
}

} // namespace

CommonOpenings::CommonOpenings(QStringList sample) {
    sample.removeDuplicates();
    QHash<QStringView, qsizetype> counts;
    for (const QString& text : std::as_const(sample)) {
        for (qsizetype at = 1; at < std::min(text.size(), longestOpening); ++at) {
            if (startsWord(text, at)) {
                ++counts[QStringView(text).first(at)];
            }
        }
    }
    const qsizetype fewest = std::max<qsizetype>(4, sample.size() / 25);
    for (const auto& [opening, count] : std::as_const(counts).asKeyValueRange()) {
        // Only a formula that many texts start with is left out, and not a subject that a few of them share.
        qsizetype stem = std::min(shortestOpening, opening.size());
        while (stem < opening.size() && !counts.contains(opening.first(stem))) {
            ++stem;
        }
        if (count >= fewest && 6 * counts.value(opening.first(stem)) >= sample.size()) {
            m_openings.insert(opening.toString());
        }
    }
}

qsizetype CommonOpenings::lengthIn(const QString& text) const {
    qsizetype length = 0;
    for (qsizetype at = 1; at < std::min(text.size(), longestOpening); ++at) {
        if (startsWord(text, at)) {
            if (!m_openings.contains(text.first(at))) {
                break;
            }
            length = at;
        }
    }
    // Leaving out a shorter opening gains too little to be worth the reader's doubt.
    return length < shortestOpening ? 0 : length;
}

qsizetype sharedOpening(const QString& text, const QString& other) {
    if (text == other) {
        return 0;
    }
    auto at = std::min<qsizetype>(std::ranges::mismatch(text, other).in1 - text.begin(), text.size() - 1);
    for (int words = 0; at > 0; --at) {
        if (startsWord(text, at) && ++words == 2) {
            break;
        }
    }
    return std::max<qsizetype>(at, 0);
}

} // namespace lw::lists

#include "core/base/text_difference.h"

#include <QTextBoundaryFinder>

#include <span>
#include <vector>

namespace lw {
namespace {

using Fate = TextPiece::Fate;

struct Word {
    QStringView letters;
    bool isBeforeSpace = false;

    bool operator==(const Word& other) const { return letters == other.letters; }
};

std::vector<Word> wordsIn(const QString& text) {
    std::vector<Word> words;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, text);
    for (qsizetype start = 0, end = finder.toNextBoundary(); end > 0; start = end, end = finder.toNextBoundary()) {
        const QStringView letters = QStringView(text).sliced(start, end - start).trimmed();
        if (!letters.isEmpty()) {
            words.push_back({letters});
        } else if (!words.empty()) {
            words.back().isBeforeSpace = true;
        }
    }
    return words;
}

/// Myers' search. Row d holds, for the diagonals -d, -d + 2 ... d, how far into `before` d changes can get.
using Reaches = std::vector<std::vector<int>>;

bool comesByAdding(const std::vector<int>& previous, std::size_t place) {
    return place == 0 || (place < previous.size() && previous[place - 1] < previous[place]);
}

std::vector<Fate> fatesAlong(const Reaches& reaches, std::size_t place) {
    std::vector<Fate> fates;
    for (std::size_t changes = reaches.size() - 1; changes > 0; --changes) {
        const std::vector<int>& previous = reaches[changes - 1];
        const bool isAdded = comesByAdding(previous, place);
        const int start = isAdded ? previous[place] : previous[place - 1] + 1;
        fates.insert(fates.end(), std::size_t(reaches[changes][place] - start), Fate::Kept);
        fates.push_back(isAdded ? Fate::Added : Fate::Removed);
        place -= isAdded ? 0 : 1;
    }
    fates.insert(fates.end(), std::size_t(reaches[0][0]), Fate::Kept);
    std::ranges::reverse(fates);
    return fates;
}

std::vector<Fate> fatesOf(std::span<const Word> before, std::span<const Word> after) {
    constexpr std::size_t mostChanges = 1500;
    Reaches reaches;
    for (std::size_t changes = 0; changes <= mostChanges; ++changes) {
        reaches.emplace_back();
        for (std::size_t place = 0; place <= changes; ++place) {
            std::size_t old = 0;
            if (changes > 0) {
                const std::vector<int>& previous = reaches[changes - 1];
                old = std::size_t(comesByAdding(previous, place) ? previous[place] : previous[place - 1] + 1);
            }
            std::size_t fresh = old + changes - 2 * place;
            for (; old < before.size() && fresh < after.size() && before[old] == after[fresh]; ++old) {
                ++fresh;
            }
            reaches.back().push_back(int(old));
            if (old == before.size() && fresh == after.size()) {
                return fatesAlong(reaches, place);
            }
        }
    }
    const auto head = std::size_t(std::ranges::mismatch(before, after).in1 - before.begin());
    std::size_t tail = 0;
    while (head + tail < std::min(before.size(), after.size()) &&
           before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) {
        ++tail;
    }
    std::vector<Fate> fates(head, Fate::Kept);
    fates.insert(fates.end(), before.size() - head - tail, Fate::Removed);
    fates.insert(fates.end(), after.size() - head - tail, Fate::Added);
    fates.insert(fates.end(), tail, Fate::Kept);
    return fates;
}

QString shortened(const QString& text, bool keepStart, bool keepEnd) {
    constexpr qsizetype reach = 40;
    const qsizetype startEnds = keepStart ? text.indexOf(u' ', reach) : 0;
    const qsizetype endStarts = keepEnd ? text.lastIndexOf(u' ', -reach) : text.size();
    if (startEnds < 0 || endStarts - startEnds < reach) {
        return text;
    }
    return text.first(keepStart ? startEnds + 1 : 0) + u'…' + text.sliced(endStarts);
}

} // namespace

TextDifference differenceOf(const QString& before, const QString& after) {
    const std::vector<Word> old = wordsIn(before);
    const std::vector<Word> fresh = wordsIn(after);
    std::vector<Fate> fates = fatesOf(old, fresh);
    for (auto run = fates.begin(); run != fates.end();) {
        const auto end = std::find(run, fates.end(), Fate::Kept);
        std::sort(run, end);
        run = end == fates.end() ? end : end + 1;
    }
    TextDifference pieces;
    auto nextOld = old.begin();
    auto nextFresh = fresh.begin();
    for (const Fate fate : fates) {
        Word word = fate == Fate::Added ? *nextFresh++ : *nextOld++;
        if (fate == Fate::Kept) {
            word.isBeforeSpace |= nextFresh++->isBeforeSpace;
        }
        if (pieces.isEmpty() || pieces.back().fate != fate) {
            pieces.append({fate});
        }
        pieces.back().text += word.letters;
        pieces.back().text += word.isBeforeSpace ? " " : "";
    }
    return pieces;
}

QString markedUp(const TextDifference& difference) {
    QString all;
    for (const TextPiece& piece : difference) {
        if (piece.fate == Fate::Kept) {
            all += shortened(piece.text, &piece != &difference.front(), &piece != &difference.back());
        } else {
            all += (piece.fate == Fate::Removed ? QStringLiteral("[-%1-]") : QStringLiteral("{+%1+}"))
                       .arg(piece.text.trimmed());
            all += piece.text.endsWith(u' ') ? " " : "";
        }
    }
    return all;
}

} // namespace lw

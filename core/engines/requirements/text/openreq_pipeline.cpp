#include "core/engines/requirements/text/openreq_pipeline.h"

#include "core/engines/requirements/text/porter.h"
#include "core/engines/requirements/text/stemmer.h"
#include "core/engines/requirements/text/words.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <array>
#include <string_view>

namespace lw::requirements {
namespace {

/// Takes a word, and the stretch of the field that it stands for.
using WordSink = std::function<void(QStringView word, QStringView source)>;

bool separatesPieces(QChar unit) {
    static constexpr auto separators = [] {
        std::array<bool, 0x80> table{};
        for (const char16_t separator : std::u16string_view(u" 0123456789.$,;\"/:|!?=%()><_-[]{}'")) {
            table[separator] = true;
        }
        return table;
    }();
    return unit.unicode() < separators.size() && separators[unit.unicode()];
}

bool endsBraces(QChar unit) {
    return QStringView(u"}\n\r\x85\u2028\u2029").contains(unit);
}

void emitCut(QStringView word, const WordSink& sink) {
    constexpr qsizetype longestToken = 255;
    for (qsizetype at = 0; at < word.size(); at += longestToken) {
        sink(word.mid(at, longestToken), word.mid(at, longestToken));
    }
}

void splitAscii(QStringView piece, const WordSink& sink) {
    qsizetype start = 0;
    for (qsizetype at = 0; at <= piece.size(); ++at) {
        if (at == piece.size() || !piece[at].isLetter()) {
            emitCut(piece.sliced(start, at - start), sink);
            start = at + 1;
        }
    }
}

/// Unicode's word boundaries, except that Lucene keeps a run of Thai or its neighbours whole.
void splitUnicode(QStringView piece, const WordSink& sink) {
    static const QRegularExpression wordLike(QStringLiteral(R"([\p{L}\p{Nd}\p{Nl}\p{Extended_Pictographic}])"));
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, piece);
    qsizetype start = 0;
    for (qsizetype end = finder.toNextBoundary(); end > 0; end = finder.toNextBoundary()) {
        if (end < piece.size() && isSouthEastAsian(piece[end - 1].unicode()) &&
            isSouthEastAsian(piece[end].unicode())) {
            continue;
        }
        const QStringView segment = piece.sliced(start, end - start);
        if (segment.contains(wordLike)) {
            emitCut(segment, sink);
        }
        start = end;
    }
}

void splitPiece(QStringView piece, const WordSink& sink) {
    if (piece.size() < 2) {
        return;
    }
    if (std::ranges::all_of(piece, [](QChar unit) { return unit.unicode() < 0x80; })) {
        splitAscii(piece, sink);
    } else {
        splitUnicode(piece, sink);
    }
}

void splitField(QStringView field, const WordSink& sink) {
    qsizetype start = 0;
    // Remembered, so that a line of opening braces is searched once.
    qsizetype bracesEnd = 0;
    for (qsizetype at = 0; at < field.size(); ++at) {
        if (!separatesPieces(field[at])) {
            continue;
        }
        splitPiece(field.sliced(start, at - start), sink);
        if (field[at] == u'{' && at >= bracesEnd) {
            bracesEnd = std::find_if(field.begin() + at, field.end(), endsBraces) - field.begin();
            if (bracesEnd < field.size() && field[bracesEnd] == u'}') {
                sink(u"code", field.sliced(at, bracesEnd + 1 - at));
                at = bracesEnd;
            }
        }
        start = at + 1;
    }
    splitPiece(field.sliced(start), sink);
}

/// As Java lowers single characters. Qt alone would make two of the dotted capital I.
QString lowerCased(QStringView word) {
    return word.toString().replace(u'İ', u'i').toLower();
}

/// From the left word to the right one, or the right one alone if the left is in the name and it is not.
TextSpan joinedSpan(const TextSpan& left, const TextSpan& right) {
    if (left.part != right.part) {
        return right;
    }
    return {.part = left.part, .start = left.start, .length = right.start + right.length - left.start};
}

} // namespace

std::vector<Term> OpenReqPipeline::terms(QStringView name, QStringView text, const Progress& progress) {
    std::vector<Term> terms;
    bool previousJoins = false;
    const auto read = [&](TextSpan::Part part, QStringView field) {
        splitField(field, [&](QStringView word, QStringView source) {
            progress.checkpoint();
            const Stem& stem = stemOf(word);
            if (stem.text.isEmpty()) {
                return;
            }
            const TextSpan span{.part = part, .start = source.data() - field.data(), .length = source.size()};
            if (!terms.empty() && (previousJoins || stem.joinsNeighbours)) {
                terms.push_back(
                    {.text = terms.back().text + u'_' + stem.text, .span = joinedSpan(terms.back().span, span)});
            }
            terms.push_back({.text = stem.text, .span = span});
            previousJoins = stem.joinsNeighbours;
        });
    };
    read(TextSpan::Part::Name, name);
    read(TextSpan::Part::Text, text);
    return terms;
}

const OpenReqPipeline::Stem& OpenReqPipeline::stemOf(QStringView word) {
    const quint32 id = m_words.intern(word);
    if (id == m_stems.size()) {
        const QString lower = lowerCased(word);
        const QString stem = isEnglishStopWord(lower) ? QString() : porterStem(lower);
        m_stems.push_back({.text = stem, .joinsNeighbours = isEnglishStopWord(stem)});
    }
    return m_stems[id];
}

} // namespace lw::requirements

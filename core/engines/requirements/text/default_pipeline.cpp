#include "core/engines/requirements/text/default_pipeline.h"

#include "core/engines/requirements/text/words.h"

namespace lw::requirements {
namespace {

bool isAsciiWord(QStringView word) {
    return std::ranges::all_of(word, [](QChar unit) { return unit.unicode() < 0x80; });
}

QString normalisedWord(QStringView word) {
    QString normal = word.toString();
    normal.removeIf([](QChar unit) { return unit.category() == QChar::Other_Format; });
    return normal.normalized(QString::NormalizationForm_KC);
}

/// Whether a part of an ASCII identifier starts here: get|HTTP|Response|2.
bool startsPart(QStringView word, qsizetype at) {
    const QChar before = word[at - 1];
    const QChar here = word[at];
    if (before.isDigit() != here.isDigit()) {
        return true;
    }
    if (!here.isUpper()) {
        return false;
    }
    const bool pluralAcronym = word.sliced(at + 1) == u"s";
    return before.isLower() || (at + 1 < word.size() && word[at + 1].isLower() && !pluralAcronym);
}

/// One character of an alphabet says nothing, whereas one of Chinese is a word.
bool isLoneSign(QStringView folded) {
    constexpr char16_t firstEastAsian = 0x2E80;
    return folded.size() == 1 && folded[0].unicode() < firstEastAsian;
}

} // namespace

DefaultPipeline::DefaultPipeline(const QVariantMap& settings)
    : m_stemmer(languageParameter().valueIn(settings).toString()),
      m_dropsStopWords(languageParameter().valueIn(settings).toString() == u"english") {}

std::vector<Term> DefaultPipeline::terms(QStringView name, QStringView text, const Progress& progress) {
    std::vector<Term> terms;
    for (const auto& [part, field] : {std::pair(TextSpan::Part::Name, name), std::pair(TextSpan::Part::Text, text)}) {
        WordScanner scanner(field);
        for (QStringView word = scanner.next(); !word.isEmpty(); word = scanner.next()) {
            progress.checkpoint();
            for (const Analysis::Stem& stem : analyse(word).stems) {
                const TextSpan span{
                    .part = part, .start = word.data() - field.data() + stem.start, .length = stem.length};
                terms.push_back({.text = m_stems[stem.id].toString(), .span = span});
            }
        }
    }
    return terms;
}

const DefaultPipeline::Analysis& DefaultPipeline::analyse(QStringView word) {
    const QString normal = isAsciiWord(word) ? QString::fromRawData(word.data(), word.size()) : normalisedWord(word);
    // Qt folds one character to one, which leaves this letter apart from its capitals, "SS".
    m_analysis.folded = normal.toCaseFolded().replace(u'ß', QStringLiteral("ss"));
    m_analysis.stems.clear();
    addStem(m_analysis.folded, 0, word.size());
    if (isAsciiWord(normal)) {
        addParts(normal, normal.size() == word.size(), word.size());
    }
    return m_analysis;
}

void DefaultPipeline::addParts(QStringView identifier, bool keepsPlaces, qsizetype wordLength) {
    qsizetype start = 0;
    for (qsizetype end = 1; end <= identifier.size(); ++end) {
        if (end == identifier.size() ? start > 0 : startsPart(identifier, end)) {
            const QStringView part = QStringView(m_analysis.folded).sliced(start, end - start);
            addStem(part, keepsPlaces ? start : 0, keepsPlaces ? part.size() : wordLength);
            start = end;
        }
    }
}

void DefaultPipeline::addStem(QStringView folded, qsizetype start, qsizetype length) {
    if (isLoneSign(folded) || (m_dropsStopWords && isEnglishStopWord(folded))) {
        return;
    }
    const quint32 spelling = m_spellings.intern(folded);
    if (spelling == m_stemOfSpelling.size()) {
        m_stemOfSpelling.push_back(m_stems.intern(m_stemmer.stem(folded)));
    }
    m_analysis.stems.push_back({.id = m_stemOfSpelling[spelling], .start = start, .length = length});
}

} // namespace lw::requirements

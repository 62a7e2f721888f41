#include "core/engines/requirements/text/porter.h"

#include <algorithm>
#include <array>
#include <span>

namespace lw::requirements {
namespace {

struct SuffixRule {
    QStringView suffix;
    QStringView replacement;
};

// In each table only the first suffix that fits is tried, so longer ones precede their own endings.
constexpr auto doubleSuffixes = std::to_array<SuffixRule>({
    {u"ational", u"ate"}, {u"tional", u"tion"}, {u"enci", u"ence"}, {u"anci", u"ance"}, {u"izer", u"ize"},
    {u"bli", u"ble"},     {u"alli", u"al"},     {u"entli", u"ent"}, {u"eli", u"e"},     {u"ousli", u"ous"},
    {u"ization", u"ize"}, {u"ation", u"ate"},   {u"ator", u"ate"},  {u"alism", u"al"},  {u"iveness", u"ive"},
    {u"fulness", u"ful"}, {u"ousness", u"ous"}, {u"aliti", u"al"},  {u"iviti", u"ive"}, {u"biliti", u"ble"},
    {u"logi", u"log"},
});

constexpr auto derivingSuffixes = std::to_array<SuffixRule>({
    {u"icate", u"ic"},
    {u"ative", u""},
    {u"alize", u"al"},
    {u"iciti", u"ic"},
    {u"ical", u"ic"},
    {u"ful", u""},
    {u"ness", u""},
});

constexpr auto lastSuffixes = std::to_array<QStringView>({
    u"al",  u"ance", u"ence", u"er",  u"ic",  u"able", u"ible", u"ant", u"ement", u"ment",
    u"ent", u"ion",  u"ou",   u"ism", u"ate", u"iti",  u"ous",  u"ive", u"ize",
});

/// A 'c' for each consonant and a 'v' for each vowel; y is a vowel after a consonant.
QByteArray soundsOf(QStringView word) {
    QByteArray sounds;
    for (const QChar letter : word) {
        const bool vowel = QStringView(u"aeiou").contains(letter) || (letter == u'y' && sounds.endsWith('c'));
        sounds += vowel ? 'v' : 'c';
    }
    return sounds;
}

qsizetype measureOf(QStringView stem) {
    return soundsOf(stem).count("vc");
}

bool hasVowel(QStringView stem) {
    return soundsOf(stem).contains('v');
}

bool endsInShortSyllable(QStringView stem) {
    return soundsOf(stem).endsWith("cvc") && !QStringView(u"wxy").contains(stem.back());
}

bool endsInDoubleConsonant(QStringView stem) {
    return stem.size() >= 2 && stem.back() == stem[stem.size() - 2] && soundsOf(stem).endsWith('c');
}

void dropPlural(QString& word) {
    if (word.endsWith(u"sses") || word.endsWith(u"ies")) {
        word.chop(2);
    } else if (word.endsWith(u's') && !word.endsWith(u"ss")) {
        word.chop(1);
    }
}

void dropParticiple(QString& word) {
    if (word.endsWith(u"eed")) {
        word.chop(measureOf(word.chopped(3)) > 0 ? 1 : 0);
        return;
    }
    const qsizetype suffix = word.endsWith(u"ed") ? 2 : 3;
    if ((!word.endsWith(u"ed") && !word.endsWith(u"ing")) || !hasVowel(word.chopped(suffix))) {
        return;
    }
    word.chop(suffix);
    if (endsInDoubleConsonant(word)) {
        word.chop(QStringView(u"lsz").contains(word.back()) ? 0 : 1);
    } else if (word.endsWith(u"at") || word.endsWith(u"bl") || word.endsWith(u"iz") ||
               (measureOf(word) == 1 && endsInShortSyllable(word))) {
        word += u'e';
    }
}

void turnFinalY(QString& word) {
    if (word.endsWith(u'y') && hasVowel(word.chopped(1))) {
        word.back() = u'i';
    }
}

void replaceSuffix(QString& word, std::span<const SuffixRule> rules) {
    const auto rule = std::ranges::find_if(rules, [&](const SuffixRule& each) { return word.endsWith(each.suffix); });
    if (rule != rules.end() && measureOf(word.chopped(rule->suffix.size())) > 0) {
        word.chop(rule->suffix.size());
        word += rule->replacement;
    }
}

void dropLastSuffix(QString& word) {
    const auto* suffix = std::ranges::find_if(lastSuffixes, [&](QStringView each) { return word.endsWith(each); });
    if (suffix == lastSuffixes.end()) {
        return;
    }
    const QString stem = word.chopped(suffix->size());
    if (measureOf(stem) > 1 && (*suffix != u"ion" || stem.endsWith(u's') || stem.endsWith(u't'))) {
        word = stem;
    }
}

void tidyEnding(QString& word) {
    const qsizetype measure = measureOf(word);
    if (word.endsWith(u'e') && (measure > 1 || (measure == 1 && !endsInShortSyllable(word.chopped(1))))) {
        word.chop(1);
    }
    if (word.endsWith(u"ll") && measure > 1) {
        word.chop(1);
    }
}

} // namespace

QString porterStem(QStringView word) {
    QString stem = word.toString();
    if (stem.size() > 2) {
        dropPlural(stem);
        dropParticiple(stem);
        turnFinalY(stem);
        replaceSuffix(stem, doubleSuffixes);
        replaceSuffix(stem, derivingSuffixes);
        dropLastSuffix(stem);
        tidyEnding(stem);
    }
    return stem;
}

} // namespace lw::requirements

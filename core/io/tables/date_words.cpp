#include "core/io/tables/date_words.h"

#include <QHash>
#include <QLocale>

#include <algorithm>
#include <array>

namespace lw::io {
namespace {

constexpr std::array dateLanguages{QLocale::English,    QLocale::German,          QLocale::French,    QLocale::Spanish,
                                   QLocale::Italian,    QLocale::Portuguese,      QLocale::Dutch,     QLocale::Swedish,
                                   QLocale::Russian,    QLocale::Polish,          QLocale::Czech,     QLocale::Slovak,
                                   QLocale::Danish,     QLocale::NorwegianBokmal, QLocale::Finnish,   QLocale::Estonian,
                                   QLocale::Icelandic,  QLocale::Hungarian,       QLocale::Romanian,  QLocale::Turkish,
                                   QLocale::Greek,      QLocale::Ukrainian,       QLocale::Bulgarian, QLocale::Catalan,
                                   QLocale::Indonesian, QLocale::Chinese,         QLocale::Japanese,  QLocale::Korean};

QString keyOfDateWord(const QString& word) {
    return word.toLower().removeIf([](QChar sign) { return sign == u'.' || sign.isSpace(); });
}

QHash<QString, int> makeDateWords() {
    QHash<QString, int> words{{"sept", 9}, {"mrz", 3}};
    // Programs cut names to three letters too. That counts only where it can mean just one month.
    QHash<QString, int> starts;
    for (const auto language : dateLanguages) {
        const QLocale locale(language);
        for (int month = 1; month <= 12; ++month) {
            for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
                for (const QString& name :
                     {locale.monthName(month, format), locale.standaloneMonthName(month, format)}) {
                    const QString key = keyOfDateWord(name);
                    words.insert(key, words.value(key, month));
                    starts.insert(key.left(3), starts.value(key.left(3), month) == month ? month : -1);
                }
            }
        }
    }
    const auto learn = [&](const QString& word, int month) { words.insert(word, words.value(word, month)); };
    for (const auto language : dateLanguages) {
        for (int day = 1; day <= 7; ++day) {
            learn(keyOfDateWord(QLocale(language).dayName(day, QLocale::LongFormat)), 0);
            learn(keyOfDateWord(QLocale::c().dayName(day, QLocale::ShortFormat)), 0);
        }
    }
    for (const QString& filler :
         QStringLiteral("at of de à às um kl r г st nd rd th er uhr 年 月 日 년 월 일").split(u' ')) {
        learn(filler, 0);
    }
    for (auto start = starts.cbegin(); start != starts.cend(); ++start) {
        learn(start.key(), start.value());
    }
    return words;
}

QHash<QString, HalfOfDay> makeHalvesOfDay() {
    QHash<QString, HalfOfDay> halves;
    QList<QLocale> locales{QLocale(QLocale::Portuguese, QLocale::Portugal)};
    for (const auto language : dateLanguages) {
        locales << QLocale(language);
    }
    for (const QLocale& locale : std::as_const(locales)) {
        halves.insert(keyOfDateWord(locale.amText()), HalfOfDay::Morning);
        halves.insert(keyOfDateWord(locale.pmText()), HalfOfDay::Afternoon);
    }
    return halves;
}

} // namespace

std::optional<int> monthOfWord(QStringView word) {
    static const QHash<QString, int> words = makeDateWords();
    const int month = words.value(word.toString().toLower(), -1);
    return month < 0 ? std::nullopt : std::optional(month);
}

std::optional<HalfOfDay> takeHalfOfDay(QStringView& text) {
    static const QHash<QString, HalfOfDay> halves = makeHalvesOfDay();
    constexpr qsizetype longest = 12;
    QString letters;
    for (qsizetype at = 0; at < std::min(text.size(), longest); ++at) {
        if (text[at] != u'.' && !text[at].isSpace()) {
            letters += text[at].toLower();
        }
        const bool endsWord = at + 1 == text.size() || !text[at + 1].isLetter();
        if (const auto half = endsWord ? halves.constFind(letters) : halves.cend(); half != halves.cend()) {
            text = text.sliced(at + 1);
            return *half;
        }
    }
    return std::nullopt;
}

} // namespace lw::io

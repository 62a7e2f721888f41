#include "core/engines/requirements/text/stemmer.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <libstemmer.h>

#include <array>
#include <string_view>

namespace lw::requirements {
namespace {

/// In lower case, each is Snowball's name for the language.
constexpr std::array languageNames{
    QT_TRANSLATE_NOOP("lw::Tr", "Arabic"),     QT_TRANSLATE_NOOP("lw::Tr", "Armenian"),
    QT_TRANSLATE_NOOP("lw::Tr", "Basque"),     QT_TRANSLATE_NOOP("lw::Tr", "Catalan"),
    QT_TRANSLATE_NOOP("lw::Tr", "Danish"),     QT_TRANSLATE_NOOP("lw::Tr", "Dutch"),
    QT_TRANSLATE_NOOP("lw::Tr", "English"),    QT_TRANSLATE_NOOP("lw::Tr", "Finnish"),
    QT_TRANSLATE_NOOP("lw::Tr", "French"),     QT_TRANSLATE_NOOP("lw::Tr", "German"),
    QT_TRANSLATE_NOOP("lw::Tr", "Greek"),      QT_TRANSLATE_NOOP("lw::Tr", "Hindi"),
    QT_TRANSLATE_NOOP("lw::Tr", "Hungarian"),  QT_TRANSLATE_NOOP("lw::Tr", "Indonesian"),
    QT_TRANSLATE_NOOP("lw::Tr", "Irish"),      QT_TRANSLATE_NOOP("lw::Tr", "Italian"),
    QT_TRANSLATE_NOOP("lw::Tr", "Lithuanian"), QT_TRANSLATE_NOOP("lw::Tr", "Nepali"),
    QT_TRANSLATE_NOOP("lw::Tr", "Norwegian"),  QT_TRANSLATE_NOOP("lw::Tr", "Portuguese"),
    QT_TRANSLATE_NOOP("lw::Tr", "Romanian"),   QT_TRANSLATE_NOOP("lw::Tr", "Russian"),
    QT_TRANSLATE_NOOP("lw::Tr", "Serbian"),    QT_TRANSLATE_NOOP("lw::Tr", "Spanish"),
    QT_TRANSLATE_NOOP("lw::Tr", "Swedish"),    QT_TRANSLATE_NOOP("lw::Tr", "Tamil"),
    QT_TRANSLATE_NOOP("lw::Tr", "Turkish"),    QT_TRANSLATE_NOOP("lw::Tr", "Yiddish"),
};

constexpr auto stopWords = std::to_array<std::u16string_view>({
    u"a",   u"an",    u"and",  u"are",   u"as",    u"at",   u"be",   u"but", u"by",  u"for",  u"if",
    u"in",  u"into",  u"is",   u"it",    u"no",    u"not",  u"of",   u"on",  u"or",  u"such", u"that",
    u"the", u"their", u"then", u"there", u"these", u"they", u"this", u"to",  u"was", u"will", u"with",
});
static_assert(std::ranges::is_sorted(stopWords));

} // namespace

Parameter languageParameter() {
    Parameter language{.key = keys::language,
                       .label = Tr::tr("Language"),
                       .help = Tr::tr("The language of the items. Its word endings are ignored (stemming), so that "
                                      "\"print\" matches \"printing\". Texts in other languages are still compared."),
                       .byDefault = "english",
                       .choices = {{"none", Tr::tr("None (no stemming)")}}};
    for (const char* name : languageNames) {
        language.choices.append({QString::fromLatin1(name).toLower(), Tr::tr(name)});
    }
    return language;
}

Stemmer::Stemmer(const QString& language) : m_snowball(nullptr, sb_stemmer_delete) {
    if (language == u"none") {
        return;
    }
    m_snowball.reset(sb_stemmer_new(language.toLatin1().constData(), "UTF_8"));
    if (!m_snowball) {
        throw Error(Tr::tr("The installed libstemmer has no stemmer for %1. Choose another language.").arg(language));
    }
}

QString Stemmer::stem(QStringView word) {
    if (!m_snowball) {
        return word.toString();
    }
    const QByteArray bytes = word.toUtf8();
    const sb_symbol* stem =
        sb_stemmer_stem(m_snowball.get(), reinterpret_cast<const sb_symbol*>(bytes.constData()), int(bytes.size()));
    if (stem == nullptr) {
        throw std::bad_alloc();
    }
    const int length = sb_stemmer_length(m_snowball.get());
    return length == 0 ? word.toString() : QString::fromUtf8(reinterpret_cast<const char*>(stem), length);
}

bool isEnglishStopWord(QStringView word) {
    constexpr qsizetype longest = 5;
    return word.size() <= longest &&
           std::ranges::binary_search(stopWords, std::u16string_view(word.utf16(), std::size_t(word.size())));
}

} // namespace lw::requirements

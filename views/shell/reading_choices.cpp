#include "views/shell/reading_choices.h"

#include "core/base/tr.h"

#include <QStringDecoder>

namespace lw::views {
namespace {

/// Those that spreadsheets and trackers save in, as far as this system can read them.
QList<Parameter::Choice> usualEncodings() {
    QList<Parameter::Choice> choices{{"UTF-8", Tr::tr("Unicode")},
                                     {"windows-1252", Tr::tr("Western European")},
                                     {"ISO-8859-15", Tr::tr("Western European")},
                                     {"IBM850", Tr::tr("Western European")},
                                     {"macintosh", Tr::tr("Western European")},
                                     {"windows-1250", Tr::tr("Central European")},
                                     {"ISO-8859-2", Tr::tr("Central European")},
                                     {"windows-1257", Tr::tr("Baltic")},
                                     {"windows-1251", Tr::tr("Cyrillic")},
                                     {"KOI8-R", Tr::tr("Cyrillic")},
                                     {"windows-1253", Tr::tr("Greek")},
                                     {"windows-1254", Tr::tr("Turkish")},
                                     {"windows-1255", Tr::tr("Hebrew")},
                                     {"windows-1256", Tr::tr("Arabic")},
                                     {"windows-874", Tr::tr("Thai")},
                                     {"windows-1258", Tr::tr("Vietnamese")},
                                     {"GB18030", Tr::tr("Chinese")},
                                     {"Big5", Tr::tr("Chinese")},
                                     {"Shift_JIS", Tr::tr("Japanese")},
                                     {"EUC-JP", Tr::tr("Japanese")},
                                     {"windows-949", Tr::tr("Korean")},
                                     {"UTF-16LE", Tr::tr("Unicode")},
                                     {"UTF-16BE", Tr::tr("Unicode")}};
    choices.removeIf([](const Parameter::Choice& choice) { return !QStringDecoder(qPrintable(choice.key)).isValid(); });
    for (Parameter::Choice& choice : choices) {
        choice.label = Tr::tr("%1 (%2)").arg(choice.key, choice.label);
    }
    return choices;
}

QList<Parameter::Choice> headerLines() {
    constexpr int lastOffered = 100;
    QList<Parameter::Choice> choices{{"auto", Tr::tr("automatic")}, {"none", Tr::tr("(none)")}};
    for (int line = 1; line <= lastOffered; ++line) {
        choices.append({QString::number(line), QString::number(line)});
    }
    return choices;
}

} // namespace

Parameters withReadingChoices(Parameters options, const QStringList& sheets) {
    for (Parameter& option : options) {
        if (option.key == keys::encoding) {
            option.choices = usualEncodings();
        } else if (option.key == keys::header) {
            option.choices = headerLines();
        } else if (option.key == keys::sheet && !sheets.isEmpty()) {
            option.choices = {{"", Tr::tr("automatic")}};
            for (const QString& sheet : sheets) {
                option.choices.append({sheet, sheet});
            }
        }
    }
    return options;
}

} // namespace lw::views

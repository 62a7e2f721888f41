#include "app/cli/commands.h"
#include "app/cli/options.h"

namespace lw::cli {
namespace {

/// The leading \& keeps a line that starts with a dot or a quote from being a request.
QString roff(const QString& text) {
    QString escaped = "\\&";
    for (const char32_t sign : text.toUcs4()) {
        if (sign == U'\\') {
            escaped += "\\e";
        } else if (sign == U'-') {
            escaped += "\\-";
        } else if (sign == U'\n') {
            escaped += "\n\\&";
        } else if (sign < 0x80) {
            escaped += QChar(sign);
        } else {
            escaped += QString::asprintf("\\[u%04X]", unsigned(sign));
        }
    }
    return escaped;
}

QString sectionFor(const Command& command) {
    QString section =
        QStringLiteral(".SS %1 %2\n%3\n.PP\n.RS\n.B linkwright\\-cli\n%1 %4\n.RE\n")
            .arg(roff(command.name), roff(usageOf(command)), roff(command.summary), roff(command.example));
    for (const Option& option : listedOptionsOf(command)) {
        section += QStringLiteral(".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n")
                       .arg(roff(option.spelling()), roff(option.valueName()), roff(option.description()));
    }
    return section;
}

} // namespace

QString manSections(const std::vector<Command>& commands) {
    QString page;
    for (const Command& command : commands) {
        page += sectionFor(command);
    }
    return page;
}

} // namespace lw::cli

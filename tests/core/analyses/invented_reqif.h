#pragma once

#include <QStringList>

namespace lw::test {

/// Describes two modules of a pump as DOORS would export them. A line "=NAME" starts a specification, and "#ID TITLE" a
/// section. "ID TEXT|NAME=VALUE" is a requirement, whose identifier is its id after "_x". "A>B" says that A satisfies
/// B.
inline QString pumpModules() {
    return "=Needs\n"
           "#H1 Pumping\n"
           "N1 The pump shall move forty litres of water each minute.|Safety=QM|Modified On=2026-01-05\n"
           "N2 The pump shall stop when the tank is dry.|Safety=QM|Modified On=2026-01-05\n"
           "#H2 Alarms\n"
           "N3 A horn shall warn of a blocked inlet.|Safety=QM|Modified On=2026-01-05\n"
           "N4 A lamp shall show that power is on.|Safety=QM|Modified On=2026-01-05\n"
           "=Design\n"
           "#H3 Controller\n"
           "D1 The motor shall turn fast enough for forty litres.|Safety=QM|Modified On=2026-01-05\n"
           "D2 A float switch shall cut the motor in a dry tank.|Safety=QM|Modified On=2026-01-05\n"
           "D3 Low inlet pressure shall sound the horn.|Safety=QM|Modified On=2026-01-05\n"
           "D4 The supply shall feed a green lamp.|Safety=QM|Modified On=2026-01-05\n"
           "D5 The housing shall be of cast iron.|Safety=QM|Modified On=2026-01-05\n"
           "D1>N1\nD2>N2\nD3>N3\n";
}

/// Returns the modules without the lines that start with any of these.
inline QString withoutLines(const QString& modules, const QStringList& starts) {
    QStringList lines = modules.split(u'\n');
    lines.removeIf([&](const QString& line) {
        return std::ranges::any_of(starts, [&](const QString& start) { return line.startsWith(start); });
    });
    return lines.join(u'\n');
}

/// In the next export, N1 is safety-critical, D2 is gone, D3 no longer satisfies N3, N4 is reworded and N5 is new.
inline QString laterPumpModules() {
    return withoutLines(pumpModules(), {"D2", "D3>"})
        .replace("minute.|Safety=QM", "minute.|Safety=ASIL-B")
        .replace("power is on", "mains power is on")
        .replace("#H2", "N5 The pump shall survive frost.|Safety=QM\n#H2");
}

/// The objects are written in reverse, so that only the specifications have their order.
inline QByteArray reqIfOf(const QString& modules) {
    const QString changed = R"( LAST-CHANGE="2026-01-05T00:00:00Z")";
    QStringList attributes{"ReqIF.ForeignID", "ReqIF.ChapterName", "ReqIF.Text"};
    const auto value = [&](const QString& name, const QString& text) {
        attributes << (attributes.contains(name) ? QStringList() : QStringList{name});
        return QStringLiteral("<ATTRIBUTE-VALUE-XHTML><DEFINITION><ATTRIBUTE-DEFINITION-XHTML-REF>a%1"
                              "</ATTRIBUTE-DEFINITION-XHTML-REF></DEFINITION><THE-VALUE><x:div>%2</x:div></THE-VALUE>"
                              "</ATTRIBUTE-VALUE-XHTML>")
            .arg(QString::number(attributes.indexOf(name)), text);
    };
    const auto object = [](const QString& id) { return "<SPEC-OBJECT-REF>_x" + id + "</SPEC-OBJECT-REF>"; };
    QString objects;
    QString relations;
    QString outline;
    QString endOfSection;
    QString endOfModule;
    for (const QString& line : modules.split(u'\n', Qt::SkipEmptyParts)) {
        const bool isHeading = line.startsWith(u'#');
        const QString id = line.section(u' ', 0, 0).remove(u'#');
        if (line.startsWith(u'=')) {
            outline += std::exchange(endOfSection, {}) + std::exchange(endOfModule, "</CHILDREN></SPECIFICATION>\n");
            outline += QStringLiteral(R"(<SPECIFICATION IDENTIFIER="s%1" LONG-NAME="%1"%2><CHILDREN>)")
                           .arg(line.mid(1), changed);
            continue;
        }
        if (id.contains(u'>')) {
            relations += QStringLiteral(
                             R"(<SPEC-RELATION IDENTIFIER="r%1"%2><TYPE><SPEC-RELATION-TYPE-REF>rt)"
                             "</SPEC-RELATION-TYPE-REF></TYPE><SOURCE>%3</SOURCE><TARGET>%4</TARGET></SPEC-RELATION>\n")
                             .arg(QString(id).remove(u'>'), changed, object(id.section(u'>', 0, 0)),
                                  object(id.section(u'>', 1)));
            continue;
        }
        QStringList parts = line.section(u' ', 1).split(u'|');
        QString values = value(attributes[0], id) + value(attributes[isHeading ? 1 : 2], parts.takeFirst());
        for (const QString& part : std::as_const(parts)) {
            values += value(part.section(u'=', 0, 0), part.section(u'=', 1));
        }
        objects.prepend(QStringLiteral(R"(<SPEC-OBJECT IDENTIFIER="_x%1"%2><TYPE><SPEC-OBJECT-TYPE-REF>t)"
                                       "</SPEC-OBJECT-TYPE-REF></TYPE><VALUES>%3</VALUES></SPEC-OBJECT>\n")
                            .arg(id, changed, values));
        outline += isHeading ? std::exchange(endOfSection, "</CHILDREN></SPEC-HIERARCHY>") : QString();
        outline += QStringLiteral(R"(<SPEC-HIERARCHY IDENTIFIER="h%1"%2><OBJECT>%3</OBJECT>%4)")
                       .arg(id, changed, object(id), isHeading ? "<CHILDREN>" : "</SPEC-HIERARCHY>");
    }
    QString definitions;
    for (qsizetype at = 0; at < attributes.size(); ++at) {
        definitions += QStringLiteral(R"(<ATTRIBUTE-DEFINITION-XHTML IDENTIFIER="a%1" LONG-NAME="%2"%3/>)")
                           .arg(QString::number(at), attributes[at], changed);
    }
    return QString(
               R"(<REQ-IF xmlns="http://www.omg.org/spec/ReqIF/20110401/reqif.xsd" xmlns:x="http://www.w3.org/1999/xhtml">)"
               R"(<CORE-CONTENT><REQ-IF-CONTENT><SPEC-TYPES><SPEC-OBJECT-TYPE IDENTIFIER="t" LONG-NAME="Object"><SPEC-ATTRIBUTES>)" +
               definitions +
               R"(</SPEC-ATTRIBUTES></SPEC-OBJECT-TYPE><SPEC-RELATION-TYPE IDENTIFIER="rt" LONG-NAME="satisfies"/>)"
               "</SPEC-TYPES>\n<SPEC-OBJECTS>" +
               objects + "</SPEC-OBJECTS><SPEC-RELATIONS>" + relations + "</SPEC-RELATIONS><SPECIFICATIONS>" + outline +
               endOfSection + endOfModule + "</SPECIFICATIONS></REQ-IF-CONTENT></CORE-CONTENT></REQ-IF>")
        .toUtf8();
}

} // namespace lw::test

#include "core/engines/rules/formats/xml_output.h"

#include "core/io/input/xml.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace lw::rules {
namespace {

QString indentedElement(const QString& name, const QString& id, const std::function<void(QXmlStreamWriter&)>& write) {
    QString text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartElement(name);
    xml.writeTextElement("id", id);
    write(xml);
    xml.writeEndElement();
    return "  " + io::xmlSafe(text.trimmed()).replace(u'\n', "\n  ") + u'\n';
}

void writeFormula(QXmlStreamWriter& xml, const Formula& formula) {
    constexpr std::array names{"forall", "exists", "and", "or", "implies", "not", "bfunc"};
    xml.writeStartElement(names.at(std::size_t(formula.kind)));
    if (formula.isQuantifier()) {
        xml.writeAttribute("var", formula.name);
        xml.writeAttribute("in", formula.pattern);
    } else if (formula.kind == Formula::Kind::Call) {
        xml.writeAttribute("name", formula.name);
    }
    for (qsizetype at = 0; at < formula.arguments.size(); ++at) {
        xml.writeEmptyElement("param");
        xml.writeAttribute("pos", QString::number(at + 1));
        xml.writeAttribute("var", formula.arguments[at]);
    }
    for (const Formula& operand : formula.operands) {
        writeFormula(xml, operand);
    }
    xml.writeEndElement();
}

void writeMatcher(QXmlStreamWriter& xml, const Pattern& pattern) {
    const bool isKey = pattern.matcher == Pattern::Matcher::PrimaryKey;
    xml.writeStartElement("matcher");
    xml.writeTextElement("type", isKey ? "primaryKey" : "function");
    xml.writeTextElement(isKey ? "primaryKey" : "functionName", pattern.name);
    if (isKey || !pattern.values.isEmpty()) {
        xml.writeStartElement(isKey ? "optionalValueList" : "extraArgumentList");
        for (const QString& value : pattern.values) {
            xml.writeTextElement(isKey ? "value" : "argument", value);
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QString xmlOf(const Rule& rule) {
    return indentedElement("rule", rule.id, [&](QXmlStreamWriter& xml) {
        if (!rule.description.isEmpty()) {
            xml.writeTextElement("description", rule.description);
        }
        xml.writeStartElement("formula");
        writeFormula(xml, rule.formula);
        xml.writeEndElement();
    });
}

QString xmlOf(const Pattern& pattern) {
    return indentedElement("pattern", pattern.id, [&](QXmlStreamWriter& xml) {
        if (!pattern.table.isEmpty()) {
            xml.writeTextElement("table", pattern.table);
        }
        if (pattern.freshness != Pattern::Freshness::None) {
            xml.writeStartElement("freshness");
            xml.writeTextElement("type", pattern.freshness == Pattern::Freshness::Time ? "time" : "number");
            xml.writeTextElement("value", QString::number(pattern.extent));
            xml.writeEndElement();
        }
        if (pattern.matcher != Pattern::Matcher::Everything) {
            writeMatcher(xml, pattern);
        }
    });
}

QString withElement(const QString& text, const QString& root, const QString& element) {
    QString result = text.trimmed().isEmpty() ? QStringLiteral("<%1/>\n").arg(root) : text;
    result.replace(QRegularExpression(QStringLiteral("<%1\\s*/>").arg(root)), QStringLiteral("<%1>\n</%1>").arg(root));
    const qsizetype end = result.lastIndexOf("</" + root);
    return result.insert(end < 0 ? result.size() : end, element);
}

} // namespace lw::rules

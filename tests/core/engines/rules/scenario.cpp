#include "tests/core/engines/rules/scenario.h"

#include "core/base/mapped.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/result_output.h"
#include "core/engines/rules/formats/rule_data.h"
#include "tests/support/files.h"

#include <QBuffer>

namespace lw::test {

QString forall(const QString& variable, const QString& pattern, const QString& body) {
    return QStringLiteral("<forall var='%1' in='%2'>%3</forall>").arg(variable, pattern, body);
}

QString exists(const QString& variable, const QString& pattern, const QString& body) {
    return QStringLiteral("<exists var='%1' in='%2'>%3</exists>").arg(variable, pattern, body);
}

QString joined(const QString& connective, const QString& operands) {
    return QStringLiteral("<%1>%2</%1>").arg(connective, operands);
}

QString call(const QString& function, const QString& variables) {
    QString text = "<bfunc name='" + function + "'>";
    for (int position = 0; const QString& variable : variables.split(u' ', Qt::SkipEmptyParts)) {
        text += QStringLiteral("<param pos='%1' var='%2'/>").arg(QString::number(++position), variable);
    }
    return text + "</bfunc>";
}

QString rulesOf(const QStringList& formulas) {
    QString text = "<rules>\n";
    for (int count = 0; const QString& formula : formulas) {
        text +=
            QStringLiteral("<rule><id>r%1</id><formula>%2</formula></rule>\n").arg(QString::number(++count), formula);
    }
    return text + "</rules>\n";
}

QString pattern(const QString& id, const QString& freshness, const QString& matcher) {
    const QString test = "<matcher><type>function</type><functionName>" + matcher + "</functionName></matcher>";
    return QStringLiteral("<pattern><id>%1</id><freshness><type>%2</type><value>%3</value></freshness>%4</pattern>\n")
        .arg(id, freshness.section(u' ', 0, 0), freshness.section(u' ', 1), matcher.isEmpty() ? QString() : test);
}

QString patternsOf(const QStringList& patterns) {
    return "<patterns>\n" + patterns.join(QString()) + "</patterns>\n";
}

QByteArray rawLine(qint64 time, const QByteArray& fields) {
    return R"({"timestamp": ")" + rules::formatTimestamp(time).toUtf8() + R"(", "fields": {)" + fields + "}}\n";
}

QByteArray changeLine(const QByteArray& type, const QByteArray& pattern, const QByteArray& id,
                      const QByteArray& fields) {
    return R"({"changeType": ")" + type + R"(", "patternId": ")" + pattern + R"(", "context": {"contextId": ")" + id +
           R"(", "fields": {)" + fields + "}}}\n";
}

rules::Data dataOf(const QByteArray& lines) {
    const Scratch folder;
    return rules::readData({folder.write("data.txt", lines)}, {}, Progress(1));
}

std::unique_ptr<rules::Program> programOf(const QString& rules, const QString& patterns, const QString& functions,
                                          const rules::Data& data) {
    const rules::Sources sources{{"rules.xml", rules}, {"patterns.xml", patterns}, {"functions.fn", functions}};
    return std::make_unique<rules::Program>(specificationOf(sources, data, {}));
}

TextCheck::TextCheck(const QString& text, const Files& files) {
    const Scratch folder;
    const QStringList paths = mapped(files, [&](const auto& file) { return folder.write(file.first, file.second); });
    data = readDataFor(rules::needsOf({{"rules", text}}), paths, {}, Progress(1));
    program = programOf(text, {}, {}, data);
    result = check(*program, data, {}, Progress(2));
}

QStringList approachNames() {
    return {"ECC+IMD", "PCC+IMD", "ConC+IMD", "ECC+GEAS_ori", "PCC+GEAS_ori", "ConC+GEAS_ori", "INFUSE"};
}

QStringList linesOf(const rules::Result& result, rules::DataKind kind) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    rules::ResultWriter(kind).write(result, buffer);
    return QString::fromUtf8(buffer.data()).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace lw::test

#include "core/analyses/rules/rule_summary.h"

#include "core/base/tr.h"
#include "core/io/input/xml.h"
#include "core/io/output/output_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamWriter>

namespace lw::analyses {
namespace {

/// INFUSE's findings also say why a rule is satisfied, and those are not counted.
qint64 violationsOf(const rules::RuleResult& rule) {
    return std::ranges::count_if(rule.findings, &rules::Finding::violated);
}

QByteArray summaryAsJson(const rules::Result& result, const std::vector<RuleOutcome>& outcomes,
                         const std::vector<qint64>& counts, qint64 lost) {
    constexpr std::array statuses{"passed", "failed", "not checked"};
    QJsonArray all;
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        const rules::RuleResult& rule = *result.rules[at];
        QJsonObject entry{{"id", rule.id},
                          {"status", statuses.at(std::size_t(outcomes[at].kind))},
                          {"findings", counts[at]},
                          {"checked", rule.checked},
                          {"skipped", rule.skipped}};
        if (rule.isWarning) {
            entry.insert("warning", true);
        }
        if (!rule.description.isEmpty()) {
            entry.insert("description", rule.description);
        }
        if (!outcomes[at].cause.isEmpty()) {
            entry.insert("reason", outcomes[at].cause);
        }
        if (rule.stopped) {
            entry.insert("stopped", true);
        }
        all << entry;
    }
    QJsonObject summary{{"rules", all}};
    if (lost > 0) {
        summary.insert("lost_records", lost);
    }
    return QJsonDocument(summary).toJson();
}

/// A warning that did not pass is "skipped", which is the one result that is seen and fails no build.
QString junitElementOf(const rules::RuleResult& rule, const RuleOutcome& outcome) {
    if (outcome.kind == RuleOutcome::Kind::Passed) {
        return {};
    }
    if (rule.isWarning) {
        return "skipped";
    }
    return outcome.kind == RuleOutcome::Kind::Failed ? "failure" : "error";
}

QString firstFindingsOf(const rules::RuleResult& rule) {
    constexpr std::size_t mostListed = 20;
    QStringList lines{rule.description};
    for (const rules::Finding& finding : std::span(rule.findings).first(std::min(rule.findings.size(), mostListed))) {
        QStringList parts{remarkOn(finding)};
        for (const auto& [variable, record] : finding.records) {
            parts << placeInData(*record);
        }
        lines << parts.join(u' ').trimmed();
    }
    return lines.join(u'\n').trimmed();
}

void writeJUnit(QIODevice& output, const rules::Result& result, const std::vector<RuleOutcome>& outcomes,
                const std::vector<qint64>& counts, qint64 lost) {
    QStringList elements;
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        elements << junitElementOf(*result.rules[at], outcomes[at]);
    }
    elements += lost > 0 ? QStringList{"error"} : QStringList();
    QXmlStreamWriter xml(&output);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "rules");
    xml.writeAttribute("tests", QString::number(elements.size()));
    xml.writeAttribute("failures", QString::number(elements.count("failure")));
    xml.writeAttribute("errors", QString::number(elements.count("error")));
    xml.writeAttribute("skipped", QString::number(elements.count("skipped")));
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        const rules::RuleResult& rule = *result.rules[at];
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "rules");
        xml.writeAttribute("name", io::xmlSafe(rule.id));
        if (const QString& element = elements[qsizetype(at)]; !element.isEmpty()) {
            const QString& cause = outcomes[at].cause;
            xml.writeStartElement(element);
            xml.writeAttribute("message",
                               io::xmlSafe(cause.isEmpty() ? Tr::plural("%Ln {finding|findings}", counts[at]) : cause));
            xml.writeCharacters(io::xmlSafe(firstFindingsOf(rule)));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    if (lost > 0) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "feed");
        xml.writeAttribute("name", "lost_records");
        xml.writeEmptyElement("error");
        xml.writeAttribute("message", Tr::plural("%Ln {record was|records were} invalid or dropped.", lost));
    }
    xml.writeEndDocument();
}

} // namespace

QString placeInData(const rules::Record& record) {
    return record.line > 0 && !record.file.isEmpty() ? record.file + u':' + QString::number(record.line)
                                                     : record.place();
}

bool failsRun(const rules::Result& result, const std::vector<RuleOutcome>& outcomes) {
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        if (outcomes[at].kind != RuleOutcome::Kind::Passed && !result.rules[at]->isWarning) {
            return true;
        }
    }
    return false;
}

void writeRuleSummary(const QString& path, const rules::Result& result, const std::vector<RuleOutcome>& outcomes,
                      std::vector<qint64> counts, qint64 lost) {
    for (std::size_t at = counts.size(); at < result.rules.size(); ++at) {
        counts.push_back(violationsOf(*result.rules[at]));
    }
    io::writeFile(path, [&](QIODevice& output) {
        if (path.endsWith(u".xml", Qt::CaseInsensitive)) {
            writeJUnit(output, result, outcomes, counts, lost);
        } else {
            output.write(summaryAsJson(result, outcomes, counts, lost));
        }
    });
}

} // namespace lw::analyses

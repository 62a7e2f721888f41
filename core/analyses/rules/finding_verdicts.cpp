#include "core/analyses/rules/finding_verdicts.h"

#include "core/analyses/rules/own_finding.h"
#include "core/analyses/rules/own_record.h"
#include "core/analyses/rules/record_labels.h"
#include "core/store/decision_edits.h"

namespace lw::analyses {
namespace {

bool isOfOwnRecords(const rules::Finding& finding) {
    return !finding.records.empty() && asOwn(*finding.records.front().record);
}

OwnFinding ownFindingOf(const rules::FindingRow& row) {
    OwnFinding finding{.rule = row.rule->id, .violated = row.finding->violated};
    for (const auto& [variable, record] : row.finding->records) {
        finding.parts.append(
            {variable, row.rule->variables[variable], rules::toQString(record->group), asOwn(*record)->key});
    }
    return finding;
}

/// In the order of their quantifiers. None unless the finding is on the project's own data.
std::vector<const OwnRecord*> ownRecordsOf(const rules::Finding& finding) {
    if (!isOfOwnRecords(finding)) {
        return {};
    }
    std::vector<rules::Finding::Bound> bound = finding.records;
    std::ranges::sort(bound, {}, [](const auto& each) { return std::tie(each.variable, asOwn(*each.record)->key); });
    return mapped<std::vector<const OwnRecord*>>(bound, [](const auto& each) { return asOwn(*each.record); });
}

/// A group is known by its keys, and a total only by its rule. A verdict on either is about what it holds at the time.
QJsonArray extentOf(const rules::Finding& finding) {
    QStringList contents;
    // Which are the first records of a larger group depends on the order of the data.
    for (std::size_t at = 0; at < finding.records.size() && finding.groupSize == std::ssize(finding.records); ++at) {
        const rules::Fields& fields = finding.records[at].record->fields;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            contents << rules::toQString(fields.name(field)) + u'=' + rules::toQString(fields.value(field));
        }
    }
    contents.sort();
    return {finding.group, finding.groupSize, QJsonArray::fromStringList(contents)};
}

} // namespace

Subject subjectOfFinding(const rules::FindingRow& row) {
    return isOfOwnRecords(*row.finding)
               ? ownFindingOf(row).subject()
               : Subject{rulesName, QString::fromLatin1(contentKeyOf(*row.rule, *row.finding))};
}

FindingVerdicts::FindingVerdicts(const rules::Program& program, SharedHistory history)
    : m_program(&program), m_history(std::move(history)), m_mutes(*m_history) {
    for (const rules::RulePlan& plan : program.rules()) {
        m_fingerprintsOfRules.insert(plan.rule->id, fingerprintOfRule(program, plan.rule->id));
    }
}

const Mute* FindingVerdicts::muteOn(const rules::FindingRow& row, const Subject& subject) const {
    const Mute* mute = m_mutes.on(row);
    const bool yields = mute && (judgementOn(subject).verdict == Verdict::Accepted ||
                                 ownStandingOf(row, subject) == Standing::Rejected);
    return yields ? nullptr : mute;
}

Standing FindingVerdicts::standingOf(const rules::FindingRow& row, const Subject& subject) const {
    return muteOn(row, subject) ? Standing::Rejected : ownStandingOf(row, subject);
}

Standing FindingVerdicts::ownStandingOf(const rules::FindingRow& row, const Subject& subject) const {
    const SharedDecision entry = m_history->current(subject);
    const Verdict verdict = entry ? entry->judgement.verdict : Verdict::Undecided;
    return lw::standingOf(verdict, verdict != Verdict::Undecided && entry->judgement.fingerprint != fingerprintOf(row));
}

QString FindingVerdicts::noteOn(const Subject& subject) const {
    const SharedDecision entry = m_history->current(subject);
    return entry ? entry->judgement.note : QString();
}

QString FindingVerdicts::fingerprintOf(const rules::FindingRow& row) const {
    QString ofRule = m_fingerprintsOfRules.value(row.rule->id);
    const std::vector<const OwnRecord*> records = ownRecordsOf(*row.finding);
    if (records.empty()) {
        return row.finding->group.isEmpty() ? ofRule : digestOfParts({ofRule, extentOf(*row.finding)});
    }
    const FieldNames read = fieldsOfRule(*m_program, row.rule->id);
    // These only spell keys, and do so in another way once two sources share an id, or items are renumbered.
    static const std::set<std::string_view> names{"id", "title", "from", "to", "reqif.foreignid"};
    // A cluster is named by an item's id too. What counts is which of them are the same.
    static const std::set<std::string_view> clusterFields{"cluster", "from_cluster", "to_cluster"};
    std::map<std::string_view, std::size_t> clusters;
    const auto valueOf = [&](std::string_view name, std::string_view value) {
        return clusterFields.contains(name) ? QString::number(clusters.emplace(value, clusters.size()).first->second)
                                            : rules::toQString(value);
    };
    QJsonArray parts{ofRule};
    for (const OwnRecord* record : records) {
        const rules::Fields& fields = record->fields;
        QJsonObject values;
        for (std::size_t at = 0; at < fields.size(); ++at) {
            if (!names.contains(fields.name(at)) &&
                (at + record->passingFields < fields.size() || read.contains(fields.name(at)))) {
                values.insert(rules::toQString(fields.name(at)), valueOf(fields.name(at), fields.value(at)));
            }
        }
        parts << record->digest << values;
    }
    return digestOfParts(parts);
}

QString findingVerdictLabel(Verdict verdict) {
    if (verdict == Verdict::Undecided) {
        return verdictLabel(verdict);
    }
    return verdict == Verdict::Accepted ? Tr::tr("Confirmed") : Tr::tr("Dismissed");
}

Edit judgeFindings(SharedCheck check, std::vector<const NamedFinding*> chosen, std::optional<Verdict> verdict,
                   std::optional<QString> note) {
    return {[check = std::move(check), chosen = std::move(chosen), verdict, note = std::move(note)](Draft& draft) {
        if (chosen.empty()) {
            return Edit();
        }
        const RecordLabels labels(*check->program);
        const FindingVerdicts verdicts(*check->program, draft.state.history);
        std::vector<Decision> decisions;
        // Records that are alike in every field give findings that are one subject.
        QSet<Subject> seen;
        for (const NamedFinding* each : chosen) {
            Judgement judgement = draft.state.history->judgementOn(each->subject);
            const bool isNews = judgement.verdict != verdict.value_or(judgement.verdict) ||
                                judgement.note != note.value_or(judgement.note);
            if (seen.contains(each->subject) || (!isNews && judgement.verdict == Verdict::Undecided)) {
                continue;
            }
            seen.insert(each->subject);
            judgement.verdict = verdict.value_or(judgement.verdict);
            judgement.note = note.value_or(judgement.note);
            judgement.detail = {{"rule", each->rule->id}, {"records", labels.of(*each)}};
            // A pack must still know that they are licensed when the rules read other files.
            if (std::ranges::any_of(each->finding->records, [](const auto& bound) {
                    return bound.record->fields.find("effectiveTime") && bound.record->fields.find("moduleId");
                })) {
                judgement.detail.insert("rf2", true);
            }
            if (check->setup.source != RecordSource::Files) {
                judgement.detail.insert("source", keyOf(check->setup.source));
            }
            if (check->setup.source == RecordSource::Requirements && isOfOwnRecords(*each->finding)) {
                ownFindingOf(*each).keepIn(judgement.detail);
            }
            if (verdict) {
                judgement.fingerprint = verdicts.fingerprintOf(*each);
            }
            decisions.push_back({.subject = each->subject, .judgement = judgement});
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

rules::Result FindingVerdicts::withoutDismissed(rules::Result result) const {
    for (auto& rule : result.rules) {
        if (!rule->findings.empty() && !m_history->entries().empty()) {
            auto kept = std::make_shared<rules::RuleResult>(*rule);
            std::erase_if(kept->findings, [&](const rules::Finding& finding) {
                const rules::FindingRow row{rule.get(), &finding};
                return standingOf(row, subjectOfFinding(row)) == Standing::Rejected;
            });
            rule = std::move(kept);
        }
    }
    return result;
}

io::TableView FindingVerdicts::detailsOf(const rules::Result& result) const {
    const std::vector<rules::FindingRow> rows = rowsOf(result);
    io::TableView table = rules::detailsTable(rows);
    const auto own = int(table.columns.size());
    table.columns << "verdict" << "note" << "look_again";
    table.cell = [cell = table.cell, own, rows, *this](qsizetype at, int column) -> QVariant {
        if (column < own) {
            return cell(at, column);
        }
        constexpr std::array words{"", "confirmed", "dismissed"};
        const rules::FindingRow& row = rows[std::size_t(at)];
        const Subject subject = subjectOfFinding(row);
        Judgement judgement = judgementOn(subject);
        if (const Mute* mute = muteOn(row, subject)) {
            judgement.verdict = Verdict::Rejected;
            judgement.note = (mute->sentence() + u' ' + judgement.note).trimmed();
        }
        const std::array cells{QString(words.at(std::size_t(judgement.verdict))), judgement.note,
                               QString(standingOf(row, subject) == Standing::Suspect ? "yes" : "no")};
        return cells.at(std::size_t(column - own));
    };
    return table;
}

} // namespace lw::analyses

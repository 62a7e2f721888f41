#include "core/analyses/rules/finding_verdicts.h"

#include "core/analyses/requirements/id_changes.h"
#include "core/analyses/rules/own_finding.h"
#include "core/analyses/rules/own_record.h"
#include "core/analyses/rules/record_labels.h"
#include "core/analyses/rules/rule_fingerprint.h"
#include "core/base/tr.h"
#include "core/store/decision_edits.h"

#include <map>
#include <set>

namespace lw::analyses {
namespace {

/// Of the latest entry that has one: undoing the first leaves an entry that says nothing.
QJsonObject detailOn(const store::History& history, const store::Subject& subject) {
    const std::vector<store::SharedDecision> trail = history.trail(subject, history.entries().size());
    const auto latest = std::ranges::find_if(
        trail, [](const store::SharedDecision& entry) { return !entry->judgement.detail.isEmpty(); });
    return latest == trail.end() ? QJsonObject() : (*latest)->judgement.detail;
}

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
    std::vector<const OwnRecord*> records;
    std::ranges::transform(bound, std::back_inserter(records), [](const auto& each) { return asOwn(*each.record); });
    return records;
}

FieldNames fieldsOfRule(const rules::Program& program, const QString& rule) {
    const rules::RulePlan& plan = program.rules().at(std::size_t(program.findRule(rule)));
    FieldNames names = fieldsReadByCalls(plan);
    for (const int pattern : plan.patterns) {
        for (const rules::Expression* field : fieldsReadBy(program.patterns()[std::size_t(pattern)].matcher)) {
            names.emplace((*field)[1].constant.text());
        }
    }
    return names;
}

} // namespace

store::Subject subjectOfFinding(const rules::FindingRow& row) {
    return isOfOwnRecords(*row.finding)
               ? ownFindingOf(row).subject()
               : store::Subject{rulesAnalysis, QString::fromLatin1(contentKeyOf(*row.rule, *row.finding))};
}

QString fingerprintOfFinding(const rules::FindingRow& row, const rules::Program& program, const QString& ofRule) {
    const std::vector<const OwnRecord*> records = ownRecordsOf(*row.finding);
    if (records.empty()) {
        return ofRule;
    }
    const FieldNames read = fieldsOfRule(program, row.rule->id);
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

store::Edit judgeFindings(SharedCheck check, std::vector<const Inconsistency*> chosen, std::optional<Verdict> verdict,
                          std::optional<QString> note) {
    return {
        [check = std::move(check), chosen = std::move(chosen), verdict, note = std::move(note)](store::Draft& draft) {
            if (chosen.empty()) {
                return store::Edit();
            }
            const RecordLabels labels(*check->program);
            std::vector<store::Decision> decisions;
            // Records that are alike in every field give findings that are one subject.
            QSet<store::Subject> seen;
            for (const Inconsistency* each : chosen) {
                store::Judgement judgement = draft.state.history->judgementOn(each->subject);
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
                    judgement.fingerprint =
                        fingerprintOfFinding(*each, *check->program, check->fingerprintOf(each->rule->id));
                }
                decisions.push_back({.subject = each->subject, .judgement = judgement});
            }
            return store::recordDecisions(std::move(decisions)).apply(draft);
        }};
}

rules::Result withoutDismissed(rules::Result result, const rules::Program& program, const store::History& history) {
    for (auto& rule : result.rules) {
        if (rule->findings.empty()) {
            continue;
        }
        const QString fingerprint = fingerprintOfRule(program, rule->id);
        auto kept = std::make_shared<rules::RuleResult>(*rule);
        std::erase_if(kept->findings, [&](const rules::Finding& finding) {
            const store::Judgement judgement = history.judgementOn(subjectOfFinding({rule.get(), &finding}));
            return judgement.verdict == Verdict::Rejected &&
                   judgement.fingerprint == fingerprintOfFinding({rule.get(), &finding}, program, fingerprint);
        });
        rule = std::move(kept);
    }
    return result;
}

io::TableView judgedDetails(const rules::Result& result, const rules::Program& program,
                            const store::SharedHistory& history) {
    QHash<QString, QString> fingerprints;
    for (const auto& rule : result.rules) {
        fingerprints.insert(rule->id, fingerprintOfRule(program, rule->id));
    }
    const std::vector<rules::FindingRow> rows = rowsOf(result);
    io::TableView table = rules::detailsTable(rows);
    const auto own = int(table.columns.size());
    table.columns << "verdict" << "note" << "look_again";
    table.cell = [cell = table.cell, own, rows, fingerprints, history, &program](qsizetype at, int column) -> QVariant {
        if (column < own) {
            return cell(at, column);
        }
        constexpr std::array words{"", "confirmed", "dismissed"};
        const rules::FindingRow& row = rows[std::size_t(at)];
        const store::Judgement judgement = history->judgementOn(subjectOfFinding(row));
        const bool isStale =
            judgement.verdict != Verdict::Undecided &&
            judgement.fingerprint != fingerprintOfFinding(row, program, fingerprints.value(row.rule->id));
        const std::array cells{QString(words.at(std::size_t(judgement.verdict))), judgement.note,
                               QString(isStale ? "yes" : "no")};
        return cells.at(std::size_t(column - own));
    };
    return table;
}

RecordSource sourceOfFinding(const store::History& history, const store::Subject& subject) {
    return sourceIn(detailOn(history, subject).toVariantMap());
}

Wording findingWording() {
    const auto subject = [](const store::ProjectState& state, const store::Subject& wanted) {
        const QJsonObject detail = detailOn(*state.history, wanted);
        return Tr::tr("%1 · %2").arg(detail["rule"].toString(), detail["records"].toString());
    };
    const auto judgement = [](const store::Decision& decision) {
        const QString verdict = findingVerdictLabel(decision.judgement.verdict);
        const QString movement = movementOf(decision);
        return movement.isEmpty() ? verdict : Tr::tr("%1 (%2)").arg(verdict, movement);
    };
    return {rulesAnalysis, subject, judgement};
}

} // namespace lw::analyses

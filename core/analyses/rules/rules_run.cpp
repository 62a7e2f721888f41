#include "core/analyses/rules/rules_run.h"

#include "core/analyses/rules/child_check.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/base/parallel.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/rule_data.h"

#include <QFileInfo>

namespace lw::analyses {
namespace {

/// Stands for a class that only a child process may run.
class UnloadedClass : public rules::ForeignFunctions {
public:
    rules::ForeignCall bind(const QString& /*name*/, const QStringList& /*texts*/) const override { return {}; }
    std::shared_ptr<void> handleOf(const rules::Record& /*record*/) const override { return nullptr; }
};

QSet<Subject> subjectsOutside(const RuleCheck& check, const RuleCheck& other) {
    std::unordered_set<const rules::RuleResult*> shared;
    for (const auto& rule : other.result.rules) {
        shared.insert(rule.get());
    }
    QSet<Subject> subjects;
    for (const NamedFinding& each : check.findings) {
        if (!shared.contains(each.rule)) {
            subjects.insert(each.subject);
        }
    }
    return subjects;
}

QSet<QString> stoppedRulesOf(const RuleCheck& check) {
    QSet<QString> ids;
    for (const auto& rule : check.result.rules) {
        if (rule->stopped) {
            ids.insert(rule->id);
        }
    }
    return ids;
}

/// Those of the check that began after the line, and that the other is known to lack.
std::vector<const NamedFinding*> onlyIn(const RuleCheck& check, const RuleCheck& other, qint64 afterLine) {
    const QSet<Subject> others = subjectsOutside(other, check);
    const QSet<QString> unfinished = stoppedRulesOf(other);
    const auto shared =
        mapped<QSet<const rules::RuleResult*>>(other.result.rules, [](const auto& rule) { return rule.get(); });
    std::vector<const NamedFinding*> found;
    for (const NamedFinding& each : check.findings) {
        if (!shared.contains(each.rule) && each.finding->began.line > afterLine &&
            !unfinished.contains(each.rule->id) && !others.contains(each.subject)) {
            found.push_back(&each);
        }
    }
    return found;
}

/// A text that does not compile asks for plain tables.
rules::DataNeeds needsOrNone(const RulesSetup& setup) {
    rules::DataNeeds needs{.hasPatternRules = false, .hasDataRules = true};
    attempt([&] { needs = needsOf(setup.sources); });
    return needs;
}

bool haveSameRules(const rules::Result& first, const rules::Result& second) {
    const auto signature = [](const auto& rule) { return rule->signature; };
    return std::ranges::equal(first.rules, second.rules, {}, signature, signature);
}

} // namespace

LoadedData::LoadedData(rules::Data read, QStringList from) : data(std::move(read)), origin(std::move(from)) {
    std::unordered_set<std::string_view> seen;
    for (const rules::RecordPointer& record : data.records) {
        for (std::size_t field = 0; field < record->fields.size() && fields.size() < limits::tableColumns; ++field) {
            if (seen.insert(record->fields.name(field)).second) {
                fields << rules::toQString(record->fields.name(field));
            }
        }
    }
    for (const rules::SharedTable& table : data.sets) {
        fields << table->fields();
    }
    fields.removeDuplicates();
}

QStringList originOf(const RulesSetup& setup) {
    if (setup.source != RecordSource::Files) {
        return toArguments(sourceOptions(), setup.settings) << keyOf(setup.source);
    }
    QStringList origin = toArguments(rules::dataOptions(), setup.settings) + needsOrNone(setup).readingKey();
    for (const QString& path : setup.dataFiles) {
        const QFileInfo file(path);
        origin << path << QString::number(file.size()) << QString::number(file.lastModified().toMSecsSinceEpoch());
    }
    return origin;
}

SharedData loadData(const RulesSetup& setup, const Progress& progress) {
    const QStringList origin = originOf(setup);
    return std::make_shared<LoadedData>(
        rules::readDataFor(needsOrNone(setup), setup.dataFiles, setup.settings, progress), origin);
}

rules::Data outlineOfUnread(const RulesSetup& setup) {
    if (setup.source != RecordSource::Files) {
        return {.kind = rules::DataKind::Tables, .tables = tablesOf(setup.source)};
    }
    // Changes ask the least of patterns.
    rules::Data outline{.kind = rules::DataKind::Changes};
    for (const QString& path : setup.dataFiles) {
        if (rules::isTableFile(path) && setup.settings.value(keys::time).toString().isEmpty()) {
            outline.kind = rules::DataKind::Tables;
            outline.tables << rules::dataNameOf(path);
        }
    }
    return outline;
}

std::shared_ptr<const rules::Program> programOf(const RulesSetup& setup, const rules::Data& data) {
    return std::make_shared<rules::Program>(
        specificationOf(setup.sources, data, [](const QString&, bool) { return std::make_shared<UnloadedClass>(); }));
}

void RuleCheck::name(const RuleCheck* earlier, const Progress& progress) {
    QHash<const rules::RuleResult*, const NamedFinding*> firstOfRule;
    for (std::size_t at = 0; earlier && at < earlier->findings.size();) {
        const NamedFinding& first = earlier->findings[at];
        firstOfRule.insert(first.rule, &first);
        at += first.rule->findings.size();
    }
    const std::vector<rules::FindingRow> rows = rowsOf(result);
    findings.resize(rows.size());
    parallelFor(rows.size(), 1024, Progress(progress.threads()), [&](const Chunk& chunk) {
        progress.checkpoint();
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            const NamedFinding* known = std::as_const(firstOfRule).value(rows[at].rule);
            findings[at] =
                known ? known[rows[at].finding - known->finding] : NamedFinding{rows[at], subjectOfFinding(rows[at])};
        }
    });
}

rules::Explanation RuleCheck::explain(const rules::Question& question, const Progress& progress) const {
    return setup.sources.usesJava() ? explainInChild(setup, isOfFeed ? &data->data : nullptr, question, progress)
                                    : rules::explain(*program, data->data, question, progress);
}

QStringList RuleCheck::gaps() const {
    QStringList sentences;
    if (isOfFeed) {
        sentences << Tr::tr(
            "While a feed runs, only its latest findings are listed. To export all of them, wait until it has ended.");
    }
    for (const auto& rule : result.rules) {
        if (rule->stopped) {
            sentences << rule->stopped->cause();
        }
    }
    return sentences;
}

void RulesRun::compare(qint64 afterLine) {
    added.clear();
    for (const NamedFinding* each : onlyIn(*now, *before, afterLine)) {
        added.insert(each->subject);
    }
    removed = onlyIn(*before, *now, afterLine);
}

RunSummary RulesRun::summary() const {
    return {.analysis = rulesName,
            .settings = now->setup.settings,
            .counts = {{"records", now->result.recordCount},
                       {"rules", qint64(now->result.rules.size())},
                       {"inconsistencies", qint64(now->findings.size())}}};
}

SharedRulesRun runRules(RuleCheck draft, const SharedRulesRun& earlier, const SharedRulesRun& since,
                        const Progress& progress) {
    const RuleCheck* last = earlier && earlier->now->data == draft.data ? earlier->now.get() : nullptr;
    const bool reuses = last && last->setup.settings == draft.setup.settings;
    const rules::Result nothing;
    draft.result = draft.setup.sources.usesJava()
                       ? checkInChild(draft.setup, draft.data->data, progress)
                       : check(*draft.program, draft.data->data, rules::optionsFrom(draft.setup.settings), progress,
                               reuses ? last->result : nothing);
    draft.name(last, progress);

    RulesRun run{.now = std::make_shared<RuleCheck>(std::move(draft))};
    if (last) {
        const RulesRun& start = since && since->now->data == last->data ? *since : *earlier;
        run.before = haveSameRules(start.now->result, run.now->result) ? start.before : start.now;
    }
    if (run.before) {
        run.compare();
    }
    return std::make_shared<RulesRun>(std::move(run));
}

QStringList warningsOn(rules::Result result, RecordSource source) {
    if (source == RecordSource::Release || source == RecordSource::Trace) {
        for (rules::FieldResult& field : result.fields) {
            field.missing = field.missing < field.records ? 0 : field.missing;
        }
    }
    QStringList warnings = warningsOf(result);
    const auto isEmptyTop = [](const auto& pattern) { return pattern.id == u"high_level" && pattern.matched == 0; };
    if (source == RecordSource::Requirements && std::ranges::any_of(result.patterns, isEmptyTop)) {
        warnings << Tr::tr("No item counts as high-level, so the rules on high-level items check nothing. Choose "
                           "the two sets in Similarity.");
    }
    return warnings;
}

} // namespace lw::analyses

#include "core/analyses/rules/rules_run.h"

#include "core/analyses/rules/child_check.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/rule_statements.h"
#include "core/base/parallel.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/rule_data.h"
#include "core/engines/rules/plan/set_plan.h"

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

/// A text that is blank or does not compile asks for columns, which cost little, unless it has patterns.
rules::DataNeeds needsOrNone(const RulesSetup& setup) {
    const QString& text = setup.sources.rules.text;
    rules::DataNeeds needs{.hasPatternRules = usesPatterns(text)};
    needs.hasDataRules = !needs.hasPatternRules;
    if (!text.trimmed().isEmpty()) {
        attempt([&] { needs = needsOf(setup.sources); });
    }
    return needs;
}

bool haveSameRules(const rules::Result& first, const rules::Result& second) {
    const auto signature = [](const auto& rule) { return rule->signature; };
    return std::ranges::equal(first.rules, second.rules, {}, signature, signature);
}

} // namespace

LoadedData::LoadedData(rules::Data read, QStringList from) : data(std::move(read)), origin(std::move(from)) {
    const rules::Record* last = nullptr;
    std::map<QString, std::unordered_set<std::string_view>> seen;
    auto group = seen.end();
    for (const rules::RecordPointer& record : data.records) {
        if (!last || last->group != record->group || last->file != record->file) {
            const QString table = rules::toQString(record->group);
            group = seen.try_emplace(data.tables.contains(table) ? table : rules::dataNameOf(record->file)).first;
        }
        last = record.get();
        auto& [name, known] = *group;
        for (std::size_t field = 0; field < record->fields.size() && known.size() < limits::tableColumns; ++field) {
            if (known.insert(record->fields.name(field)).second) {
                fields << rules::toQString(record->fields.name(field));
                fieldsOfData[name] << fields.last();
            }
        }
    }
    for (const rules::SharedTable& table : data.sets) {
        fields << table->fields();
        fieldsOfData.insert(table->name(), table->fields());
    }
    fields.removeDuplicates();
}

qint64 LoadedData::recordCount() const {
    qint64 rows = 0;
    for (const rules::SharedTable& table : data.sets) {
        rows += qint64(table->rowCount());
    }
    return std::max<qint64>(rows, std::ssize(data.records));
}

rules::RecordPointer recordChosen(const rules::Program& program, const rules::Data& data, const QString& rule,
                                  const QString& variable, const QString& place) {
    const int index = program.findRule(rule);
    if (const auto sets = index == rules::none ? nullptr : program.rules()[std::size_t(index)].sets) {
        const auto named = std::ranges::find(sets->use.variables, variable, &rules::RecordVariable::shownName);
        const auto table = std::ranges::find(data.sets, named == sets->use.variables.end() ? QString() : named->data,
                                             &rules::DataTable::name);
        if (table != data.sets.end()) {
            return recordOnLine(**table, place.section(u':', -1).toLongLong());
        }
        if (!data.sets.empty()) {
            // The explanation says what is wrong with the variable or its data.
            return std::make_shared<const rules::Record>();
        }
    }
    return recordAt(data.records, place);
}

QStringList originOf(const RulesSetup& setup) {
    if (setup.source != RecordSource::Files) {
        return toArguments(sourceOptions(), setup.settings) << keyOf(setup.source);
    }
    const rules::DataNeeds needs = needsOrNone(setup);
    QStringList origin = toArguments(rules::dataOptions(), setup.settings) + needs.readingKey() +
                         mapped<QStringList>(dataSourcesFor(needs, setup.dataFiles, {}), &rules::DataSource::name);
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
    rules::Specification specification =
        specificationOf(setup.sources, data, [](const QString&, bool) { return std::make_shared<UnloadedClass>(); });
    // Each table would be a pattern too, which no record is fed to.
    if (specification.patterns.empty() && std::ranges::all_of(specification.rules, &rules::Rule::isOverData)) {
        specification.tables.clear();
    }
    return std::make_shared<rules::Program>(std::move(specification));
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

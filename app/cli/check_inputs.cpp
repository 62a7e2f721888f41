#include "app/cli/check_inputs.h"

#include "core/analyses/rules/rule_statements.h"
#include "core/analyses/rules/rule_summary.h"
#include "core/engines/rules/language/rule_text.h"

namespace lw::cli {
namespace {

bool isJavaClass(const QString& path) {
    if (path.endsWith(u".java")) {
        throw Error({path}, Tr::tr("is Java source. Compile it with javac, and name the .class file."));
    }
    return path.endsWith(u".class");
}

QString eitherOption(const Invocation& invocation, const QString& key, const QString& alias) {
    if (invocation.settings.contains(key) && invocation.settings.contains(alias)) {
        throw Error(Tr::tr("-%1 and -%2 are two names for the same option. Give only one of them.").arg(key, alias));
    }
    return invocation.settings.value(key, invocation.settings.value(alias)).toString();
}

QString keysOf(const QList<analyses::RecordSource>& sources) {
    return mapped(sources, [&](analyses::RecordSource source) { return keyOf(source); }).join(", ");
}

/// It never depends on what the window showed last, so that a look at another source changes no pipeline.
analyses::RecordSource sourceToCheck(const QVariantMap& options, const store::ProjectState* state) {
    using enum analyses::RecordSource;
    const bool namesData = options.contains("data") || options.contains("replay") || options.contains("follow") ||
                           options.value(keys::mode) == "online";
    const analyses::RecordSource named = analyses::sourceIn(options);
    if (named != Files && (namesData || !state)) {
        throw Error(Tr::tr("--source %1 checks a project's own data, so it needs --project and cannot be used with "
                           "-data or a feed.")
                        .arg(keyOf(named)));
    }
    if (!state || namesData || options.contains(keys::source)) {
        return named;
    }
    QList<analyses::RecordSource> sources = analyses::sourcesWithRules(*state);
    if (sources.contains(Files) || (options.contains("rules") && hasRecordsOf(*state, Files))) {
        return Files;
    }
    if (sources.isEmpty()) {
        std::ranges::copy_if(std::array{Requirements, Release, Trace}, std::back_inserter(sources),
                             [&](analyses::RecordSource source) { return hasRecordsOf(*state, source); });
    }
    if (sources.size() > 1) {
        throw Error(Tr::tr("Choose what to check with --source. The project has: %1.").arg(keysOf(sources)));
    }
    return sources.value(0, Files);
}

QStringList notesOnSource(analyses::RecordSource source, const store::ProjectState& state, bool wasNamed) {
    QList<analyses::RecordSource> others =
        wasNamed ? QList<analyses::RecordSource>() : analyses::sourcesWithRules(state);
    others.removeAll(source);
    QStringList notes;
    if (source != analyses::RecordSource::Files || !others.isEmpty()) {
        notes << Tr::tr("The records were taken from the source \"%1\".").arg(keyOf(source));
    }
    if (!others.isEmpty()) {
        notes << Tr::tr("The project also has rules for other sources, which were not checked: %1. Choose one with "
                        "--source.")
                     .arg(keysOf(others));
    }
    return notes;
}

/// Lets each of INFUSE's files that the options name take the place of its part of the project's text.
void combineWithProject(const QString& text, const QVariantMap& options, rules::Sources& sources) {
    const auto ifNamed = [](const rules::Source& file) {
        return file.name.isEmpty() ? std::nullopt : std::optional(file);
    };
    const analyses::InfuseFiles named{options.contains("rules") ? std::optional(sources.rules) : std::nullopt,
                                      ifNamed(sources.patterns), ifNamed(sources.functions)};
    const auto statements = analyses::statementsOf(text);
    const bool hasPatterns =
        std::ranges::count(statements, analyses::RuleStatement::Kind::Pattern, &analyses::RuleStatement::kind) > 0;
    const bool needsNoText = named.rules && options.contains("bfuncs") && (named.patterns || !hasPatterns);
    if (needsNoText || (!named.rules && !named.patterns && !named.functions && !sources.matchers)) {
        return;
    }
    QString combined = withInfuseFiles(text, named);
    if (sources.matchers && sources.matchers->text != sources.functions.text) {
        combined = analyses::joinedRuleTexts(combined, analyses::withInfuseFiles({}, {.functions = sources.matchers}));
    }
    sources = {.rules = {analyses::nameOfRuleText(), combined},
               .predicateClass = sources.predicateClass,
               .matcherClass = sources.matcherClass};
}

void readNamedSources(const QVariantMap& options, rules::Sources& sources) {
    const QString predicates = options["bfuncs"].toString();
    const QString matchers = options["mfuncs"].toString();
    if ((!sources.predicateClass.isEmpty() && predicates.isEmpty()) ||
        (!sources.matcherClass.isEmpty() && matchers.isEmpty())) {
        throw Error(Tr::tr("The project uses Java classes, and a project never runs code by itself. Name them with "
                           "-bfuncs and -mfuncs."));
    }
    QString ofProject = rules::isRuleText(sources.rules.text) ? sources.rules.text : QString();
    if (options.contains("rules")) {
        sources.rules = rules::readSource(options["rules"].toString());
    }
    if (options.contains("rules") && rules::isRuleText(sources.rules.text)) {
        // It takes the place of a project's patterns and functions too.
        ofProject.clear();
        sources.patterns = {};
        sources.functions = {};
    }
    if (options.contains("patterns")) {
        sources.patterns = rules::readSource(options["patterns"].toString());
    }
    sources.predicateClass = isJavaClass(predicates) ? predicates : QString();
    sources.matcherClass = isJavaClass(matchers) ? matchers : QString();
    if (predicates != sources.predicateClass) {
        sources.functions = rules::readSource(predicates);
    }
    if (matchers != sources.matcherClass) {
        sources.matchers = rules::readSource(matchers);
    }
    if (!ofProject.isEmpty()) {
        combineWithProject(ofProject, options, sources);
    }
}

} // namespace

rules::Result CheckInputs::withoutDismissed(const rules::Result& result, const rules::Program& program) const {
    return history ? analyses::FindingVerdicts(program, history).withoutDismissed(result) : result;
}

io::TableView CheckInputs::detailsOf(const rules::Result& result, const rules::Program& program) const {
    return history ? analyses::FindingVerdicts(program, history).detailsOf(result)
                   : rules::detailsTable(rowsOf(result));
}

CheckInputs checkInputsOf(const Invocation& invocation) {
    QVariantMap options = invocation.settings;
    if (invocation.files.size() + qsizetype(options.contains("rules")) > 1) {
        throw Error(Tr::tr("Name one file of rules, and each file of data with --data."));
    }
    if (!invocation.files.isEmpty()) {
        options.insert("rules", invocation.files.first());
    }
    const store::ProjectState* state = invocation.hasProject() ? &invocation.project() : nullptr;
    const analyses::RecordSource source = sourceToCheck(options, state);
    if (!state && !options.contains("rules")) {
        throw Error(Tr::tr("Name a file of rules, or a project with --project. See linkwright-cli check --help."));
    }
    if (state) {
        invocation.note(notesOnSource(source, *state, options.contains(keys::source)));
    }
    analyses::Overrides overrides = invocation.overridesFor(analyses::rulesAnalysis());
    overrides.settings.insert(keys::source, keyOf(source));
    if (const QString kind = eitherOption(invocation, keys::datatype, "dataType"); !kind.isEmpty()) {
        overrides.settings.insert(keys::datatype, kind);
    }
    const analyses::RulesRequest request = analyses::rulesAnalysis().resolve(invocation.project(), overrides);
    CheckInputs inputs{request.setup, state ? request.history : nullptr};
    readNamedSources(options, inputs.sources);
    if (inputs.sources.rules.text.trimmed().isEmpty()) {
        throw Error(Tr::tr("There are no rules to check. Name a file of them with -rules."));
    }
    if (!state && !options.contains("bfuncs") && !rules::isRuleText(inputs.sources.rules.text)) {
        throw Error(
            Tr::tr("Name the rules with -rules and their functions with -bfuncs. See linkwright-cli check --help."));
    }
    invocation.warnOfChanged(request.inputs);
    if (source != analyses::RecordSource::Files) {
        const analyses::SharedData own = request.loadRecords(invocation.progress);
        inputs.ownData = {own, &own->data};
    }
    return inputs;
}

CheckOutputs checkOutputsOf(const Invocation& invocation) {
    const QString named = eitherOption(invocation, "incs", "out");
    invocation.optionalOutput("record-out");
    return {.result = invocation.expectOutput(named.isEmpty() ? QStringLiteral("inconsistencies.txt") : named),
            .details = invocation.optionalOutput("details-out"),
            .summary = invocation.optionalOutput("summary-out"),
            .table = invocation.optionalOutput("table-out")};
}

rules::Options checkOptionsOf(const CheckInputs& inputs, const CheckOutputs& outputs) {
    rules::Options options = rules::optionsFrom(inputs.settings);
    options.timeline = !outputs.details.isEmpty();
    return options;
}

void noteOutputs(const Invocation& invocation, const CheckOutputs& outputs) {
    const bool isNamed = !eitherOption(invocation, "incs", "out").isEmpty();
    if (!isNamed) {
        invocation.note({Tr::tr("The findings were written to %1.").arg(outputs.result)});
    }
    invocation.detailWritten({isNamed ? outputs.result : QString(), outputs.details, outputs.summary, outputs.table});
}

QStringList namesOfUnpassed(const rules::Result& result, const std::vector<analyses::RuleOutcome>& outcomes) {
    using enum analyses::RuleOutcome::Kind;
    QStringList sentences;
    for (const auto& [kind, sentence] :
         {std::pair(Failed, Tr::tr("Failed: %1.")), {NotChecked, Tr::tr("Not checked: %1.")}}) {
        QStringList ids;
        for (std::size_t at = 0; at < outcomes.size(); ++at) {
            if (outcomes[at].kind == kind) {
                ids << (result.rules[at]->isWarning ? Tr::tr("%1 (warning)").arg(result.rules[at]->id)
                                                    : result.rules[at]->id);
            }
        }
        if (!ids.isEmpty() && outcomes.size() > 1) {
            sentences << sentence.arg(joinedAsList(ids));
        }
    }
    return sentences;
}

Status statusOf(const Invocation& invocation, const rules::Result& result,
                const std::vector<analyses::RuleOutcome>& outcomes) {
    for (const auto& rule : result.rules) {
        if (rule->error || (rule->stopped && !rule->isWarning)) {
            throw Error(rule->error ? *rule->error : *rule->stopped);
        }
    }
    const bool fails = invocation.settings.value("fail-on-findings").toBool() &&
                       (outcomes.empty() || analyses::failsRun(result, outcomes));
    return fails ? Status::Findings : Status::Success;
}

} // namespace lw::cli

#include "core/engines/rules/engine/check.h"

#include "app/cli/check_inputs.h"
#include "app/cli/check_triage.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/analyses/rules/child_check.h"
#include "core/analyses/rules/rule_summary.h"
#include "core/engines/rules/formats/conversion.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/rule_data.h"
#include "core/engines/rules/java/java_functions.h"
#include "core/engines/rules/live/feed.h"
#include "core/io/output/output_file.h"

namespace lw::cli {
namespace {

Parameters infuseOptions() {
    return {
        textOption("rules", Tr::tr("The rules, as text or in XML. The file may also be named without this option.")),
        textOption("patterns", Tr::tr("The patterns, in XML. Plain tables need none.")),
        textOption("bfuncs", Tr::tr("The rules' functions: a .fn file, or a Java .class.")),
        textOption("mfuncs", Tr::tr("The patterns' functions, if they are not in the .fn file of -bfuncs.")),
        {.key = "data",
         .help = Tr::tr("The records to check: JSON Lines, or a CSV or xlsx table."),
         .byDefault = QStringList()},
        textOption("incs",
                   Tr::tr("Where to write the findings; the default is inconsistencies.txt. - is standard output.")),
        {.key = keys::mode,
         .help = Tr::tr("Whether to read -data (offline), or to check the records of a feed as they arrive (online)."),
         .byDefault = "offline",
         .choices = {{"offline", {}}, {"online", {}}}},
        textOption("dataType", Tr::tr("The same as -datatype.")),
        switchOption(
            "mg",
            Tr::tr(
                "Has no effect, because link generation is always minimised. It is accepted for INFUSE's scripts."))};
}

Parameters reportingOptions() {
    return {
        projectOption(Tr::tr("Take the rules, data and settings that no option names from this project, and leave out "
                             "the findings that were dismissed in it.")),
        outputOption(Tr::tr("The same as -incs.")),
        outputOption(Tr::tr("Also write a table (csv, tsv or xlsx) of the findings with their times, and their "
                            "records' files, lines and fields."),
                     "details-out"),
        outputOption(
            Tr::tr("Also write each rule's status and counts, as JSON or, if the name ends in .xml, for JUnit."),
            "summary-out"),
        outputOption(Tr::tr("Instead of checking, write INFUSE's rules, patterns and functions as one text."),
                     "text-out"),
        outputOption(Tr::tr("Instead of checking, write a text of rules as INFUSE's files: this file of rules, and "
                            "beside it NAME-patterns.xml and NAME.fn."),
                     "xml-out"),
        whereOption(Tr::tr("Write, and fail on, only the findings that pass this filter.")),
        switchOption("fail-on-findings",
                     Tr::tr("End with status 2 if a rule that is no warning fails or cannot be checked.")),
        switchOption("plan", Tr::tr("Print for each rule how it was checked, and how long that took.")),
        textOption("why", Tr::tr("Instead of checking, explain why this rule passes or fails.")),
        {.key = "with",
         .help = Tr::tr("For --why: a variable and its record's line or name, as v1=12."),
         .byDefault = QStringList()}};
}

Parameters feedOptions() {
    const rules::ListenSettings defaults;
    return {
        {.key = "port",
         .help = Tr::tr("Online: the UDP port; 0 takes a free one."),
         .byDefault = int(defaults.port),
         .maximum = 65535},
        {.key = "bind", .help = Tr::tr("Online: the IP address to listen on."), .byDefault = defaults.address},
        {.key = "idle",
         .help = Tr::tr("Online: stop after this many seconds without a record; 0 never stops."),
         .byDefault = 0.0,
         .maximum = 1e9},
        outputOption(Tr::tr("Online: also write the records that arrive, for replay."), "record-out"),
        textOption("follow",
                   Tr::tr("Online: take the records from this file as it grows, not from UDP. - is standard input.")),
        textOption("replay", Tr::tr("Online: take the records from this file at their own pace, not from UDP.")),
        {.key = "speed",
         .help = Tr::tr("For --replay: how many times faster than real time to play the file."),
         .byDefault = 1.0,
         .minimum = 0.001,
         .maximum = 1e9}};
}

void refuseOptions(const Invocation& invocation, const QStringList& keys, const QString& cause) {
    for (const QString& key : keys) {
        if (invocation.settings.contains(key)) {
            throw Error(cause.arg(key));
        }
    }
}

QStringList notesOnRun(const rules::Program& program, const rules::Result& result,
                       const std::vector<analyses::RuleOutcome>& outcomes, const Invocation& invocation) {
    QStringList notes;
    const rules::Specification& specification = program.specification();
    const auto isTimed = [](const auto& pattern) { return pattern.freshness != rules::Pattern::Freshness::None; };
    if (specification.kind == rules::DataKind::Tables && std::ranges::any_of(specification.patterns, isTimed)) {
        notes << Tr::tr("The tables were checked once as a whole, so the patterns' freshness was not used. To check "
                        "them as a stream, give --time COLUMN.");
    }
    for (std::size_t at = 0; at < result.rules.size() && invocation.settings.value("plan").toBool(); ++at) {
        const rules::RuleResult& rule = *result.rules[at];
        notes << Tr::plural("%1: %2; %Ln {finding|findings}; %3 ms; %4", std::ssize(rule.findings))
                     .arg(rule.id, outcomes[at].label(), QString::number(1000 * rule.seconds, 'f', 1),
                          describePlan(program.rules()[at], program));
    }
    return notes;
}

qint64 countFindings(const rules::Result& result) {
    qint64 count = 0;
    for (const auto& rule : result.rules) {
        count += std::ssize(rule->findings);
    }
    return count;
}

/// Returns a line for each rule over data that failed, which says where to look first.
QStringList linesOnFailures(const rules::Result& result) {
    QStringList lines;
    for (const auto& rule : result.rules) {
        if (rule->findings.empty()) {
            continue;
        }
        const rules::Finding& first = rule->findings.front();
        const QString name = rule->isWarning ? Tr::tr("%1 (warning)").arg(rule->id) : rule->id;
        const rules::Record* record = first.records.empty() ? nullptr : first.records.front().record.get();
        QString line = Tr::tr("%1 failed.").arg(name);
        if (record) {
            line = Tr::plural("%1 has %Ln {finding, at|findings, the first at} %2.", std::ssize(rule->findings))
                       .arg(name, analyses::placeInData(*record));
        }
        lines << (line + u' ' + remarkOn(first)).trimmed();
    }
    return lines;
}

/// Says how the rules fared on all their findings, whatever the filter keeps, as the window does.
void sayResult(const Invocation& invocation, const CheckInputs& inputs, const rules::Program& program,
               const rules::Result& counted, qint64 dismissed, const QStringList& groups) {
    const auto outcomes = analyses::outcomesOf(program, counted, inputs.source);
    analyses::Answer answer = analyses::answerOf(counted, outcomes, countFindings(counted), inputs.source);
    if (dismissed > 0) {
        answer.limits << Tr::plural("%Ln dismissed {finding does|findings do} not count.", dismissed);
    }
    invocation.note(notesOnRun(program, counted, outcomes, invocation));
    const bool isOverData = std::ranges::all_of(program.specification().rules, &rules::Rule::isOverData);
    invocation.result(answer, (isOverData ? linesOnFailures(counted) : namesOfUnpassed(counted, outcomes)) + groups);
}

bool needsFields(const Invocation& invocation) {
    return !invocation.where().isEmpty() || invocation.settings.contains("table-out") ||
           invocation.settings.contains("group-by");
}

/// A check of files that has ended.
struct Checked {
    std::unique_ptr<const rules::Program> program;
    rules::Result result;
    FieldSample sample;
};

std::unique_ptr<const rules::Program> compiled(const Invocation& invocation, const CheckInputs& inputs,
                                               const rules::Data& outline) {
    auto program =
        std::make_unique<const rules::Program>(specificationOf(inputs.sources, outline, rules::loadJavaClass));
    // Nobody should wait for a slow rule without knowing why.
    for (const QString& warning : warningsOnCost(*program)) {
        invocation.console.say(warning);
    }
    return program;
}

/// Reads the records of rules over patterns a run at a time.
Checked checkRecords(const Invocation& invocation, const CheckInputs& inputs, const QVariantMap& settings,
                     const rules::Options& options) {
    rules::DataReader reader(inputs.dataFiles, settings, invocation.progress);
    invocation.note(reader.outline().notes);
    Checked checked{.program = compiled(invocation, inputs, reader.outline()), .sample = FieldSample(invocation)};
    invocation.progress.begin(Tr::tr("Checking"), reader.estimatedCount());
    rules::Check check(*checked.program, rules::Selection::everything(*checked.program), options, invocation.progress);
    for (rules::Records records = reader.next(); !records.empty(); records = reader.next()) {
        if (needsFields(invocation)) {
            checked.sample.take(records);
        }
        check.feed(records);
    }
    invocation.note(reader.closingNotes());
    check.finish();
    checked.result = check.result();
    return checked;
}

Checked checkFiles(const Invocation& invocation, const CheckInputs& inputs, const rules::Options& options) {
    const rules::DataNeeds needs = needsOf(inputs.sources);
    if (!inputs.ownData && !needs.hasDataRules) {
        return checkRecords(invocation, inputs, needs.settingsForRecords(inputs.settings), options);
    }
    if (!needs.hasPatternRules && invocation.settings.contains(keys::time)) {
        throw Error(Tr::tr("--time is for rules over patterns. In a text of rules, write: stream NAME time FIELD"));
    }
    if (!inputs.ownData && !needs.hasPatternRules) {
        const auto kind = needs.times.empty() ? rules::DataKind::Tables : rules::DataKind::Stream;
        Checked checked{.program = compiled(invocation, inputs, {.kind = kind}), .sample = FieldSample(invocation)};
        QStringList notes;
        const auto sources = dataSourcesFor(needs, inputs.dataFiles, inputs.settings);
        const auto see = [&](const rules::DataTable& table) { checked.sample.take(table); };
        checked.result = checkSources(*checked.program, sources, options, invocation.progress, see, notes);
        for (const auto& [name, fields] : needs.fields) {
            if (std::ranges::count(sources, name, &rules::DataSource::name) == 0) {
                notes << Tr::tr("To give a file the name %1, write --data %1=FILE.").arg(name);
            }
        }
        for (const rules::DataSource& source : sources) {
            if (!needs.fields.contains(source.name)) {
                notes << Tr::tr("No rule reads %1.").arg(source.files.join(", "));
            }
        }
        invocation.note(notes);
        return checked;
    }
    const auto data = inputs.ownData ? inputs.ownData
                                     : std::make_shared<const rules::Data>(
                                           readDataFor(needs, inputs.dataFiles, inputs.settings, invocation.progress));
    invocation.note(data->notes);
    Checked checked{.program = compiled(invocation, inputs, *data), .sample = FieldSample(invocation)};
    checked.result = check(*checked.program, *data, options, invocation.progress);
    if (needsFields(invocation)) {
        checked.sample.take(data->records);
        for (const rules::SharedTable& table : data->sets) {
            checked.sample.take(*table);
        }
    }
    return checked;
}

Status checkOffline(const Invocation& invocation, const CheckInputs& inputs) {
    const CheckOutputs outputs = checkOutputsOf(invocation);
    const Checked checked = checkFiles(invocation, inputs, checkOptionsOf(inputs, outputs));
    const rules::Program& program = *checked.program;
    const rules::Result& all = checked.result;
    const rules::Result found = filteredResult(all, program, checked.sample, invocation);
    if (countFindings(found) == 0 && countFindings(all) > 0) {
        invocation.note(checked.sample.sought.verify(program));
    }
    const rules::Result result = inputs.withoutDismissed(found, program);
    const auto outcomes = analyses::outcomesOf(program, result, inputs.source);
    const auto table = triageTableOf(found, program, checked.sample, invocation);

    invocation.outputs().write([&] {
        if (!outputs.table.isEmpty()) {
            io::writeTable(outputs.table, *table, invocation.progress);
        }
        if (!outputs.details.isEmpty()) {
            io::writeTable(outputs.details, inputs.detailsOf(found, program), invocation.progress);
        }
        if (!outputs.summary.isEmpty()) {
            analyses::writeRuleSummary(outputs.summary, result, outcomes);
        }
        io::writeFile(outputs.result, [&](QIODevice& output) {
            rules::ResultWriter(program.specification().kind).write(result, output);
        });
    });
    noteOutputs(invocation, outputs);
    const rules::Result counted = invocation.where().isEmpty() ? result : inputs.withoutDismissed(all, program);
    sayResult(invocation, inputs, program, counted, countFindings(all) - countFindings(counted),
              linesOnGroups(table, invocation));
    return statusOf(invocation, result, outcomes);
}

Status explainRule(const Invocation& invocation, const CheckInputs& inputs) {
    const rules::Data data =
        inputs.ownData ? *inputs.ownData
                       : readDataFor(needsOf(inputs.sources), inputs.dataFiles, inputs.settings, invocation.progress);
    const rules::Program program(specificationOf(inputs.sources, data, rules::loadJavaClass));
    rules::Question question{.rule = invocation.settings["why"].toString()};
    for (const QString& choice : invocation.settings["with"].toStringList()) {
        const QString variable = choice.section(u'=', 0, 0);
        question.choices.push_back(
            {variable,
             analyses::recordChosen(program, data, question.rule, variable, choice.section(u'=', 1))->number});
    }
    const QString text = textOf(explain(program, data, question, invocation.progress));
    io::writeFile("-", [&](QIODevice& output) { output.write(text.toUtf8()); });
    return Status::Success;
}

Status convertRules(const Invocation& invocation, const rules::Sources& sources) {
    std::vector<std::pair<QString, QString>> files;
    if (invocation.settings.contains("text-out")) {
        files.emplace_back(invocation.output("text-out"), toRuleText(sources));
    }
    if (invocation.settings.contains("xml-out")) {
        const rules::Sources xml = toXml(sources);
        const QString path = invocation.output("xml-out");
        if (!path.endsWith(u".xml", Qt::CaseInsensitive)) {
            throw Error({path}, Tr::tr("Choose a file name that ends in .xml."));
        }
        const QString stem = path.left(path.lastIndexOf(u'.'));
        files.emplace_back(path, xml.rules.text);
        files.emplace_back(invocation.expectOutput(stem + "-patterns.xml"), xml.patterns.text);
        files.emplace_back(invocation.expectOutput(stem + ".fn"), xml.functions.text);
        for (const auto& [name, time] : needsOf(sources).times) {
            invocation.note(
                {Tr::tr("XML cannot say which field holds the time, so check it with --time %1.").arg(time)});
        }
    }
    invocation.outputs().write([&] {
        for (const auto& file : files) {
            io::writeFile(file.first, [&](QIODevice& output) { output.write(file.second.toUtf8()); });
        }
    });
    invocation.result(Tr::tr("Wrote %1.").arg(joinedAsList(mapped(files, [](const auto& file) {
        return nameOfOutput(file.first);
    }))));
    return Status::Success;
}

Status runCheck(const Invocation& invocation) {
    const QVariantMap& settings = invocation.settings;
    if (settings.contains("for-window")) {
        analyses::answerWindow(settings["for-window"].toString(), rules::loadJavaClass, invocation.progress);
        return Status::Success;
    }
    if (settings.contains("text-out") || settings.contains("xml-out")) {
        return convertRules(invocation, checkInputsOf(invocation).sources);
    }
    if (settings.value(keys::mode) == "online" || settings.contains("replay") || settings.contains("follow")) {
        refuseOptions(invocation, {"why"}, Tr::tr("-%1 is for offline mode. To play a file as a feed, use --replay."));
        refuseOptions(
            invocation, {"table-out", "group-by"},
            Tr::tr("--%1 needs all the findings at once, so it cannot be used with a feed. Use --details-out."));
        return checkOnline(invocation, checkInputsOf(invocation));
    }
    refuseOptions(invocation, {"port", "bind", "idle", "record-out", "speed"}, Tr::tr("--%1 needs -mode online."));
    const CheckInputs inputs = checkInputsOf(invocation);
    if (inputs.dataFiles.isEmpty() && !inputs.ownData) {
        throw Error(Tr::tr("Name the data with -data FILE, or listen for it with -mode online."));
    }
    if (settings.contains("why")) {
        refuseOptions(invocation, {"where"}, Tr::tr("--%1 filters findings, so it cannot be used with --why."));
        return explainRule(invocation, inputs);
    }
    refuseOptions(invocation, {"with"}, Tr::tr("--%1 needs --why RULE."));
    return checkOffline(invocation, inputs);
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .summary = Tr::tr("Finds the records that break rules. Also takes INFUSE's files and flags."),
            .example =
                "shop.rules --data orders.csv --data customers.csv --summary-out summary.json --fail-on-findings",
            .files = Command::Files::Optional,
            .singleDashes = true,
            .options = infuseOptions() + rules::checkingOptions() + reportingOptions() + triageOptions() +
                       analyses::sourceOptions() + rules::dataOptions() + feedOptions() +
                       Parameters{textOption("for-window", {})},
            .run = runCheck};
}

} // namespace lw::cli

#include "core/engines/rules/engine/check.h"

#include "app/cli/check_inputs.h"
#include "app/cli/commands.h"
#include "core/analyses/rules/child_check.h"
#include "core/analyses/rules/finding_rows.h"
#include "core/base/limits.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/java/java_functions.h"
#include "core/engines/rules/live/feed.h"
#include "core/io/output_file.h"

#include <unordered_set>

namespace lw::cli {
namespace {

Parameters infuseOptions() {
    return {
        textOption("rules", Tr::tr("The rules, in XML.")),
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
        whereOption(Tr::tr("Write, and fail on, only the findings that pass this filter.")),
        switchOption("fail-on-findings",
                     Tr::tr("End with status 2 if a rule fails, even if no particular records cause it to.")),
        switchOption("plan", Tr::tr("Print for each rule how it was checked, and how long that took.")),
        textOption("why", Tr::tr("Instead of checking, explain why this rule passes or fails.")),
        {.key = "with",
         .help = Tr::tr("For --why: a variable and its record's line or name, as v1=12."),
         .byDefault = QStringList()}};
}

Parameters feedOptions() {
    const rules::ListenSettings defaults;
    return {{.key = "port",
             .help = Tr::tr("Online: the UDP port; 0 takes a free one."),
             .byDefault = int(defaults.port),
             .maximum = 65535},
            {.key = "bind", .help = Tr::tr("Online: the IP address to listen on."), .byDefault = defaults.address},
            {.key = "idle",
             .help = Tr::tr("Online: stop after this many seconds without a record; 0 never stops."),
             .byDefault = 0.0,
             .maximum = 1e9},
            outputOption(Tr::tr("Online: also write the records that arrive, for replay."), "record-out"),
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

/// Says how the rules fared on all their findings, whatever the filter keeps, as the window does.
void sayResult(const Invocation& invocation, const CheckInputs& inputs, const rules::Program& program,
               const rules::Result& counted, qint64 dismissed) {
    const auto outcomes = analyses::outcomesOf(program, counted, inputs.source);
    analyses::Answer answer = analyses::answerOf(counted, outcomes, countFindings(counted), inputs.source);
    if (dismissed > 0) {
        answer.limits << Tr::plural("%Ln dismissed {finding does|findings do} not count.", dismissed);
    }
    invocation.note(notesOnRun(program, counted, outcomes, invocation));
    invocation.result(answer, namesOfUnpassed(counted, outcomes));
}

/// Keeps each record that has a field which no earlier one had, so that a filter knows all the fields of the data.
struct FieldSample {
    void take(const rules::Records& batch) {
        for (const rules::RecordPointer& record : batch) {
            const std::size_t known = names.size();
            for (std::size_t field = 0; field < record->fields.size() && names.size() < limits::tableColumns; ++field) {
                names.insert(record->fields.name(field));
            }
            if (names.size() > known) {
                records.push_back(record);
            }
        }
    }

    rules::Records records;
    /// They point into those records.
    std::unordered_set<std::string_view> names;
};

/// Returns the result with only the findings that pass the filter.
rules::Result filteredResult(rules::Result result, const rules::Program& program, const FieldSample& sample,
                             const Invocation& invocation) {
    if (invocation.where().isEmpty()) {
        return result;
    }
    rules::Data involved{.kind = program.specification().kind, .records = sample.records};
    // The check does not outlive this call, so it need not own the program.
    const auto check = std::make_shared<analyses::RuleCheck>(
        analyses::RuleCheck{.data = std::make_shared<const analyses::LoadedData>(std::move(involved)),
                            .program = {std::shared_ptr<void>(), &program},
                            .result = std::move(result)});
    check->name(nullptr, invocation.progress);
    return findingsWhere(invocation.where(), check, invocation.project().history, invocation.progress);
}

Status checkOffline(const Invocation& invocation, const CheckInputs& inputs) {
    const CheckOutputs outputs = checkOutputsOf(invocation);
    rules::DataReader reader = inputs.ownData
                                   ? rules::DataReader(*inputs.ownData, invocation.progress)
                                   : rules::DataReader(inputs.dataFiles, inputs.settings, invocation.progress);
    invocation.note(reader.outline().notes);
    const rules::Program program(specificationOf(inputs.sources, reader.outline(), rules::loadJavaClass));

    invocation.progress.begin(Tr::tr("Checking"), reader.estimatedCount());
    rules::Check check(program, rules::Selection::everything(program), checkOptionsOf(inputs, outputs),
                       invocation.progress);
    FieldSample sample;
    for (rules::Records records = reader.next(); !records.empty(); records = reader.next()) {
        if (!invocation.where().isEmpty()) {
            sample.take(records);
        }
        check.feed(records);
        check.throwIfStopped();
    }
    invocation.note(reader.closingNotes());
    check.finish();
    check.throwIfStopped();
    const rules::Result all = check.result();
    const rules::Result found = filteredResult(all, program, sample, invocation);
    const rules::Result result = inputs.withoutDismissed(found, program);

    invocation.outputs().write([&] {
        if (!outputs.details.isEmpty()) {
            io::writeTable(outputs.details, inputs.detailsOf(found, program), invocation.progress);
        }
        io::writeFile(outputs.result,
                      [&](QIODevice& output) { rules::ResultWriter(reader.outline().kind).write(result, output); });
    });
    noteOutputs(invocation, outputs);
    const rules::Result counted = invocation.where().isEmpty() ? result : inputs.withoutDismissed(all, program);
    sayResult(invocation, inputs, program, counted, countFindings(all) - countFindings(counted));
    return hasFailures(result) && invocation.settings.value("fail-on-findings").toBool() ? Status::Findings
                                                                                         : Status::Success;
}

Status explainRule(const Invocation& invocation, const CheckInputs& inputs) {
    const rules::Data data =
        inputs.ownData ? *inputs.ownData : rules::readData(inputs.dataFiles, inputs.settings, invocation.progress);
    const rules::Program program(specificationOf(inputs.sources, data, rules::loadJavaClass));
    rules::Question question{.rule = invocation.settings["why"].toString()};
    for (const QString& choice : invocation.settings["with"].toStringList()) {
        question.choices.push_back(
            {choice.section(u'=', 0, 0), recordAt(data.records, choice.section(u'=', 1))->number});
    }
    const QString text = textOf(explain(program, data.records, question, invocation.progress));
    io::writeFile("-", [&](QIODevice& output) { output.write(text.toUtf8()); });
    return Status::Success;
}

Status runCheck(const Invocation& invocation) {
    const QVariantMap& settings = invocation.settings;
    if (settings.contains("for-window")) {
        analyses::answerWindow(settings["for-window"].toString(), rules::loadJavaClass, invocation.progress);
        return Status::Success;
    }
    if (settings.value(keys::mode) == "online" || settings.contains("replay")) {
        refuseOptions(invocation, {"data", "why"},
                      Tr::tr("-%1 is for offline mode. To play a file as a feed, use --replay."));
        refuseOptions(invocation, {"where"},
                      Tr::tr("--%1 filters the findings of a finished check, so it cannot be used with a feed."));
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
            .summary = Tr::tr("Finds the records that break first-order rules. Takes INFUSE's files and flags."),
            .example = "-rules rules.xml -patterns patterns.xml -bfuncs functions.fn -data data.txt -incs found.txt",
            .files = Command::Files::None,
            .singleDashes = true,
            .options = infuseOptions() + rules::checkingOptions() + reportingOptions() + analyses::sourceOptions() +
                       rules::dataOptions() + feedOptions() + Parameters{textOption("for-window", {})},
            .run = runCheck};
}

} // namespace lw::cli

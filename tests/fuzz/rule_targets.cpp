#include "core/engines/rules/data/follower.h"
#include "core/engines/rules/data/profile.h"
#include "core/engines/rules/data/run_reader.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/engine/explanation.h"
#include "core/engines/rules/formats/conversion.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/result_output.h"
#include "core/engines/rules/formats/rule_data.h"
#include "core/engines/rules/formats/sources.h"
#include "tests/fuzz/parts.h"
#include "tests/fuzz/targets.h"

#include <cmath>

namespace lw::test {
namespace {

/// Quantifiers multiply the work, and a check that is meant to be long is no fault.
bool isShortCheck(const rules::Program& program, const rules::Data& data) {
    constexpr double mostCombinations = 2000;
    return std::ranges::all_of(program.rules(), [&](const rules::RulePlan& plan) {
        const std::size_t quantifiers = plan.sets ? plan.sets->searches.size() : plan.quantifiers.size();
        return std::pow(double(data.records.size()), double(quantifiers)) <= mostCombinations;
    });
}

/// Plans the rules, checks them, and explains a finding of each.
qint64 countCheckedRules(const rules::Sources& sources, const rules::Data& data) {
    const rules::Program program(specificationOf(sources, data, {}));
    for (const rules::RulePlan& plan : program.rules()) {
        describePlan(plan, program);
    }
    if (!isShortCheck(program, data)) {
        return 0;
    }
    const rules::Result result = check(program, data, {}, Progress(1));
    for (const auto& rule : result.rules) {
        if (!rule->findings.empty()) {
            resultLine(*rule, rule->findings.front());
            explain(program, data, questionOn(*rule, rule->findings.front()), Progress(1));
        }
    }
    return std::ssize(result.rules);
}

} // namespace

/// The parts are rules, patterns, functions and lines of data.
qint64 fuzzRules(const QByteArray& input, const Scratch& folder) {
    const QList<ZipMember> parts = partsOf(input);
    const auto source = [&](const char* name, qsizetype at) {
        return rules::Source{name, QString::fromUtf8(parts.value(at).content)};
    };
    return countCheckedRules({source("rules", 0), source("patterns", 1), source("functions", 2)},
                             rules::readData({folder.write("data", parts.value(3).content)}, {}, Progress(1)));
}

/// The input is a text of rules on the stream log and the table tab.
qint64 fuzzRuleText(const QByteArray& input, const Scratch& folder) {
    static const rules::Data data = [&] {
        const QByteArray rows =
            "ts,k,x\n2025-05-06T07:30:18Z,a,1\n2025-05-06T07:30:19Z,a,oops\n2025-05-06T07:40:00Z,,1e999\n";
        const QStringList files{folder.write("log.csv", rows), folder.write("tab.csv", rows)};
        rules::Data read = rules::readData({files.first()}, {{"time", "ts"}}, Progress(1));
        read.sets = rules::readDataFor({false, true, {{"log", "ts"}}}, files, {}, Progress(1)).sets;
        return read;
    }();
    const rules::Sources sources{{"rules", QString::fromUtf8(input)}};
    attempt([&] { toRuleText(toXml(sources)); });
    return countCheckedRules(sources, data);
}

/// The input defines test(a, b), which is tried on each pair of some records.
qint64 fuzzFunctions(const QByteArray& input, const Scratch& folder) {
    static const rules::Data data = rules::readData({folder.write("data", R"(
        {"timestamp": "2025-05-06 07:30:18:943", "fields": {"x": 1, "y": 52.5, "t": "One, two"}}
        {"timestamp": "2025-05-06 07:30:19:000", "fields": {"x": -1e308, "y": 1e999, "t": ""}}
        {"timestamp": "2025-05-06 07:30:19:000", "fields": {"x": "1.0", "t": " \u00e9\ud83d\ude00"}})")},
                                                    {}, Progress(1));
    static const QString rules = "<rules><rule><id>r</id><formula><forall var='a' in='p'><forall var='b' in='p'><not>"
                                 "<bfunc name='test'><param var='a'/><param var='b'/></bfunc>"
                                 "</not></forall></forall></formula></rule></rules>";
    static const QString patterns = "<patterns><pattern><id>p</id>"
                                    "<freshness><type>number</type><value>2</value></freshness></pattern></patterns>";
    return countCheckedRules({{"rules", rules}, {"patterns", patterns}, {"functions", QString::fromUtf8(input)}}, data);
}

/// CSV, flat JSON or gzip, which is followed, read in runs and read whole. It is a stream if it mentions "time".
qint64 fuzzColumns(const QByteArray& input, const Scratch& folder) {
    const bool isJson = input.startsWith('{') || input.startsWith('[') || input.startsWith('\x1F');
    const rules::DataSource source{
        "data", {folder.write(isJson ? "data.json" : "data.csv", input)}, input.contains("time") ? "time" : ""};
    try {
        rules::Follower(source, 1).next({});
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the other readers take more than can be followed.
    }
    rules::RunReader runs(source, Progress(1), 128);
    while (const rules::SharedTable run = runs.next()) {
        run->record(run->rowCount() - 1);
    }
    const rules::SharedTable table = runs.whole();
    for (std::size_t row = 0; row < table->rowCount(); ++row) {
        table->record(row);
    }
    return rules::profilesOf({table}, Progress(1)).front().rows;
}

/// Lines of JSON, or a table, which is a stream if it starts with a column of times.
qint64 fuzzRecords(const QByteArray& input, const Scratch& folder) {
    const QString path = folder.write(input.startsWith('{') ? "data.jsonl" : "data.csv", input);
    const QVariantMap settings{{"time", input.startsWith("time") ? "time" : ""}};
    return std::ranges::count_if(rules::readData({path}, settings, Progress(1)).records,
                                 [](const auto& record) { return !record->printedId().empty(); });
}

} // namespace lw::test

#include "app/cli/commands.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/rule_data.h"
#include "core/engines/rules/formats/suggestions.h"
#include "core/io/output/output_file.h"

namespace lw::cli {
namespace {

Status printSuggestions(const Invocation& invocation) {
    const QString output = invocation.settings.contains("out") ? invocation.output() : invocation.expectOutput("-");
    const QString known =
        invocation.settings.contains("rules") ? rules::readSource(invocation.settings["rules"].toString()).text : "";
    std::vector<rules::SharedTable> tables;
    for (const rules::DataSource& source : rules::dataSourcesFor({}, invocation.files, invocation.settings)) {
        tables.push_back(readTable(source, invocation.progress));
        invocation.note(tables.back()->notes());
    }
    const QList<rules::Suggestion> all = suggestRules(profilesOf(tables, invocation.progress), known);
    const auto lines = [](const rules::Suggestion& each) {
        return QStringLiteral("// %1\n%2\n").arg(each.evidence.simplified(), each.text);
    };
    invocation.outputs().write(
        [&] { io::writeFile(output, [&](QIODevice& file) { file.write(mapped(all, lines).join(u'\n').toUtf8()); }); });
    invocation.result(all.isEmpty()
                          ? Tr::tr("The data suggests no rules.")
                          : Tr::plural("The data suggests %Ln {rule|rules}. Keep what must always hold.", all.size()));
    return Status::Success;
}

} // namespace

Command suggestCommand() {
    Parameters reading = rules::dataOptions();
    reading.removeIf([](const Parameter& option) { return option.key == keys::time || option.key == keys::datatype; });
    return {.name = "suggest",
            .summary = Tr::tr("Prints the rules that some tables suggest, as the text of a .rules file."),
            .example = "orders.csv customers.csv --out shop.rules",
            .options = Parameters{outputOption(Tr::tr("Write the rules to this file instead.")),
                                  textOption("rules", Tr::tr("Leave out the rules that this .rules file has."))} +
                       reading,
            .run = printSuggestions};
}

} // namespace lw::cli

#include "core/spark/item_records.h"

#include "app/cli/commands.h"
#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/methods/search_settings.h"

namespace lw::cli {
namespace {

constexpr QLatin1String columnSuffix("-column");

/// Under the names that they have in `similar`, where --text and --from mean something else.
Parameters itemInputOptions() {
    const Parameters taken = requirements::runParameters({});
    Parameters options = requirements::mappingOptions() + requirements::readingOptions();
    for (Parameter& option : options) {
        if (std::ranges::count(taken, option.key, &Parameter::key) > 0) {
            option.key += columnSuffix;
        }
    }
    return options;
}

QVariantMap underTheirKeys(const QVariantMap& given) {
    QVariantMap settings;
    for (const auto& [name, value] : given.asKeyValueRange()) {
        settings.insert(name.endsWith(columnSuffix) ? name.chopped(columnSuffix.size()) : name, value);
    }
    return settings;
}

Status itemRecords(const Invocation& invocation) {
    const QString out = invocation.output();
    if (invocation.files.isEmpty() != invocation.hasProject()) {
        throw Error(Tr::tr("Name either files to read or a --project. See linkwright-cli item-records --help."));
    }
    std::vector<requirements::Item> items;
    if (invocation.hasProject()) {
        items = invocation.project().items->live()->all();
    } else {
        auto contents =
            requirements::readFiles(invocation.files, underTheirKeys(invocation.inputSettings), invocation.progress);
        invocation.note(contents.notes);
        items = std::move(contents.items);
        std::erase_if(items, std::mem_fn(&requirements::Item::isHeading));
    }
    if (items.empty()) {
        throw Error({invocation.settings.value("project", invocation.files.join(", ")).toString()},
                    Tr::tr("there are no items to compare."));
    }
    spark::writeItemRecords(out, items, invocation.progress);
    invocation.result(Tr::plural("Wrote %Ln {item|items} to %1.", std::ssize(items)).arg(nameOfOutput(out)));
    return Status::Success;
}

} // namespace

Command itemRecordsCommand() {
    return {.name = "item-records",
            .summary = Tr::tr("Writes items of any format as the records of the Spark job similar."),
            .example = "issues.csv --out records.jsonl",
            .files = Command::Files::Optional,
            .options = {outputOption(Tr::tr("Where to write the records, as JSON Lines. - is standard output.")),
                        projectOption(Tr::tr("A project whose items are written, in place of files."))},
            .inputOptions = itemInputOptions(),
            .run = itemRecords};
}

} // namespace lw::cli

#include "core/blocks/item_records.h"

#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/project/requirements/review.h"
#include "core/requirements/formats/import.h"

namespace lw::cli {
namespace {

Status itemRecords(const Invocation& invocation) {
    const QString out = invocation.output();
    if (invocation.files.isEmpty() != invocation.settings.contains("project")) {
        throw Error(Tr::tr("Name either files to read or a --project. See linkwright-cli item-records --help."));
    }
    std::vector<requirements::Item> items;
    if (const std::optional<project::ProjectState> state = invocation.readProject()) {
        items = state->review->items()->all();
    } else {
        auto contents = requirements::readFiles(invocation.files, invocation.inputSettings, invocation.progress);
        invocation.note(contents.notes);
        items = std::move(contents.items);
    }
    if (items.empty()) {
        throw Error({invocation.settings.value("project", invocation.files.join(", ")).toString()},
                    Tr::tr("there are no items to compare."));
    }
    blocks::writeItemRecords(out, items, invocation.progress);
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
            .inputOptions = requirements::mappingOptions() + requirements::readingOptions(),
            .run = itemRecords};
}

} // namespace lw::cli

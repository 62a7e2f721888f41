#include "app/cli/commands.h"
#include "core/engines/requirements/formats/export.h"
#include "core/engines/requirements/formats/import.h"

namespace lw::cli {
namespace {

Status convert(const Invocation& invocation) {
    const QString out = invocation.output();
    const QString linksOut = invocation.optionalOutput("links-out");
    auto contents = requirements::readFiles(invocation.files, invocation.inputSettings, invocation.progress);
    invocation.note(contents.notes);

    const requirements::Export links{.subject = requirements::Export::Subject::Decisions,
                                     .items = std::make_shared<requirements::ItemSet>(std::move(contents.items)),
                                     .linkCount = qsizetype(contents.links.size()),
                                     .link = [&](qsizetype at) { return contents.links[std::size_t(at)]; }};
    const bool hasOnlyLinks = linksOut.isEmpty() && links.items->empty() && links.linkCount > 0;
    invocation.outputs().write([&] {
        if (!linksOut.isEmpty() || hasOnlyLinks) {
            requirements::writeExport(hasOnlyLinks ? out : linksOut, links, invocation.progress);
        }
        if (!hasOnlyLinks) {
            requirements::writeItems(out, *links.items, invocation.progress);
        }
    });
    if (linksOut.isEmpty() && !hasOnlyLinks && links.linkCount > 0) {
        invocation.note({Tr::tr("Links that --links-out FILE would write: %1.").arg(links.linkCount)});
    }
    return Status::Success;
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = Tr::tr("Writes the items and links of any format that is read as plain tables."),
            .example = "export.reqifz --out items.csv --links-out links.csv",
            .options = {outputOption(Tr::tr("Where to write the items (csv, tsv or xlsx), or the links of a file "
                                            "without items. - is standard output.")),
                        outputOption(Tr::tr("Where to write the links (csv, tsv, xlsx, json or reqif)."), "links-out")},
            .inputOptions = requirements::mappingOptions() + requirements::readingOptions(),
            .run = convert};
}

} // namespace lw::cli

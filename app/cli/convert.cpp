#include "app/cli/commands.h"
#include "app/cli/output_endings.h"
#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/formats/output/export.h"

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
    if (!hasOnlyLinks) {
        refuseUnlessTable(out);
    }
    invocation.outputs().write([&] {
        if (!linksOut.isEmpty() || hasOnlyLinks) {
            requirements::writeExport(hasOnlyLinks ? out : linksOut, links, invocation.progress);
        }
        if (!hasOnlyLinks) {
            requirements::writeItems(out, *links.items, invocation.progress);
        }
    });
    QStringList written;
    if (!hasOnlyLinks) {
        written << Tr::plural("%Ln {item|items} to %1", qint64(links.items->size())).arg(nameOfOutput(out));
    }
    if (!linksOut.isEmpty() || hasOnlyLinks) {
        written
            << Tr::plural("%Ln {link|links} to %1", links.linkCount).arg(nameOfOutput(hasOnlyLinks ? out : linksOut));
    } else if (links.linkCount > 0) {
        invocation.note({Tr::plural("%Ln {link was|links were} not written. Give --links-out FILE to write {it|them}.",
                                    links.linkCount)});
    }
    invocation.result(Tr::tr("Wrote %1.").arg(joinedAsList(written)));
    return Status::Success;
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .summary = Tr::tr("Converts items and links from any supported format to plain tables."),
            .example = "export.reqifz --out items.csv --links-out links.csv",
            .options = {outputOption(Tr::tr("Where to write the items (csv, tsv or xlsx), or the links of a file "
                                            "without items. - is standard output.")),
                        outputOption(Tr::tr("Where to write the links (csv, tsv, xlsx, json or reqif)."), "links-out")},
            .inputOptions = requirements::mappingOptions() + requirements::readingOptions(),
            .run = convert};
}

} // namespace lw::cli

#include "core/analyses/requirements/requirements_import.h"

#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/requirements/import_preparation.h"
#include "core/analyses/requirements/mappings.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/item_store.h"
#include "core/store/setting_edits.h"

#include <QFileInfo>

namespace lw::analyses {
namespace {

/// The links of the lists that are imported along with a file, which help to tell its items apart.
std::vector<requirements::LinkRecord> linksBeside(const handover::FileImport& request, const QString& path,
                                                  const Progress& progress) {
    std::vector<requirements::LinkRecord> links;
    for (const QString& other : request.paths.mid(request.paths.indexOf(path) + 1)) {
        // A file that cannot be read is reported when its turn comes.
        attempt([&] {
            const requirements::Contents contents = requirements::readFiles({other}, request.reading, progress);
            links.insert(links.end(), contents.links.begin(),
                         contents.items.empty() ? contents.links.end() : contents.links.begin());
        });
    }
    return links;
}

/// Gives what there is to say. Throws Error rather than make a second source of a renumbered one.
QStringList settleSource(Import& import, const handover::FileImport& request, const QString& path,
                         const store::ProjectState& state, const Progress& progress) {
    const std::size_t ownLinks = import.contents.links.size();
    if (request.followsRenumbered && !import.contents.items.empty()) {
        std::ranges::copy(linksBeside(request, path, progress), std::back_inserter(import.contents.links));
    }
    const Renumbering found = settleIds(state, import, request.followsRenumbered, progress);
    import.contents.links.resize(ownLinks);
    if (request.followsRenumbered || found.isEmpty()) {
        return linesOf(found);
    }
    if (import.source.isEmpty() && found.isEvident) {
        throw Error({path},
                    Tr::tr("seems to be the source %1 under other ids. Give --follow-renumbered to update that, or "
                           "--source with a new name to keep both.")
                        .arg(sourceByWording(*state.items, import.contents.items).value_or(QString())));
    }
    return {Tr::tr("Items that seem to have other ids: %1; ids that seem to name other items: %2. Decisions stay "
                   "with their ids, since --follow-renumbered was not given.")
                .arg(found.moves.size())
                .arg(found.setAside.size())};
}

} // namespace

RequirementsImport readRequirements(const handover::FileImport& request, const QString& path,
                                    const store::ProjectState& state, const Progress& progress) {
    const QVariantMap settings = state.settings.value(requirementsAnalysis);
    const auto document = requirements::readDocument(path, request.reading, progress);
    QVariantMap mapping = rememberedMapping(state, layoutOf(*document));
    mapping.insert(request.reading);
    const QFileInfo file(path);
    auto import = std::make_shared<Import>(Import{
        .contents = document->contents(mapping, {}, progress), .source = request.source, .fileName = file.fileName()});
    if (import->contents.items.empty() && import->contents.links.empty()) {
        throw Error({path}, Tr::tr("The file has no items and no links."));
    }
    const QStringList ofIds = settleSource(*import, request, path, state, progress);
    if (import->source.isEmpty()) {
        import->source = unusedSource(state.items->sources(), file.completeBaseName());
    }
    if (!state.items->live()->empty() && listsSoughtLinks(document->mappingParameters(mapping), mapping, settings)) {
        takeAsSought(import->contents.links, SimilarityRun(state.review, settings, nullptr, progress), settings);
    }
    QStringList lines = linesOf(summarize(state, *import, progress)) + ofIds + import->contents.notes;
    if (!import->contents.items.empty()) {
        lines.prepend(Tr::tr("Requirements of the source %1.").arg(import->source));
    }
    return {.edit = store::inSequence(
                {store::changeSettings(mappingsSection, withMapping(state, layoutOf(*document), mapping)),
                 importContents(import)}),
            .lines = lines};
}

} // namespace lw::analyses

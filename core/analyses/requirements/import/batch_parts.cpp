#include "core/analyses/requirements/import/file_import.h"

#include <QFileInfo>

namespace lw::analyses {
namespace {

std::optional<BatchPart> batchPartAt(const QString& path, const ProjectState& state, const ImportRequest& request,
                                     const Progress& progress) {
    const auto document = requirements::readDocument(path, request.reading, progress);
    const QVariantMap mapping = store::withChanges(rememberedMapping(state, *document), request.reading);
    if (!document->sheets(mapping).empty()) {
        return std::nullopt;
    }
    requirements::Contents contents = document->contents(mapping, {}, progress);
    BatchPart part{.path = path, .contents = {.ids = contents.deleted, .links = std::move(contents.links)}};
    if (contents.items.empty()) {
        return contents.hasVerdicts && request.isWholeSource != true ? std::nullopt : std::optional(std::move(part));
    }
    for (const requirements::Item& item : contents.items) {
        part.contents.ids.insert(item.key.id);
    }
    part.source = request.source.isEmpty()
                      ? sourceOf(*state.items, contents.items, namesakeOf(path)).value_or(QString())
                      : request.source;
    return part.source.isEmpty() ? std::nullopt : std::optional(std::move(part));
}

} // namespace

std::vector<BatchPart> partsOfBatch(const ProjectState& state, const ImportRequest& request, const Progress& progress) {
    std::vector<BatchPart> parts;
    if (request.paths.size() < 2 || state.items->rows().empty()) {
        return parts;
    }
    for (const QString& path : request.paths) {
        // A pipe cannot be read twice, and a file that cannot be read is reported when its turn comes.
        attempt([&] {
            if (auto part = QFileInfo(path).isFile() ? batchPartAt(path, state, request, progress) : std::nullopt) {
                parts.push_back(std::move(*part));
            }
        });
    }
    return parts;
}

} // namespace lw::analyses

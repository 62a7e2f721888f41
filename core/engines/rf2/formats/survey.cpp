#include "core/engines/rf2/formats/survey.h"

#include "core/engines/rf2/formats/provenance_input.h"
#include "core/engines/rf2/formats/relationship_file.h"

#include <algorithm>

namespace lw::rf2 {

Survey survey(const QString& path, const Progress& progress) {
    Notes notes;
    const PackageFiles all = listFiles({path}, FileKind::Relationships, notes);
    const PackageFiles files =
        chooseFiles(all, FileKind::Relationships, {{ReleaseType::Snapshot}, {ReleaseType::Full}}, notes);
    Survey found{.path = path, .files = std::ssize(all), .edition = editionAt(path)};
    if (files.empty()) {
        return found;
    }
    const RowTable table = readRelationships(files, RowStage::Classified, notes, progress);
    found.relationshipRows = std::ssize(table.rows);
    const auto isPublished = [](const Row& row) { return row.id != Sctid::None && row.date != Date::None; };
    const auto isRemoval = [](const Row& row) { return !row.active && row.date == Date::None; };
    const bool namedClassification = files.front().name.edition == u"Classification";
    if (!namedClassification && std::ranges::all_of(table.rows, isPublished)) {
        found.content = Survey::Content::Published;
        found.date =
            table.rows.empty() ? files.front().name.date : toText(std::ranges::max(table.rows, {}, &Row::date).date);
    } else if (files.front().name.type == ReleaseType::Delta || std::ranges::any_of(table.rows, isRemoval)) {
        found.content = Survey::Content::ClassifiedChanges;
    } else {
        found.content = Survey::Content::Classified;
    }
    return found;
}

bool isRf2Input(const QString& path) {
    bool found = false;
    attempt([&] {
        Notes notes;
        const PackageFiles files = listFiles({path}, FileKind::Other, notes);
        found = std::ranges::any_of(files, [](const PackageFile& file) { return file.name.kind != FileKind::Other; });
        if (!found && files.size() == 1) {
            files.front().read([&](QIODevice& input) {
                found = input.read(256).toLower().contains("relationshipgroup\ttypeid\tcharacteristictypeid");
            });
        }
    });
    return found;
}

} // namespace lw::rf2

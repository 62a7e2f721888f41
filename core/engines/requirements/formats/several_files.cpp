#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/engines/requirements/formats/import.h"
#include "core/engines/requirements/item_set.h"
#include "core/io/xlsx/xlsx_workbook.h"

#include <QFileInfo>

namespace lw::requirements {
namespace {

/// Each file's base name, or as much of its path as tells it from the others.
QStringList sourceNames(const QStringList& paths) {
    const auto nameOf = [](const QString& path, int parts) {
        const QFileInfo file(path);
        return parts == 0 ? file.completeBaseName() : file.absoluteFilePath().section(u'/', -parts);
    };
    QStringList names;
    for (qsizetype at = 0; at < paths.size(); ++at) {
        int parts = 0;
        for (qsizetype other = 0; other < paths.size(); ++other) {
            if (other != at && QFileInfo(paths[other]).absoluteFilePath() == QFileInfo(paths[at]).absoluteFilePath()) {
                throw Error({paths[at]}, Tr::tr("was given twice. Give each file only once."));
            }
            while (other != at && nameOf(paths[other], parts) == nameOf(paths[at], parts)) {
                ++parts;
            }
        }
        names << nameOf(paths[at], parts);
    }
    return names;
}

/// Where two sources use an id, a link means the item of its own file.
void labelEnds(Contents& all, const QStringList& sourceOfLink) {
    const ItemSet items(all.items);
    for (std::size_t at = 0; at < all.links.size(); ++at) {
        for (QString* end : {&all.links[at].from, &all.links[at].to}) {
            if (const auto item = items.find({.source = sourceOfLink[qsizetype(at)], .id = *end})) {
                *end = items.keyLabel(*item);
            }
        }
    }
}

} // namespace

Contents readFiles(const QStringList& paths, const QVariantMap& settings, const Progress& progress,
                   const std::function<QVariantMap(const Document&)>& defaultMapping) {
    const QStringList sources = sourceNames(paths);
    Contents all;
    QStringList sourceOfLink;
    qsizetype count = 0;
    const auto add = [&](const Document& document, const QString& source, const QString& place) {
        QVariantMap mapping = defaultMapping ? defaultMapping(document) : QVariantMap();
        mapping.insert(settings);
        Contents one = document.contents(mapping, source, progress);
        all.items.insert(all.items.end(), std::move_iterator(one.items.begin()), std::move_iterator(one.items.end()));
        all.links.insert(all.links.end(), one.links.begin(), one.links.end());
        sourceOfLink << QStringList(qsizetype(one.links.size()), source);
        for (const QString& note : one.notes) {
            all.notes << QStringLiteral("%1: %2").arg(place, note);
        }
        ++count;
    };
    for (qsizetype at = 0; at < paths.size(); ++at) {
        const auto document = readDocument(paths[at], settings, progress);
        const std::vector<Sheet> sheets = document->sheets(settings);
        for (const Sheet& sheet : sheets) {
            add(*sheet.document, sheet.sourceIn(sources[at]), io::placeOfSheet(paths[at], sheet.name));
        }
        if (sheets.empty()) {
            add(*document, sources[at], paths[at]);
        }
    }
    if (count > 1 && !all.links.empty()) {
        labelEnds(all, sourceOfLink);
    }
    return all;
}

} // namespace lw::requirements

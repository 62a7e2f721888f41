#include "core/engines/requirements/formats/output/export.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/engines/requirements/formats/output/writers.h"
#include "core/io/input/file_type.h"

#include <QFileInfo>

namespace lw::requirements {

const std::vector<ExportFormat>& exportFormats() {
    using enum Export::Subject;
    static const std::vector<ExportFormat> formats{
        {Tr::tr("CSV"), "csv", {Pairs, Decisions, Clusters}, writeResultTable},
        {Tr::tr("Excel workbook"), "xlsx", {Pairs, Decisions, Clusters}, writeResultTable},
        {Tr::tr("Tab-separated text"), "tsv", {Pairs, Decisions, Clusters}, writeResultTable},
        {Tr::tr("OpenReq JSON"), "json", {Pairs, Decisions, Clusters}, writeOpenReq},
        {Tr::tr("GraphML"), "graphml", {Clusters}, writeGraphMl},
        {Tr::tr("ReqIF relations"), "reqif", {Decisions}, writeReqIf},
    };
    return formats;
}

void writeExport(const QString& path, const Export& results, const Progress& progress) {
    const std::vector<ExportFormat>& formats = exportFormats();
    const auto named = std::ranges::find(formats, QFileInfo(path).suffix().toLower(), &ExportFormat::suffix);
    const ExportFormat& format = named == formats.end() ? formats.front() : *named;
    if (!format.subjects.contains(results.subject)) {
        QStringList suffixes;
        for (const ExportFormat& other : formats) {
            if (other.subjects.contains(results.subject)) {
                suffixes << other.suffix;
            }
        }
        throw Error({path}, Tr::tr("these results cannot be written as %1. Choose a file name that ends in %2.")
                                .arg(format.label, io::anyOfEndings(suffixes)));
    }
    format.write(path, results, progress);
}

} // namespace lw::requirements

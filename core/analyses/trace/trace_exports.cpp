#include "core/analyses/trace/change_words.h"
#include "core/analyses/trace/link_tables.h"
#include "core/base/parameter_lists.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/methods/within.h"

namespace lw::analyses {
namespace {

/// "copy.graphml" and "-truth.csv" give "copy-truth.csv". Nobody has been asked about replacing that one.
QString newFileBeside(const QString& path, const QString& ending) {
    if (path == u"-") {
        throw Error(Tr::tr("This export writes two files, so it cannot go to standard output. Name a file."));
    }
    const QFileInfo file(path);
    QString beside = file.path() + u'/' + file.completeBaseName() + ending;
    if (QFileInfo::exists(beside)) {
        throw Error({beside}, Tr::tr("already exists, and would be replaced. Choose another name."));
    }
    return beside;
}

} // namespace

QList<Export> traceExports(const Labelling* traced) {
    const auto original = [traced]() -> const graphs::Graph& {
        return traced->comparison().graph(graphs::Side::Original);
    };
    const auto links = [traced](const Where& where, const Progress& progress) {
        return linksWhere(where, *traced, false, progress);
    };
    const auto evidence = [traced](const Where& where, const Progress& progress) {
        return linksWhere(where, *traced, true, progress);
    };
    const auto summary = [traced](const Progress&) { return summaryTable(traced->changes().summary()); };
    const auto sweep = [traced](const Progress& progress) {
        return graphs::sweepTable(
            graphs::sweepPerturbation(traced->comparison().graphs().original, traced->settings(), progress));
    };
    const auto writeMerged = [traced](const QString& path, const Where&, const Progress& progress) {
        graphs::writeGraphMl(path, graphs::mergedGraph(traced->changes()), progress);
    };
    const auto writeShards = [traced](const QString& path, const Where&, const Progress& progress) {
        const QString folder = path.endsWith(u".shards") ? path : newFileBeside(path, ".shards");
        graphs::writeShards(folder, traced->comparison().graphs(), progress);
    };
    const auto writeCopy = [traced, original](const QString& path, const Where&, const Progress& progress) {
        const double level = settingOf(graphs::sweepParameters(), keys::highestLevel, traced->settings()).toDouble();
        graphs::writePerturbation(path, newFileBeside(path, "-truth.csv"), original(),
                                  graphs::perturb(original(), level, 1, progress), progress);
    };

    Export metrics = tableExport("metrics", Tr::tr("Metrics"), {});
    metrics.types.append({Tr::tr("Text (name and value)"), "txt"});
    metrics.takesFilter = false;
    metrics.write = [traced](const QString& path, const Where&, const Progress& progress) {
        graphs::writeMetrics(path, *traced->metrics(), progress);
    };
    Export within = tableExport("simrank", Tr::tr("SimRank within the Old Version"), {});
    within.write = [traced, original](const QString& path, const Where& where, const Progress& progress) {
        constexpr std::size_t similarNodes = 10;
        const graphs::SimRankScores scores =
            graphs::simRankWithin(original(), traced->comparison().directed(),
                                  graphs::withinSettingsOf(traced->settings()), similarNodes, progress);
        io::writeTable(path, where.narrow(graphs::similarityTable(original(), scores), progress), progress);
    };
    Export shards{"graphs", Tr::tr("Shard Files"), {{Tr::tr("Folder of shards"), "shards"}}, writeShards};
    if (traced) {
        within.notes = graphs::withinNotes(original(), graphs::withinSettingsOf(traced->settings()));
        shards.notes = graphs::shardNotes(traced->comparison().graphs());
    }
    const QList<io::FileType> graphMl{{Tr::tr("GraphML"), "graphml"}};
    QList<Export> all{
        listExport("links", Tr::tr("Links"), links),
        listExport("links-with-evidence", Tr::tr("Links with Evidence"), evidence),
        tableExport("change-summary", Tr::tr("Summary of Changes"), summary).onlyIf(traced && !traced->revision()),
        metrics.onlyIf(traced && traced->metrics()),
        {"merged", Tr::tr("Merged Graph"), graphMl, writeMerged},
        shards,
        {"copy", Tr::tr("Perturbed Copy of the Old Version, with True Links"), graphMl, writeCopy},
        within,
        tableExport("sweep", Tr::tr("Sweep Figures"), sweep).onlyIf(traced && !traced->revision())};
    std::ranges::transform(all, all.begin(), [traced](const Export& each) { return each.onlyIf(traced != nullptr); });
    return all;
}

QList<Export> Labelling::exports() const {
    return traceExports(this);
}

} // namespace lw::analyses

#include "views/trace/trace_exports.h"

#include "core/base/parameter_lists.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/methods/within.h"
#include "core/io/output_file.h"

#include <QFileInfo>

namespace lw::views {
namespace {

using TraceWriting = std::function<void(const analyses::Labelling&, const QString& path, const Progress&)>;

void refuseInputsAsOutput(const analyses::Labelling& labelling, const QString& path) {
    QStringList inputs;
    std::ranges::transform(labelling.run()->source->inputs, std::back_inserter(inputs), &store::Input::path);
    io::refuseToOverwrite(path, inputs);
}

/// "copy.graphml" and "-truth.csv" give "copy-truth.csv". The file dialog has not asked about replacing that one.
QString newFileBeside(const QString& path, const QString& ending) {
    const QFileInfo file(path);
    QString beside = file.path() + u'/' + file.completeBaseName() + ending;
    if (QFileInfo::exists(beside)) {
        throw Error({beside}, Tr::tr("exists already, and would be replaced. Choose another name."));
    }
    return beside;
}

} // namespace

QList<ExportChoice> traceExports(const analyses::SharedLabelling& labelling, const QVariantMap& settings,
                                 const std::function<void(const QString&)>& tell) {
    QList<ExportChoice> choices;
    const auto add = [&](const QString& label, const QString& fileName, const QList<FileType>& types, bool available,
                         const TraceWriting& write, const QStringList& notes = {}) {
        choices.append({.label = label, .fileName = fileName, .types = types});
        if (labelling && available) {
            choices.back().prepare = [labelling, write, tell, notes](const QString& path) {
                tell(notes.join(u'\n'));
                return [=](const Progress& progress) {
                    refuseInputsAsOutput(*labelling, path);
                    write(*labelling, path, progress);
                };
            };
        }
    };
    const QList<FileType> tables{{Tr::tr("CSV"), "csv"}, {Tr::tr("Excel"), "xlsx"}};
    const QList<FileType> graphMl{{Tr::tr("GraphML"), "graphml"}};
    using analyses::Labelling;

    add(Tr::tr("Links"), "links", tables, true,
        [](const Labelling& traced, const QString& path, const Progress& progress) {
            io::writeTable(path, tableOfLinks(*traced.run()->source, traced.links(), nullptr), progress);
        });
    add(Tr::tr("Links with Evidence"), "links-with-evidence", tables, true,
        [](const Labelling& traced, const QString& path, const Progress& progress) {
            io::writeTable(path, tableOfLinks(*traced.run()->source, traced.links(), &traced.explainer(), progress),
                           progress);
        });
    add(Tr::tr("Metrics"), "metrics", tables + QList<FileType>{{Tr::tr("Lines of a name and a value"), "txt"}},
        labelling && labelling->metrics(), [](const Labelling& traced, const QString& path, const Progress& progress) {
            graphs::writeMetrics(path, *traced.metrics(), progress);
        });
    add(Tr::tr("Merged Graph"), "merged", graphMl, true,
        [](const Labelling& traced, const QString& path, const Progress& progress) {
            graphs::writeGraphMl(path, graphs::mergedGraph(traced.comparison(), traced.links()), progress);
        });
    add(
        Tr::tr("Shard Files"), "graphs", {{Tr::tr("Folder of shards"), "shards"}}, true,
        [](const Labelling& traced, const QString& path, const Progress& progress) {
            graphs::writeShards(newFileBeside(path, ".shards"), traced.comparison().graphs(), progress);
        },
        labelling ? graphs::shardNotes(labelling->comparison().graphs()) : QStringList());
    add(Tr::tr("Perturbed Copy of the Original, with Its Truth"), "copy", graphMl, true,
        [settings](const Labelling& traced, const QString& path, const Progress& progress) {
            const graphs::Graph& original = traced.comparison().graph(graphs::Side::Original);
            const double level = settingOf(graphs::sweepParameters(), "highest-level", settings).toDouble();
            graphs::writePerturbation(path, newFileBeside(path, "-truth.csv"), original,
                                      graphs::perturb(original, level, 1, progress), progress);
        });
    const graphs::SimRankSettings within = graphs::withinSettingsOf(settings);
    add(
        Tr::tr("SimRank within the Original"), "simrank", tables, true,
        [within](const Labelling& traced, const QString& path, const Progress& progress) {
            constexpr std::size_t similarNodes = 10;
            const graphs::Graph& original = traced.comparison().graph(graphs::Side::Original);
            const graphs::SimRankScores scores =
                graphs::simRankWithin(original, traced.comparison().directed(), within, similarNodes, progress);
            io::writeTable(path, graphs::similarityTable(original, scores), progress);
        },
        labelling ? graphs::withinNotes(labelling->comparison().graph(graphs::Side::Original), within) : QStringList());
    return choices;
}

} // namespace lw::views

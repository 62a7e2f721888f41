#include "core/analyses/run_wording.h"

#include "core/analyses/requirements/link_decision.h"
#include "core/analyses/rf2/release_wording.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/base/tr.h"
#include "core/engines/rf2/link.h"

#include <QLocale>

namespace lw::analyses {
namespace {

QHash<QString, QString> countNames(const QString& analysis) {
    QHash<QString, QString> names{{"items", Tr::tr("Items")},       {"pairs", Tr::tr("Pairs")},
                                  {"concepts", Tr::tr("Concepts")}, {"records", Tr::tr("Records")},
                                  {"rules", Tr::tr("Rules")},       {"inconsistencies", Tr::tr("Inconsistencies")},
                                  {"matched", Tr::tr("Matched")},   {"modified", Tr::tr("Modified")},
                                  {"removed", Tr::tr("Removed")},   {"added", Tr::tr("Added")}};
    for (std::size_t change = 0; analysis == releaseAnalysis && change < rf2::changeCount; ++change) {
        const rf2::Wording& wording = wordingOf(rf2::Change(change));
        names.insert(wording.key, wording.label);
    }
    return names;
}

} // namespace

QString analysisLabel(const QString& analysis) {
    return QHash<QString, QString>{{requirementsAnalysis, Tr::tr("Similarity")},
                                   {releaseAnalysis, Tr::tr("RF2 Release")},
                                   {rulesAnalysis, Tr::tr("Rules")},
                                   {traceAnalysis, Tr::tr("Graph Trace")}}
        .value(analysis, analysis);
}

QString countsLabel(const store::RunSummary& run) {
    const QHash<QString, QString> names = countNames(run.analysis);
    QStringList parts;
    for (const auto& [key, value] : run.counts.asKeyValueRange()) {
        parts << Tr::tr("%1: %2").arg(names.value(key, key),
                                      QLocale().toString(value.toDouble(), 'f', QLocale::FloatingPointShortest));
    }
    return parts.join(" · ");
}

} // namespace lw::analyses

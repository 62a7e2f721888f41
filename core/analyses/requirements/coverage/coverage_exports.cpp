#include "core/analyses/requirements/coverage/coverage_rows.h"
#include "core/io/tables/dates.h"

namespace lw::analyses {
namespace {

QVariant coverageCell(const Coverage& coverage, requirements::ItemIndex index, int column) {
    const requirements::Item& item = coverage.items()[index];
    const LinkDecision* excuse = coverage.stateOf(index) == CoverageState::Excused ? coverage.excuseOf(index) : nullptr;
    switch (column) {
    case 0:
        return coverage.items().label(index);
    case 1:
        return keyOf(coverage.stateOf(index));
    case 2:
        return item.field(requirements::ownFields::section);
    case 3:
        return item.name;
    case 4:
        return item.text;
    case 5:
        return coverage.linkedTo(index, CoverageState::Covered).join("; ");
    case 6:
        return coverage.linkedTo(index, CoverageState::Suspect).join("; ");
    case 7:
        return coverage.reasonsFor(index).join(u' ');
    case 8:
        return excuse ? excuse->decided->author : QString();
    default:
        return excuse ? QVariant(io::dateTimeOf(excuse->decided->time)) : QVariant();
    }
}

/// A file without rows would read as one without gaps.
SharedCoverage checkedCoverage(const SharedSets& sets, const SharedReview& review) {
    if (!sets->problem().isEmpty()) {
        throw Error(sets->problem());
    }
    return std::make_shared<const Coverage>(sets, review);
}

} // namespace

QList<Export> coverageExports(const SharedSets& sets, const SharedReview& review, const QString& projectPath) {
    const auto tableOf = [sets, review](Level level) {
        return [sets, review, level](const Where& where, const Progress& progress) {
            const CoverageRows rows(checkedCoverage(sets, review), level);
            return lists::withOnly(
                {.columns = {"id", "state", "section", "name", "text", "links", "suspect_links", "reason", "excused_by",
                             "excused_at"},
                 .cell = [rows](qsizetype row,
                                int column) { return coverageCell(*rows.coverage(), rows.at(row), column); }},
                where.select(rows, progress));
        };
    };
    const Export matrix{
        .name = "trace-matrix",
        .label = Tr::tr("Trace Matrix"),
        .types = {{Tr::tr("Excel"), "xlsx"}, {Tr::tr("CSV"), "csv"}},
        .write = [sets, review, projectPath](const QString& path, const Where&, const Progress& progress) {
            writeTraceMatrix(path, *checkedCoverage(sets, review), projectPath, progress);
        }};
    QList<Export> exports{listExport("coverage", Tr::tr("Coverage"), tableOf(Level::High)),
                          listExport("reverse-coverage", Tr::tr("Coverage of the Second Set"), tableOf(Level::Low)),
                          matrix};
    for (Export& each : exports) {
        each = each.onlyIf(sets != nullptr);
        each.needs = Tr::tr("It needs two sets. Choose them with --set from=FIELD=VALUE and --set to=FIELD=VALUE.");
    }
    return exports;
}

} // namespace lw::analyses

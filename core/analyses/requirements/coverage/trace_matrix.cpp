#include "core/analyses/requirements/baselines/baseline_changes.h"
#include "core/analyses/requirements/coverage/coverage_rows.h"
#include "core/analyses/requirements/review/doubts.h"
#include "core/io/tables/dates.h"
#include "core/io/writers/workbook_writer.h"

#include <QDateTime>
#include <QFileInfo>

namespace lw::analyses {
namespace {

using requirements::ItemIndex;

/// Stands for a requirement with one of its links, or with none.
struct MatrixLine {
    ItemIndex item{};
    const Coverage::Trace* trace = nullptr;
};

QString labelOfLink(CoverageState state) {
    return std::array{Tr::tr("Accepted"), Tr::tr("Suspect"), Tr::tr("Item removed")}.at(std::size_t(state));
}

QVariantList cellsOfLine(const Coverage& coverage, Level level, const MatrixLine& line) {
    const requirements::ItemSet& items = coverage.items();
    const ItemStore& store = *coverage.sets()->store();
    QVariantList cells{items.label(line.item), labelOf(coverage.stateOf(line.item), level),
                       items[line.item].field(requirements::ownFields::section), wholeTextOf(items[line.item])};
    const LinkDecision* decision = line.trace ? line.trace->decision : coverage.excuseOf(line.item);
    QStringList remarks;
    if (line.trace) {
        cells << items.label(line.trace->other) << wholeTextOf(items[line.trace->other])
              << sentencesOf(coverage.linksOf(*line.trace), &items) << labelOfLink(line.trace->state);
    } else {
        cells << QVariant() << QVariant() << QVariant() << QVariant();
    }
    if (decision) {
        const Decision& decided = *decision->decided;
        const QString& file = decided.judgement.importedFrom;
        const store::Baseline* baseline = baselineOf(store, *decision);
        // A link that a file brought has no reviewer here, even if somebody has since judged the pair in another way.
        const bool isReviewed =
            file.isEmpty() && decision->verdict() == Verdict::Accepted && !decision->detail.imported;
        const QString origin = file.isEmpty() ? Tr::tr("Imported") : Tr::tr("Imported from %1").arg(file);
        cells << (isReviewed ? decided.author : origin) << io::dateTimeOf(decided.time)
              << (baseline ? baseline->title() : QString());
        remarks << coverage.doubtsOn(*decision) << decision->entry->judgement.note;
    } else {
        cells << QVariant() << QVariant() << QVariant();
    }
    if (!line.trace || line.trace == coverage.tracesOf(line.item).data()) {
        remarks << coverage.denialsOf(line.item);
    }
    remarks.removeAll(QString());
    remarks.removeDuplicates();
    return cells << remarks.join(u'\n').trimmed();
}

io::OutputSheet sheetOfLinks(const Coverage& coverage, Level level, const QString& name) {
    constexpr quint32 green = 0xD5EFE3;
    constexpr quint32 amber = 0xFDF0C2;
    constexpr quint32 red = 0xF9D9CF;
    constexpr quint32 grey = 0xE8E8E8;
    constexpr int stateColumn = 1;
    constexpr int linkStateColumn = 7;
    std::vector<MatrixLine> lines;
    for (const ItemIndex item : coverage.sets()->members(level)) {
        for (const Coverage::Trace& trace : coverage.tracesOf(item)) {
            lines.push_back({item, &trace});
        }
        const bool restsOnExcuse = coverage.excuseOf(item) && coverage.linkedTo(item, CoverageState::Covered).isEmpty();
        if (coverage.tracesOf(item).empty() || restsOnExcuse) {
            lines.push_back({item});
        }
    }
    const auto count = std::ssize(lines);
    // Cells are asked for row by row, so each row is made once.
    const auto last = std::make_shared<std::pair<qsizetype, QVariantList>>(-1, QVariantList());
    auto cell = [&coverage, level, lines = std::move(lines), last](qsizetype row, int column) {
        if (last->first != row) {
            *last = {row, cellsOfLine(coverage, level, lines[row])};
        }
        return last->second.value(column);
    };
    const auto label = [level](CoverageState state) { return labelOf(state, level); };
    using enum CoverageState;
    return {.name = name,
            .table = {.columns = {Tr::tr("Requirement"), Tr::tr("State"), Tr::tr("Section"), Tr::tr("Text"),
                                  Tr::tr("Linked item"), Tr::tr("Its text"), Tr::tr("Link"), Tr::tr("Link state"),
                                  Tr::tr("Reviewer"), Tr::tr("Date (UTC)"), Tr::tr("Baseline"), Tr::tr("Remarks")},
                      .rowCount = count,
                      .cell = std::move(cell)},
            .widths = {15, 9, 14, 38, 13, 38, 11, 12, 14, 16, 13, 24},
            .tints = {{stateColumn,
                       {{label(Covered), green}, {label(Suspect), amber}, {label(Gap), red}, {label(Excused), grey}}},
                      {linkStateColumn, {{labelOfLink(Suspect), amber}, {labelOfLink(Gap), red}}}}};
}

io::TableView tableOfLines(const QStringList& columns, const QList<QVariantList>& lines) {
    return {columns, lines.size(), [lines](qsizetype row, int column) { return lines[row].value(column); }};
}

io::OutputSheet summarySheet(const Coverage& coverage, const QString& projectPath) {
    const TracedSets& sets = *coverage.sets();
    const std::vector<store::Baseline>& baselines = sets.store()->baselines().all();
    const Answer answer = coverage.answer();
    QStringList types;
    for (const requirements::LinkType& type : coverage.review()->linkTypes()) {
        types << (isCoveringType(type, sets.settings()) ? QStringList{type.label()} : QStringList());
    }
    QList<QVariantList> lines{
        {Tr::tr("Project"), QFileInfo(projectPath).completeBaseName()},
        {Tr::tr("Written (UTC)"), QDateTime::currentDateTimeUtc()},
        {Tr::tr("Latest baseline"), baselines.empty() ? Tr::tr("None is recorded.") : baselines.back().title()},
        {Tr::tr("First set"), sets.nameOf(Level::High)},
        {Tr::tr("Second set"), sets.nameOf(Level::Low)},
        {Tr::tr("Covering links"), types.join(", ")},
        {Tr::tr("Result"), (QStringList{answer.headline} + answer.warnings + answer.limits).join(u'\n')}};
    for (const CoverageState state : coverageStates) {
        lines.append({labelOf(state), coverage.count(Level::High, state), meaningOf(state)});
    }
    return {.name = Tr::tr("Summary", "a sheet's name"),
            .table = tableOfLines({Tr::tr("Subject"), Tr::tr("Value"), Tr::tr("Meaning")}, lines),
            .widths = {20, 70, 55},
            .hasFilter = false};
}

io::OutputSheet baselineSheet(const ItemStore& store) {
    const auto lines = mapped(store.baselines().all(), [](const store::Baseline& each) {
        return QVariantList{each.title(),
                            each.file,
                            each.source,
                            io::dateTimeOf(each.time),
                            each.author,
                            qint64(each.itemCount),
                            qint64(each.linkCount),
                            each.checksum};
    });
    return {.name = Tr::tr("Baselines", "a sheet's name"),
            .table = tableOfLines({Tr::tr("Baseline"), Tr::tr("File"), Tr::tr("Source"), Tr::tr("Imported (UTC)"),
                                   Tr::tr("Imported by"), Tr::tr("Items"), Tr::tr("Links"),
                                   Tr::tr("Checksum (BLAKE2b-256)")},
                                  lines),
            .widths = {24, 24, 18, 17, 16, 8, 8, 70},
            .hasFilter = false};
}

} // namespace

void writeTraceMatrix(const QString& path, const Coverage& coverage, const QString& projectPath,
                      const Progress& progress) {
    const io::OutputSheet matrix = sheetOfLinks(coverage, Level::High, Tr::tr("Trace matrix", "a sheet's name"));
    if (!path.endsWith(u".xlsx", Qt::CaseInsensitive)) {
        io::writeTable(path, matrix.table, progress);
        return;
    }
    const io::OutputSheet reverse = sheetOfLinks(coverage, Level::Low, Tr::tr("Second set", "a sheet's name"));
    progress.begin(Tr::tr("Writing"), matrix.table.rowCount + reverse.table.rowCount);
    io::writeWorkbook(path,
                      {matrix, reverse, summarySheet(coverage, projectPath), baselineSheet(*coverage.sets()->store())},
                      progress);
}

} // namespace lw::analyses

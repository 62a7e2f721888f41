#include "core/analyses/requirements/baselines/baseline_changes.h"
#include "core/analyses/requirements/coverage/coverage.h"
#include "core/base/passwords.h"
#include "core/base/shortened.h"

namespace lw::analyses {
namespace {

using requirements::ItemIndex;

Tone toneOfState(CoverageState state) {
    return std::array{Tone::Good, Tone::Warning, Tone::Bad, Tone::Faint}.at(std::size_t(state));
}

Block chartOfSections(const Coverage& coverage) {
    constexpr qsizetype mostSections = 20;
    Block chart{.kind = Block::Kind::Bars, .title = Tr::tr("Coverage by section")};
    for (const CoverageState state : coverageStates) {
        chart.series.append({labelOf(state), {}, toneOfState(state)});
    }
    // The headings are taken as deep as still gives a chart that can be read.
    for (const qsizetype depth : {2, 1}) {
        QHash<QString, qsizetype> places;
        chart.bars.clear();
        for (const ItemIndex item : coverage.sets()->members(Level::High)) {
            const QString section = coverage.items()[item].sectionPath().mid(0, depth).join(" > ");
            if (!places.contains(section)) {
                places.insert(section, chart.bars.size());
                chart.bars.append({section.isEmpty() ? Tr::tr("(no section)") : section, {0, 0, 0, 0}});
            }
            ++chart.bars[places[section]].counts[qsizetype(coverage.stateOf(item))];
        }
        if (chart.bars.size() > 1 && chart.bars.size() <= mostSections) {
            return chart;
        }
    }
    return {};
}

/// Those for which the table has no room are still named, since they are what the reader must act on.
void addRequirements(Chapter& chapter, const Coverage& coverage, const Brief& brief, Level level, CoverageState state,
                     const QString& title) {
    constexpr qsizetype mostNamed = 1000;
    const std::vector<ItemIndex> all = coverage.membersIn(level, state);
    const bool isExcused = state == CoverageState::Excused;
    Block table{.title = title, .columns = {{Tr::tr("Id"), 3}, {Tr::tr("Requirement"), 12}, {Tr::tr("Reason"), 9}}};
    QStringList others;
    for (const ItemIndex item : all) {
        if (isExcused || table.rows.size() < brief.mostRows) {
            const Cell named = itemCell(brief.state, coverage.items()[item].key);
            const SharedDecision excuse = isExcused ? coverage.excuseOf(item)->decided : nullptr;
            table.rows.append({{named.text},
                               {named.detail, coverage.items()[item].field(requirements::ownFields::section)},
                               {coverage.reasonsFor(item).join(u'\n'),
                                excuse ? Tr::tr("%1, %2").arg(excuse->author, timeText(excuse->time)) : QString()}});
        } else if (others.size() < mostNamed) {
            others << coverage.items().label(item);
        }
    }
    const bool namesAll = table.rows.size() + others.size() == std::ssize(all);
    chapter.addList(table, std::ssize(all));
    if (!others.isEmpty()) {
        chapter.blocks.append(
            {.text = (namesAll ? Tr::tr("The others are %1.") : Tr::tr("The next are %1.")).arg(others.join(", "))});
    }
}

Block tableOfDisputes(const Coverage& coverage, const Brief& brief) {
    Block table{.title = Tr::tr("Open: disputed pairs"), .columns = {{Tr::tr("Pair"), 15}, {Tr::tr("Reason"), 9}}};
    for (const LinkDecision* decision : coverage.disputes()) {
        table.rows.append(
            {linkPolicy().inReport(brief.state, *decision->entry).first, {decision->entry->judgement.note}});
    }
    return table;
}

/// A password is masked first, since nothing would show that it is one once its address is cut short.
QString excerptOfValue(const QString& value) {
    constexpr qsizetype longest = 400;
    return shortened(withoutPasswords(value), longest);
}

QString titleOfChanges(const store::Baselines& baselines, const QString& since) {
    if (const store::Baseline* baseline = baselines.find(since)) {
        return Tr::tr("What changed since the baseline %1").arg(baseline->title());
    }
    return since == lastUpdates ? Tr::tr("What changed in each source's last update")
                                : Tr::tr("What all imports changed");
}

} // namespace

QList<Block> changeBlocks(const Brief& brief, bool isTracing) {
    const QString since = baselineToCompare(brief.state);
    if (since == lastUpdates && !baselineBeforeLastUpdate(*brief.state.items)) {
        return {};
    }
    std::vector<Change> changes = changesSince(brief.state, since);
    Block table{.title = titleOfChanges(brief.state.items->baselines(), since),
                .text = summaryOf(changes),
                .columns = {{Tr::tr("Item"), 4}, {Tr::tr("Change"), 5}, {Tr::tr("Before"), 9}, {Tr::tr("After"), 9}}};
    std::erase_if(changes, std::mem_fn(&Change::isMinor));
    std::ranges::stable_partition(changes, &Change::isWatched);
    if (changes.empty()) {
        return {{.title = table.title, .text = table.text}};
    }
    for (const Change& change : changes | std::views::take(brief.mostRows)) {
        // The file's values may hold what the analyst has deleted or edited out.
        const StoredItem* row = brief.state.items->find(change.key);
        const bool isOfLink = change.kind == Change::Kind::LinkAdded || change.kind == Change::Kind::LinkRemoved;
        const auto quoted = [&](const QString& value) {
            const bool isWithheld = !isOfLink && !value.isEmpty() && row && (row->deleted || row->asImported);
            return isWithheld ? Cell{Tr::tr("Not quoted, because the item was edited or deleted in the project."),
                                     {},
                                     Tone::Faint}
                              : Cell{excerptOfValue(value)};
        };
        const bool hidesOld = !isTracing && !isOfLink && !change.before.isEmpty();
        table.rows.append({{change.label},
                           {labelOf(change.kind), change.attribute},
                           hidesOld ? Cell{Tr::tr("Not quoted."), {}, Tone::Faint} : quoted(change.before),
                           quoted(change.after)});
    }
    Chapter chapter;
    chapter.addList(table, std::ssize(changes));
    return chapter.blocks;
}

QList<Block> fileBlocks(const Brief& brief) {
    Block table{.title = Tr::tr("Files that were reviewed"),
                .text = Tr::tr("Each import is a baseline. The latest comes first."),
                .columns = {{Tr::tr("Baseline"), 7},
                            {Tr::tr("Imported"), 5},
                            {Tr::tr("Items"), 2, Column::Style::Number},
                            {Tr::tr("Links"), 2, Column::Style::Number},
                            {Tr::tr("Checksum (BLAKE2b-256)"), 8, Column::Style::Code}}};
    for (const store::Baseline& each : brief.state.items->baselines().all()) {
        QStringList details{each.title() == each.file ? QString() : each.file,
                            each.isUpdate && !each.isComplete ? Tr::tr("partial, so what it lacked was kept")
                                                              : QString()};
        details.removeAll(QString());
        table.rows.prepend({{each.title(), details.join(", ")},
                            {timeText(each.time), each.author},
                            {QString::number(each.itemCount)},
                            {QString::number(each.linkCount)},
                            {each.checksum}});
    }
    Chapter chapter;
    chapter.addList(table, 0);
    return chapter.blocks;
}

document::Section coverageSection(const Coverage& coverage, const Brief& brief) {
    const TracedSets& sets = *coverage.sets();
    const Answer answer = coverage.answer();
    Chapter chapter;
    const QString scope = Tr::tr("The requirements are the items with %1, and they are traced to %2.")
                              .arg(sets.nameOf(Level::High), sets.nameOf(Level::Low));
    chapter.blocks.append({.title = answer.headline, .text = (QStringList{scope} + answer.limits).join(u' ')});
    if (sets.problem().isEmpty()) {
        chapter.addFigures(Row{figure(std::ssize(sets.members(Level::High)), Tr::tr("Requirements"))}
                           << mapped(coverageStates, [&](CoverageState state) {
                                  return figure(coverage.count(Level::High, state), labelOf(state), toneOfState(state));
                              }));
    }
    chapter.addWarnings(answer.warnings);
    chapter.addChart(chartOfSections(coverage));
    chapter.blocks << changeBlocks(brief, true);
    addRequirements(chapter, coverage, brief, Level::High, CoverageState::Suspect,
                    Tr::tr("Open: suspect requirements"));
    chapter.addList(tableOfDisputes(coverage, brief), 0);
    addRequirements(chapter, coverage, brief, Level::High, CoverageState::Gap, Tr::tr("Open: gaps"));
    addRequirements(chapter, coverage, brief, Level::High, CoverageState::Excused, Tr::tr("Excused requirements"));
    chapter.blocks << fileBlocks(brief);
    return {.title = Tr::tr("Coverage"), .blocks = chapter.blocks};
}

QList<Block> orphanBlocks(const Coverage& coverage, const Brief& brief) {
    Chapter chapter;
    addRequirements(chapter, coverage, brief, Level::Low, CoverageState::Gap, Tr::tr("Orphans in the second set"));
    addRequirements(chapter, coverage, brief, Level::Low, CoverageState::Excused,
                    Tr::tr("Excused items of the second set"));
    return chapter.blocks;
}

} // namespace lw::analyses

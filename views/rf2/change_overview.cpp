#include "views/rf2/change_overview.h"

#include "views/rf2/bar_list.h"
#include "views/rf2/change_tree.h"
#include "views/rf2/concept_sheet.h"
#include "views/widgets/parts.h"

#include <QGridLayout>
#include <QPainter>
#include <QSplitter>

namespace lw::views {
namespace {

QList<BarList::Bar> kindBars(const ChangeCounts& counts) {
    using enum rf2::Change;
    QList<BarList::Bar> bars;
    for (const rf2::Change change : {New, Inactivated, Reactivated, Regrouped, Module, Additional, Reissued, Removed}) {
        if (const qint64 count = counts.byChange.at(std::size_t(change)); count > 0) {
            bars.append({quint64(change), wordingOf(change).label, count, wordingOf(change).explanation});
        }
    }
    if (const qint64 count = counts.byChange[std::size_t(Renumbered)]; count > 0) {
        bars.append(
            {quint64(Renumbered), Tr::tr("Only renumbered"), count,
             Tr::tr("Only the group number of these relationships has changed. Click this bar to list their concepts."),
             true});
    }
    return bars;
}

QList<BarList::Bar> conceptBars(const ChangeCounts& counts) {
    QList<BarList::Bar> bars;
    for (std::size_t at = 0; at < rf2::conceptChangeCount; ++at) {
        const auto change = rf2::ConceptChange(at);
        if (const qint64 count = counts.byConceptChange.at(at); count > 0) {
            bars.append({at, wordingOf(change).label, count, wordingOf(change).explanation,
                         change == rf2::ConceptChange::Inherited});
        }
    }
    return bars;
}

QList<BarList::Bar> moduleBars(const rf2::Diff& diff, const ChangeCounts& counts) {
    constexpr qsizetype mostModules = 100;
    QList<BarList::Bar> bars;
    for (const auto& [module, count] : counts.byModule) {
        if (bars.size() < mostModules) {
            bars.append({quint64(module), moduleCaption(diff, module), count, diff.nameOf(module)});
        }
    }
    return bars;
}

QList<BarList::Bar> checkBars(const ChangeCounts& counts) {
    return mapped(counts.byCheck, [](const auto& entry) {
        return BarList::Bar{quint64(entry.first), rf2::nameOf(entry.first).label, entry.second,
                            Tr::tr("Click to list these findings.")};
    });
}

template <typename Key>
std::optional<Key> chosenIn(const BarList& bars) {
    return bars.chosen() ? std::optional(Key(*bars.chosen())) : std::nullopt;
}

} // namespace

ChangeOverview::ChangeOverview(Jobs& jobs)
    : m_tree(new ChangeTree(jobs)), m_kinds(new BarList(Tr::tr("Relationships"))),
      m_concepts(new BarList(Tr::tr("Concepts"))), m_modules(new BarList(Tr::tr("Modules"))),
      m_checks(new BarList(Tr::tr("Validation findings"))) {
    const auto titled = [](QWidget* chart) {
        QLabel* title = headingLabel(chart->accessibleName());
        title->setWordWrap(false);
        return widgetOf(columnOf({title, chart}));
    };
    m_lastColumn = widgetOf(columnOf({titled(m_checks), titled(m_modules)}));
    QHBoxLayout* row = rowOf({});
    row->setSpacing(spacing::medium);
    row->addWidget(titled(m_tree), 3);
    for (QWidget* column : {titled(m_concepts), titled(m_kinds), m_lastColumn}) {
        row->addWidget(column, 2);
    }
    setLayout(row);
    // The charts scroll, so they can give up their room to a warning.
    setMinimumHeight(3 * fontMetrics().height());
    connect(m_tree, &ChangeTree::filled, this, &ChangeOverview::hideEmptyCharts);
    for (BarList* bars : {m_kinds, m_concepts, m_modules}) {
        connect(bars, &BarList::chosenChanged, this, [this] {
            m_checks->unchoose();
            emit changesChosen();
        });
    }
    connect(m_checks, &BarList::chosenChanged, this, [this] {
        for (BarList* bars : {m_kinds, m_concepts, m_modules}) {
            bars->unchoose();
        }
        emit checkChosen();
    });
}

void ChangeOverview::present(const rf2::Diff* diff, const ChangeCounts& counts) {
    m_kinds->setBars(kindBars(counts));
    m_concepts->setBars(conceptBars(counts));
    m_modules->setBars(diff ? moduleBars(*diff, counts) : QList<BarList::Bar>());
    m_checks->setBars(checkBars(counts));
    hideEmptyCharts();
}

void ChangeOverview::hideEmptyCharts() {
    bool showsAny = m_tree->topLevelItemCount() > 0;
    m_tree->parentWidget()->setVisible(showsAny);
    for (BarList* bars : {m_kinds, m_concepts, m_modules, m_checks}) {
        bars->parentWidget()->setVisible(bars->count() > 0);
        showsAny = showsAny || bars->count() > 0;
    }
    m_lastColumn->setVisible(m_modules->count() + m_checks->count() > 0);
    const bool wasFolded = maximumHeight() == 0;
    setMaximumHeight(showsAny ? QWIDGETSIZE_MAX : 0);
    if (auto* splitter = qobject_cast<QSplitter*>(parentWidget()); splitter && showsAny && wasFolded) {
        splitter->setSizes({splitter->height() / 3, splitter->height() - splitter->height() / 3});
    }
}

Facets ChangeOverview::facets() const {
    return {.change = chosenIn<rf2::Change>(*m_kinds),
            .conceptChange = chosenIn<rf2::ConceptChange>(*m_concepts),
            .module = chosenIn<rf2::Sctid>(*m_modules),
            .check = chosenIn<rf2::Check>(*m_checks)};
}

void ChangeOverview::clearFacets() {
    for (BarList* bars : {m_kinds, m_concepts, m_modules, m_checks}) {
        bars->unchoose();
    }
}

ExportChoice ChangeOverview::exportChoice() {
    return pictureChoice(Tr::tr("Overview"), "overview", this, [this](QPaintDevice& device) {
        QPainter painter(&device);
        render(&painter);
    });
}

} // namespace lw::views

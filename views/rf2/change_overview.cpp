#include "views/rf2/change_overview.h"

#include "views/rf2/bar_list.h"
#include "views/widgets/parts.h"

#include <QGridLayout>
#include <QPainter>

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

QList<BarList::Bar> stepBars(const ChangeCounts& counts) {
    QList<BarList::Bar> bars;
    for (std::size_t step = 0; step < rf2::stepCount; ++step) {
        if (const rf2::Wording& words = wordingOf(rf2::Step(step)); counts.byStep.at(step) > 0) {
            bars.append({step, words.label, counts.byStep.at(step), words.explanation});
        }
    }
    return bars;
}

QList<BarList::Bar> moduleBars(const rf2::Diff& diff, const ChangeCounts& counts) {
    constexpr qsizetype mostModules = 100;
    QList<BarList::Bar> bars;
    for (const auto& [module, count] : counts.byModule) {
        if (bars.size() < mostModules) {
            bars.append({quint64(module), analyses::shortName(diff, module), count, diff.nameOf(module)});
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

ChangeOverview::ChangeOverview()
    : m_kinds(new BarList(Tr::tr("Kinds of change"))), m_steps(new BarList(Tr::tr("How rows were matched"))),
      m_modules(new BarList(Tr::tr("Modules"))), m_checks(new BarList(Tr::tr("Validation findings"))) {
    QHBoxLayout* row = rowOf({});
    row->setSpacing(spacing::medium);
    for (BarList* bars : {m_kinds, m_steps, m_modules, m_checks}) {
        QLabel* title = headingLabel(bars->accessibleName());
        title->setWordWrap(false);
        row->addWidget(widgetOf(columnOf({title, bars})), 1);
    }
    setLayout(row);
    for (BarList* bars : {m_kinds, m_steps, m_modules}) {
        connect(bars, &BarList::chosenChanged, this, [this] {
            m_checks->unchoose();
            emit changesChosen();
        });
    }
    connect(m_checks, &BarList::chosenChanged, this, [this] {
        for (BarList* bars : {m_kinds, m_steps, m_modules}) {
            bars->unchoose();
        }
        emit checkChosen();
    });
}

void ChangeOverview::present(const rf2::Diff* diff, const ChangeCounts& counts) {
    m_kinds->setBars(kindBars(counts));
    // Two published releases are matched by their ids alone.
    m_steps->setBars(diff && !diff->isComparison ? stepBars(counts) : QList<BarList::Bar>());
    m_modules->setBars(diff ? moduleBars(*diff, counts) : QList<BarList::Bar>());
    m_checks->setBars(checkBars(counts));
    for (BarList* bars : {m_kinds, m_steps, m_modules, m_checks}) {
        bars->parentWidget()->setVisible(bars->count() > 0);
    }
    setMaximumHeight(m_kinds->count() + m_checks->count() > 0 ? QWIDGETSIZE_MAX : 0);
}

Facets ChangeOverview::facets() const {
    return {.change = chosenIn<rf2::Change>(*m_kinds),
            .step = chosenIn<rf2::Step>(*m_steps),
            .module = chosenIn<rf2::Sctid>(*m_modules),
            .check = chosenIn<rf2::Check>(*m_checks)};
}

void ChangeOverview::clearFacets() {
    for (BarList* bars : {m_kinds, m_steps, m_modules, m_checks}) {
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

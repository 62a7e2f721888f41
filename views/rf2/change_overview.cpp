#include "views/rf2/change_overview.h"

#include "views/rf2/bar_list.h"
#include "views/widgets/parts.h"

#include <QGridLayout>
#include <QPainter>

namespace lw::views {
namespace {

QList<BarList::Bar> kindBars(const rf2::Diff& diff) {
    using enum rf2::Change;
    QList<BarList::Bar> bars;
    for (const rf2::Change change :
         {New, Inactivated, Reactivated, Regrouped, Module, Additional, Reissued, Removed, Renumbered}) {
        if (change <= Module || diff.totals.of(change) > 0) {
            const rf2::Wording& words = wordingOf(change);
            bars.append(
                {quint64(change), words.label, diff.totals.of(change), words.explanation, change == Renumbered});
        }
    }
    bars.back().label = Tr::tr("Only renumbered");
    bars.back().help =
        Tr::tr("Rows whose group has another number, and no more. They are listed only when this is chosen.");
    return bars;
}

QList<BarList::Bar> stepBars(const rf2::Diff& diff) {
    QList<BarList::Bar> bars;
    for (std::size_t step = 0; step < rf2::stepCount; ++step) {
        if (const qint64 count = diff.totals.changesByStep[step]; count > 0) {
            const rf2::Wording& words = wordingOf(rf2::Step(step));
            bars.append({step, words.label, count, words.explanation});
        }
    }
    return bars;
}

QList<BarList::Bar> moduleBars(const analyses::ReleaseRun& run) {
    constexpr qsizetype mostModules = 100;
    QList<BarList::Bar> bars;
    for (const auto& [module, count] : run.changesByModule) {
        if (bars.size() < mostModules) {
            bars.append({quint64(module), shortName(*run.diff, module), count, run.diff->nameOf(module)});
        }
    }
    return bars;
}

QList<BarList::Bar> checkBars(const analyses::ReleaseRun& run) {
    const auto rank = [](const rf2::Finding& each) { return std::pair(!each.isError, each.check); };
    QList<BarList::Bar> bars;
    for (const rf2::CheckName& name : rf2::checkNames()) {
        const auto errors = std::ssize(std::ranges::equal_range(*run.findings, std::pair(false, name.check), {}, rank));
        const auto warnings =
            std::ssize(std::ranges::equal_range(*run.findings, std::pair(true, name.check), {}, rank));
        if (errors + warnings > 0) {
            bars.append(
                {quint64(name.check), name.label, errors + warnings,
                 Tr::tr("%1. Errors: %2. Warnings: %3.").arg(name.label, countText(errors), countText(warnings))});
        }
    }
    return bars;
}

template <typename Key>
std::optional<Key> chosenIn(const BarList& bars) {
    return bars.chosen() ? std::optional(Key(*bars.chosen())) : std::nullopt;
}

} // namespace

ChangeOverview::ChangeOverview()
    : m_kinds(new BarList(Tr::tr("Rows by change"))), m_steps(new BarList(Tr::tr("By matching step"))),
      m_modules(new BarList(Tr::tr("By module"))), m_checks(new BarList(Tr::tr("Findings by check"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(spacing::medium);
    const auto titled = [](BarList* bars) { return columnOf({headingLabel(bars->accessibleName()), bars}); };
    grid->addLayout(titled(m_kinds), 0, 0, 2, 1);
    grid->addLayout(titled(m_steps), 0, 1, 2, 1);
    grid->addLayout(titled(m_modules), 0, 2);
    grid->addLayout(titled(m_checks), 1, 2);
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

void ChangeOverview::present(const analyses::ReleaseRun* run) {
    using Bars = QList<BarList::Bar>;
    m_kinds->setBars(run ? kindBars(*run->diff) : Bars());
    m_steps->setBars(run ? stepBars(*run->diff) : Bars());
    m_modules->setBars(run ? moduleBars(*run) : Bars());
    m_checks->setBars(run ? checkBars(*run) : Bars());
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

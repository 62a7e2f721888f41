#include "views/similarity/coverage_view.h"

#include "core/analyses/requirements/review/excuses.h"
#include "core/analyses/requirements/search/link_choice.h"
#include "views/jobs/freed_elsewhere.h"
#include "views/requirements/item_text.h"
#include "views/requirements/pair_pane.h"
#include "views/similarity/candidate_list.h"
#include "views/similarity/coverage_counts.h"
#include "views/similarity/excuse_bar.h"
#include "views/widgets/parts.h"

#include <QSplitter>

namespace lw::views {

using analyses::Level;

CoverageView::CoverageView(RequirementsAnalysis& analysis, const Parts& ofQueue, QObject* parent)
    : QObject(parent), m_analysis(analysis), m_queue(ofQueue), m_views(this), m_counts(new CoverageCounts),
      m_requirements(new ResultTable(analysis.workspace().jobs(), Tr::tr("Requirement List"))),
      m_candidates(new CandidateList(analysis)), m_excuses(new ExcuseBar(analysis.workspace(), *m_requirements)),
      m_pairPane(new PairPane(analysis, *m_candidates)), m_alone(new ItemText(Tr::tr("Requirement"))),
      m_counting(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    m_switch = makeSwitch();
    m_own = {.counts = m_counts, .list = makeLists(), .pane = widgetOf(columnOf({m_pairPane, m_alone}))};
    QHBoxLayout* counts = rowOf({m_switch, m_queue.counts, m_own.counts});
    counts->setStretch(1, 1);
    counts->setStretch(2, 1);
    m_zones = {.counts = widgetOf(counts),
               .list = widgetOf(columnOf({m_queue.list, m_own.list})),
               .pane = widgetOf(columnOf({m_queue.pane, m_own.pane}))};
    for (QWidget* part : QWidgetList{m_switch, m_own.counts, m_own.list, m_own.pane, m_alone}) {
        part->hide();
    }

    connect(&analysis, &RequirementsAnalysis::settingsChanged, this, &CoverageView::followSets);
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this, &CoverageView::followSets);
    connect(&analysis.workspace(), &Workspace::opened, this, [this] {
        m_isTracing = false;
        m_requirements->clearSelection();
        followSets();
    });
    connect(m_counts, &CoverageCounts::chosenChanged, this, [this] {
        relist();
        m_requirements->setFocus();
    });
    connect(m_requirements, &ResultTable::selectionChanged, this, &CoverageView::showCurrent);
    connect(m_requirements, &ResultTable::activated, m_candidates, qOverload<>(&QWidget::setFocus));
    connect(m_candidates, &ResultTable::activated, m_requirements, qOverload<>(&QWidget::setFocus));
    connect(m_candidates, &ResultTable::rearranged, this, [this] {
        m_pairPane->setVisible(!m_candidates->shownRows().empty());
        m_alone->setVisible(m_candidates->shownRows().empty());
    });
    connect(m_pairPane, &PairPane::shownPairChanged, this, &CoverageView::shownPairChanged);
}

QWidget* CoverageView::makeSwitch() {
    const std::array names{Tr::tr("Coverage"), Tr::tr("Orphans"), Tr::tr("Queue")};
    const std::array helps{
        Tr::tr("Lists each requirement of the first set, and whether the second set covers it."),
        Tr::tr("Turns the view round: lists each item of the second set, and whether it traces to the first."),
        Tr::tr("Lists the pairs that reach the threshold, the items, and what has changed since a baseline.")};
    QHBoxLayout* row = rowOf({});
    for (std::size_t place = 0; place < names.size(); ++place) {
        QToolButton* button = textButton({}, names.at(place));
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setToolTip(helps.at(place));
        button->setCheckable(true);
        button->setChecked(Level(place) == Level::Neither);
        m_views.addButton(button, int(place));
        row->addWidget(button);
    }
    auto* line = new QFrame;
    line->setFrameShape(QFrame::VLine);
    line->setForegroundRole(QPalette::Mid);
    row->addWidget(line);
    connect(&m_views, &QButtonGroup::idClicked, this, [this](int place) {
        choose(Level(place) == Level::Neither ? std::nullopt : std::optional(Level(place)));
        (isShown() ? m_requirements : m_queue.list)->setFocus();
    });
    return widgetOf(row);
}

QWidget* CoverageView::makeLists() {
    QToolButton* types = textButton("clusters", Tr::tr("Covering Links"));
    types->setObjectName("coveringLinks");
    types->setToolTip(Tr::tr("Chooses the types of link that cover a requirement."));
    connect(types, &QToolButton::clicked, this, [this, types] {
        QMenu* menu = passingMenu(types);
        offerTypes(*menu);
        menu->popup(types->mapToGlobal(types->rect().bottomLeft()));
    });
    m_requirements->addControl(types);
    auto* lists = new QSplitter(Qt::Vertical);
    lists->setObjectName("coverage");
    lists->setHandleWidth(spacing::medium);
    lists->setChildrenCollapsible(false);
    lists->addWidget(m_requirements);
    QVBoxLayout* below = columnOf({m_excuses, m_candidates});
    below->setStretch(1, 1);
    lists->addWidget(widgetOf(below));
    lists->setSizes({5200, 4800});
    return lists;
}

void CoverageView::offerTypes(QMenu& menu) {
    const QList<requirements::LinkType> all = m_analysis.review()->linkTypes();
    const auto covers = [this](const auto& type) { return analyses::isCoveringType(type, m_analysis.settings()); };
    const QStringList chosen =
        mapped(filtered<QList<requirements::LinkType>>(all, covers), &requirements::LinkType::name);
    for (const requirements::LinkType& type : all) {
        QStringList toggled = chosen;
        if (!toggled.removeOne(type.name())) {
            toggled << type.name();
        }
        QAction* action = menu.addAction(asMenuText(type.label()), this, [this, toggled] {
            m_analysis.changeSettings({{keys::covering, toggled.join(u',')}});
        });
        action->setCheckable(true);
        action->setChecked(covers(type));
        action->setEnabled(!toggled.isEmpty());
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Restore the Default"), this, [this] { m_analysis.changeSettings({{keys::covering, {}}}); })
        ->setEnabled(m_analysis.settings().contains(keys::covering));
}

/// The view comes up by itself when tracing begins, but not if two sets are compared to find duplicates.
void CoverageView::followSets() {
    const bool hasSets = m_analysis.sets() != nullptr;
    const bool isTracing = hasSets && !analyses::soughtType(m_analysis.settings()).mergesClusters();
    m_switch->setVisible(hasSets);
    if (std::exchange(m_isTracing, isTracing) != isTracing || !hasSets) {
        choose(isTracing ? std::optional(Level::High) : std::nullopt);
    }
    recount();
}

void CoverageView::choose(std::optional<Level> level) {
    if (level == m_level) {
        return;
    }
    const bool wasShown = std::exchange(m_level, level).has_value();
    const bool hadKeys = m_zones.list->isAncestorOf(m_zones.list->window()->focusWidget());
    m_views.button(int(level.value_or(Level::Neither)))->setChecked(true);
    if (wasShown != isShown()) {
        for (const bool visible : {false, true}) {
            const Parts& parts = visible == isShown() ? m_own : m_queue;
            std::ranges::for_each(std::array{parts.counts, parts.list, parts.pane},
                                  [&](QWidget* part) { part->setVisible(visible); });
        }
        emit shownChanged(isShown());
    }
    if (hadKeys) {
        (isShown() ? m_requirements : m_queue.list)->setFocus();
    }
    m_coverage.reset();
    relist();
    recount();
}

void CoverageView::recount() {
    m_counting.cancel();
    const analyses::SharedSets sets = m_analysis.sets();
    const bool isCurrent = m_coverage && m_coverage->sets() == sets && m_coverage->review() == m_analysis.review();
    if (isShown() && sets && !isCurrent) {
        m_counting.start(
            {},
            [sets, review = m_analysis.review()](const Progress&) {
                return freedElsewhere(std::make_shared<const analyses::Coverage>(sets, review));
            },
            [this](analyses::SharedCoverage coverage) { showCoverage(std::move(coverage)); });
    }
}

void CoverageView::showCoverage(analyses::SharedCoverage coverage) {
    m_coverage = std::move(coverage);
    m_counts->present(*m_coverage, m_level.value_or(Level::High));
    if (m_rows && m_rows->coverage()->sets() == m_coverage->sets()) {
        m_rows = std::make_shared<const analyses::CoverageRows>(*m_rows, m_coverage);
        m_requirements->refreshRows(m_rows);
        showCurrent();
    } else {
        relist();
    }
    showWanted();
}

void CoverageView::relist() {
    m_rows = m_coverage && m_level
                 ? std::make_shared<const analyses::CoverageRows>(m_coverage, *m_level, m_counts->chosen())
                 : nullptr;
    const QString problem = m_rows ? m_coverage->sets()->problem() : Tr::tr("There is no result yet.");
    m_requirements->setEmptyText(problem.isEmpty() ? Tr::tr("No requirement is in this state.") : problem);
    m_requirements->setRows(m_rows);
}

void CoverageView::showCurrent() {
    const auto rows = m_requirements->rowsAs<analyses::CoverageRows>();
    const auto row = rows ? m_requirements->currentRow() : std::nullopt;
    if (row) {
        const requirements::ItemSet& items = rows->coverage()->items();
        m_alone->present(items.label(rows->at(*row)), items[rows->at(*row)]);
        m_candidates->present(rows->coverage(), rows->at(*row));
    } else {
        m_alone->present({}, {});
        m_candidates->present(nullptr, {});
    }
    m_excuses->present();
}

bool CoverageView::reveal(const store::Subject& subject) {
    const analyses::SharedSets sets = m_analysis.sets();
    const bool isExcuse = analyses::isExcuse(subject);
    const analyses::Ends ends = analyses::endsOf(subject);
    const auto pair = sets && (isShown() || isExcuse) ? analyses::pairIn(*sets->items(), ends) : std::nullopt;
    const Level first = pair ? sets->levels()[position(pair->from)] : Level::Neither;
    if (!pair || first == Level::Neither || (!isExcuse && sets->levels()[position(pair->to)] != otherLevel(first))) {
        choose(isExcuse ? m_level : std::nullopt);
        return isExcuse;
    }
    choose(isExcuse ? first : m_level);
    m_wanted = first == m_level ? ends : ends.swapped();
    if (!m_counting.isRunning()) {
        showWanted();
    }
    return true;
}

void CoverageView::showWanted() {
    const std::optional<analyses::Ends> ends = std::exchange(m_wanted, {});
    const auto pair = ends && m_coverage ? analyses::pairIn(m_coverage->items(), *ends) : std::nullopt;
    if (!pair || m_coverage->items().isRemoved(pair->from)) {
        return;
    }
    if (const quint64 row = m_coverage->items().identity(pair->from); !m_requirements->select(row)) {
        m_counts->chooseAll();
        m_requirements->clearFilter();
        if (!m_requirements->select(row)) {
            m_requirements->setRows(m_rows, row);
            return;
        }
    }
    if (pair->from != pair->to) {
        m_candidates->reveal(pair->to);
    }
}

const std::optional<analyses::Ends>& CoverageView::shownPair() const {
    return m_pairPane->shownPair();
}

QStringList CoverageView::commandLine() const {
    const QString name = m_level == Level::Low ? "reverse-coverage" : "coverage";
    return {"export", name, "--project", m_analysis.workspace().state().path, "--out", name + ".csv"};
}

} // namespace lw::views

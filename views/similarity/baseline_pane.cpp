#include "views/similarity/baseline_pane.h"

#include "core/analyses/requirements/review/attributes.h"
#include "views/requirements/item_text.h"
#include "views/widgets/difference_view.h"
#include "views/widgets/parts.h"

namespace lw::views {

BaselinePane::BaselinePane(Workspace& workspace, ResultTable& table)
    : m_workspace(workspace), m_table(table), m_since(new QComboBox), m_summary(plainLabel()),
      m_heading(headingLabel({})), m_difference(new DifferenceView), m_item(new ItemText(Tr::tr("Changed item"))),
      m_finding(workspace.jobs(), Jobs::Lane::Quick), m_comparing(workspace.jobs(), Jobs::Lane::Quick) {
    m_since->setObjectName("since");
    m_since->setAccessibleName(Tr::tr("Changes since"));
    m_since->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_summary->setObjectName("changeSummary");
    m_heading->setObjectName("changeHeading");
    QVBoxLayout* column =
        columnOf({headingLabel(m_since->accessibleName()), m_since, m_summary, m_heading, m_difference, m_item});
    column->setStretchFactor(m_difference, 1);
    column->setStretchFactor(m_item, 1);
    setLayout(column);

    connect(m_since, &QComboBox::activated, this, &BaselinePane::findChanges);
    connect(&table, &ResultTable::selectionChanged, this, &BaselinePane::followTable);
    connect(&workspace, &Workspace::opened, this, [this] {
        m_byDefault.reset();
        listBaselines();
    });
    connect(&workspace, &Workspace::changed, this, [this](const store::ProjectState& before) {
        const auto watchOf = [](const store::ProjectState& state) {
            return analyses::Watch::of(state.settings.value(analyses::requirementsName));
        };
        if (before.items != m_workspace.state().items || watchOf(before) != watchOf(m_workspace.state())) {
            listBaselines();
        }
    });
}

void BaselinePane::listBaselines() {
    const store::ItemStore& store = *m_workspace.state().items;
    const std::optional<QString> byDefault = analyses::baselineBeforeLastUpdate(store);
    const QString shown = std::exchange(m_byDefault, byDefault) == byDefault ? m_since->currentData().toString()
                                                                             : QString(analyses::lastUpdates);
    m_since->clear();
    m_since->addItem(Tr::tr("Before each source's last update"), QString(analyses::lastUpdates));
    const std::vector<store::Baseline>& all = store.baselines().all();
    if (!all.empty() && (all.front().isUpdate || byDefault == QString())) {
        m_since->addItem(Tr::tr("Before the first baseline"), QString());
    }
    for (const store::Baseline& baseline : all) {
        m_since->addItem(Tr::tr("%1 · %2").arg(baseline.title(), timeText(baseline.time)), baseline.id);
    }
    m_since->setCurrentIndex(std::max(0, m_since->findData(shown)));
    findChanges();
}

void BaselinePane::findChanges() {
    using Found = std::shared_ptr<const analyses::BaselineChangeRows>;
    m_finding.start(
        {},
        [state = m_workspace.state(), since = m_since->currentData().toString(),
         isUpdated = m_byDefault.has_value()](const Progress&) {
            return isUpdated ? std::make_shared<const analyses::BaselineChangeRows>(state, since) : Found();
        },
        [this](Found rows) {
            if (std::exchange(m_rows, std::move(rows)) != m_rows) {
                m_summary->setText(m_rows ? analyses::summaryOf(m_rows->changes()) : QString());
                emit rowsChanged();
            }
        });
}

void BaselinePane::followTable() {
    const auto rows = m_table.rowsAs<analyses::BaselineChangeRows>();
    const auto row = rows ? m_table.currentRow() : std::nullopt;
    if (!row) {
        m_comparing.cancel();
        m_heading->clear();
        m_difference->present({}, {});
        m_item->present({}, {});
        return;
    }
    const analyses::Change& change = rows->changes()[*row];
    m_heading->setText(change.kind == analyses::Change::Kind::Changed
                           ? Tr::tr("%1: %2 changed").arg(change.label, change.attribute)
                           : Tr::tr("%1: %2").arg(change.label, analyses::labelOf(change.kind)));
    const store::StoredItem* stored = m_workspace.state().items->find(change.key);
    m_item->present(change.label, stored ? stored->item : requirements::Item());
    m_comparing.start(
        {}, [change](const Progress&) { return differenceOf(change.before, change.after); },
        [this](const TextDifference& difference) { m_difference->present({}, difference); });
}

QStringList BaselinePane::commandLine() const {
    const store::ProjectState& state = m_workspace.state();
    if (m_since->currentData().toString() == analyses::lastUpdates) {
        return {"export", "baseline-changes", "--project", state.path, "--out", "changes.csv"};
    }
    const qsizetype place = state.items->baselines().placeOf(m_since->currentData().toString());
    return {"export",  "baseline-changes",         "--project", state.path,
            "--since", QString::number(place + 1), "--out",     "changes.csv"};
}

} // namespace lw::views

#include "views/requirements/baseline_dialog.h"

#include "core/analyses/requirements/baselines/baseline_changes.h"
#include "core/analyses/requirements/review/attributes.h"
#include "views/widgets/parts.h"

#include <QHeaderView>
#include <QPushButton>

namespace lw::views {

BaselineDialog::BaselineDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_baselines(new QTableWidget), m_attributes(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Baselines"));
    listBaselines();
    listAttributes();
    QDialogButtonBox* buttons = dialogButtons(*this);
    buttons->button(QDialogButtonBox::Ok)->setEnabled(workspace.isWritable());
    setLayout(padded(
        columnOf({headingLabel(Tr::tr("Baselines")),
                  mutedLabel(Tr::tr("Each import is a baseline. Type in the first column to name one.")), m_baselines,
                  headingLabel(m_attributes->accessibleName()),
                  mutedLabel(Tr::tr(
                      "A trace link becomes suspect when the wording or a ticked attribute of either end changes.")),
                  m_attributes, buttons})));
    resize((QSize(58, 32) * fontMetrics().height()).boundedTo(parent->window()->size() * 0.95));
}

void BaselineDialog::listBaselines() {
    const QStringList titles{Tr::tr("Name"),  Tr::tr("File"),  Tr::tr("Imported"), Tr::tr("By"),
                             Tr::tr("Items"), Tr::tr("Links"), Tr::tr("Complete"), Tr::tr("Checksum")};
    m_baselines->setObjectName("baselineList");
    m_baselines->setAccessibleName(Tr::tr("Baselines"));
    m_baselines->setColumnCount(int(titles.size()));
    m_baselines->setHorizontalHeaderLabels(titles);
    m_baselines->setTabKeyNavigation(false);
    m_baselines->setWordWrap(false);
    for (const store::Baseline& each : m_workspace.state().items->baselines().all()) {
        const int row = m_baselines->rowCount();
        m_baselines->insertRow(row);
        const QStringList texts{each.name,
                                each.file,
                                timeText(each.time),
                                each.author,
                                countText(each.itemCount),
                                countText(each.linkCount),
                                each.isComplete ? Tr::tr("yes") : Tr::tr("no"),
                                each.checksum};
        for (int column = 0; column < texts.size(); ++column) {
            auto* cell = new QTableWidgetItem(texts[column]);
            cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, column == 0));
            cell->setToolTip(asToolTip(texts[column]));
            cell->setData(Qt::UserRole, each.id);
            m_baselines->setItem(row, column, cell);
        }
    }
    for (int column = 1; column + 1 < titles.size(); ++column) {
        m_baselines->resizeColumnToContents(column);
    }
    m_baselines->setColumnWidth(0, 10 * fontMetrics().height());
    m_baselines->horizontalHeader()->setStretchLastSection(true);
    m_baselines->setCurrentCell(m_baselines->rowCount() - 1, 0);
}

void BaselineDialog::listAttributes() {
    const store::ProjectState& state = m_workspace.state();
    const analyses::Watch watch = analyses::Watch::of(state.settings.value(analyses::requirementsName));
    const requirements::ItemSet& items = *state.items->live();
    QStringList names = items.fieldNames() + watch.watched + watch.ignored;
    if (std::ranges::any_of(items.all(), [](const requirements::Item& item) { return !item.components.isEmpty(); })) {
        names.prepend(keys::component);
    }
    names.removeAll(requirements::ownFields::removed);
    names.removeDuplicates();
    std::ranges::stable_partition(names, std::not_fn(analyses::isBookkeeping));
    m_attributes->setObjectName("watchedAttributes");
    m_attributes->setAccessibleName(Tr::tr("Attributes that make a link suspect"));
    for (const QString& name : std::as_const(names)) {
        (new QListWidgetItem(name, m_attributes))->setCheckState(watch.watches(name) ? Qt::Checked : Qt::Unchecked);
    }
}

void BaselineDialog::accept() {
    // Leaving a name that is being typed commits it.
    m_attributes->setFocus();
    QHash<QString, QString> names;
    for (int row = 0; row < m_baselines->rowCount(); ++row) {
        names.insert(m_baselines->item(row, 0)->data(Qt::UserRole).toString(), m_baselines->item(row, 0)->text());
    }
    QStringList watched;
    QStringList ignored;
    for (int row = 0; row < m_attributes->count(); ++row) {
        const QString name = m_attributes->item(row)->text();
        if (const bool isTicked = m_attributes->item(row)->checkState() == Qt::Checked;
            isTicked == analyses::isBookkeeping(name)) {
            (isTicked ? watched : ignored) << name;
        }
    }
    const auto settingOf = [](const QStringList& list) { return list.isEmpty() ? QVariant() : QVariant(list); };
    m_workspace.perform(
        Tr::tr("Change Baselines"),
        store::inSequence({analyses::nameBaselines(names),
                           store::changeSettings(analyses::requirementsName, {{keys::watch, settingOf(watched)},
                                                                              {keys::ignore, settingOf(ignored)}})}));
    QDialog::accept();
}

} // namespace lw::views

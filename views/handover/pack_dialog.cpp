#include "views/handover/pack_dialog.h"

#include "views/handover/dialog_frame.h"
#include "views/widgets/parts.h"

#include <QHeaderView>

namespace lw::views {
namespace {

QTreeWidgetItem* groupIn(QTreeWidget* tree, const QString& title) {
    auto* group = new QTreeWidgetItem(tree, {title});
    QFont bold = tree->font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
    return group;
}

QString sizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

PackDialog::PackDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_state(workspace.state()), m_contents(new QTreeWidget),
      m_withSnomed(new QCheckBox(Tr::tr("Include SNOMED CT files and terms (the recipient must have a licence)"))),
      m_summary(plainLabel()), m_planning(workspace.jobs(), Jobs::Lane::Long) {
    m_contents->setAccessibleName(Tr::tr("Contents"));
    m_contents->setHeaderLabels({Tr::tr("File"), Tr::tr("Size"), Tr::tr("What it is"), Tr::tr("Copied from")});
    m_contents->setTextElideMode(Qt::ElideMiddle);
    m_contents->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    m_contents->setRootIsDecorated(false);
    m_contents->setItemsExpandable(false);
    m_contents->setSelectionMode(QAbstractItemView::NoSelection);
    m_withSnomed->setObjectName("withSnomed");
    m_summary->setObjectName("summary");
    QLabel* about = plainLabel(Tr::tr("A pack is one zip file with the project and its inputs, which Linkwright opens "
                                      "on any computer. Passwords are left out."));
    m_confirm = frameDialog(*this, Tr::tr("Pack Project"), {about, m_contents, m_withSnomed, m_summary},
                            Tr::tr("Pack…"), {64, 30});
    m_withSnomed->hide();
    connect(m_withSnomed, &QCheckBox::toggled, this, &PackDialog::makePlan);
    makePlan();
}

void PackDialog::makePlan() {
    m_confirm->setEnabled(false);
    setLine(m_summary, Tr::tr("Reading…"));
    m_planning.start(
        Tr::tr("Reading"),
        [state = m_state, withSnomed = m_withSnomed->isChecked()](const Progress& progress) {
            return handover::planPack(state, withSnomed, progress);
        },
        [this](handover::PackPlan plan) { present(std::move(plan)); },
        [this](const Outcome& outcome) {
            setLine(m_summary, outcome.error ? outcome.error->message() : Tr::tr("Reading was cancelled."),
                    Mark::Rejected);
        });
}

void PackDialog::present(handover::PackPlan plan) {
    m_plan = std::move(plan);
    m_contents->clear();
    QHash<QString, QTreeWidgetItem*> groups;
    qint64 bytes = 0;
    qint64 files = 0;
    for (const handover::PackEntry& entry : m_plan.entries) {
        const bool isPacked = !entry.files.empty();
        const QString title = !isPacked                ? Tr::tr("Left out. %1").arg(entry.remark)
                              : entry.remark.isEmpty() ? Tr::tr("In the pack")
                                                       : entry.remark;
        QTreeWidgetItem*& group = groups[title];
        group = group ? group : groupIn(m_contents, title);
        auto* row =
            new QTreeWidgetItem(group, {entry.name, isPacked ? sizeText(entry.bytes) : QString(), entry.purpose});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setText(3, entry.origin);
        row->setToolTip(3, asToolTip(entry.origin));
        row->setToolTip(0, asToolTip(entry.name));
        row->setToolTip(2, asToolTip(entry.purpose));
        bytes += entry.bytes;
        files += std::ssize(entry.files);
    }
    m_contents->resizeColumnToContents(0);
    m_contents->setColumnWidth(0, std::min(m_contents->columnWidth(0) + spacing::large, width() * 2 / 5));
    m_contents->resizeColumnToContents(1);
    m_contents->resizeColumnToContents(2);
    m_withSnomed->setVisible(m_plan.withSnomed || m_plan.withholdsSnomed);
    const QString total =
        Tr::plural("The pack holds %Ln {file|files}, %1 before compression.", files).arg(sizeText(bytes));
    setLine(m_summary, (m_plan.notes + QStringList{total}).join(u'\n'));
    m_confirm->setEnabled(true);
    m_confirm->setFocus();
}

} // namespace lw::views

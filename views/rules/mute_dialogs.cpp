#include "views/rules/mute_dialogs.h"

#include "core/base/tr.h"
#include "core/store/decision_edits.h"
#include "views/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace lw::views {

std::vector<analyses::Mute> mutesOf(const Workspace& workspace, analyses::RecordSource source) {
    std::vector<analyses::Mute> mutes = analyses::Mutes(*workspace.state().history).all();
    std::erase_if(mutes, [&](const analyses::Mute& mute) { return mute.cause().source != source; });
    return mutes;
}

MuteDialog::MuteDialog(Workspace& workspace, analyses::SharedCheck check, analyses::Cause cause, bool prefersAllRules,
                       QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_check(std::move(check)), m_cause(std::move(cause)),
      m_scope(new QComboBox), m_reason(new QLineEdit), m_effect(mutedLabel()), m_problem(plainLabel()),
      m_counting(workspace.jobs(), Jobs::Lane::Quick) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Mute a Cause"));
    m_scope->setObjectName("muteScope");
    m_scope->setAccessibleName(Tr::tr("For"));
    m_scope->addItem(Tr::tr("The rule %1").arg(m_cause.rule), m_cause.rule);
    if (!m_cause.value.isEmpty()) {
        m_scope->addItem(Tr::tr("All rules"), QString());
        m_scope->setCurrentIndex(prefersAllRules ? 1 : 0);
    }
    m_reason->setObjectName("muteReason");
    m_reason->setAccessibleName(Tr::tr("Reason"));
    m_reason->setPlaceholderText(Tr::tr("Why these findings do not count"));
    m_effect->setObjectName("muteEffect");
    m_problem->setObjectName("problem");
    m_problem->hide();
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(m_reason->accessibleName(), m_reason);
    form->addRow(m_scope->accessibleName(), m_scope);
    setLayout(padded(columnOf({headingLabel(Tr::tr("Dismiss the findings in which %1").arg(m_cause.label())),
                               widgetOf(form), m_effect, m_problem, nullptr, dialogButtons(*this, Tr::tr("Mute"))})));
    connect(m_scope, &QComboBox::currentIndexChanged, this, &MuteDialog::count);
    resize(70 * fontMetrics().averageCharWidth(), 12 * fontMetrics().height());
    m_reason->setFocus();
    count();
}

analyses::Cause MuteDialog::chosen() const {
    analyses::Cause cause = m_cause;
    cause.rule = m_scope->currentData().toString();
    return cause;
}

void MuteDialog::count() {
    m_counting.start(
        {},
        [check = m_check, cause = chosen()](const Progress&) {
            const analyses::Mutes trial({{std::make_shared<const store::Decision>(muting(cause, "?"))}});
            return std::ranges::count_if(check->findings, [&](const auto& each) { return trial.on(each) != nullptr; });
        },
        [this](qint64 findings) {
            setLine(m_effect,
                    Tr::plural("This applies to %Ln {finding|findings} now, and to those that later data or a "
                               "feed brings. A finding that you have confirmed stays confirmed.",
                               findings));
        });
}

void MuteDialog::accept() {
    const Outcome outcome = attempt([this] {
        m_workspace.perform(Tr::tr("Mute %1").arg(m_cause.label()),
                            store::recordDecisions({muting(chosen(), m_reason->text())}));
    });
    if (outcome.error) {
        setLine(m_problem, outcome.error->message(), Mark::Rejected);
    } else {
        QDialog::accept();
    }
}

MuteListDialog::MuteListDialog(Workspace& workspace, analyses::RecordSource source, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_source(source), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Muted Causes"));
    m_list->setObjectName("mutes");
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({Tr::tr("Cause"), Tr::tr("For"), Tr::tr("Muted by"), Tr::tr("When"), Tr::tr("Reason")});
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_unmute = buttons->addButton(Tr::tr("Unmute"), QDialogButtonBox::ActionRole);
    m_unmute->setObjectName("unmute");
    m_unmute->setAutoDefault(false);
    setLayout(padded(columnOf({m_list, buttons})));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_unmute, &QPushButton::clicked, this, [this] {
        m_workspace.perform(Tr::tr("Unmute"), analyses::unmute(mapped(m_list->selectedItems(), [](const auto* item) {
                                return store::Subject{analyses::rulesName, item->data(0, Qt::UserRole).toString()};
                            })));
    });
    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_unmute->setEnabled(m_workspace.isWritable() && !m_list->selectedItems().isEmpty()); });
    connect(&workspace, &Workspace::changed, this, &MuteListDialog::present);
    resize(110 * fontMetrics().averageCharWidth(), 20 * fontMetrics().height());
    present();
}

void MuteListDialog::present() {
    m_list->clear();
    m_unmute->setEnabled(false);
    for (const analyses::Mute& mute : mutesOf(m_workspace, m_source)) {
        const store::Decision& entry = *mute.entry;
        auto* item = new QTreeWidgetItem({analyses::causeLabel(entry.judgement.detail),
                                          analyses::scopeLabel(entry.judgement.detail), entry.author,
                                          timeText(entry.time), mute.reason()});
        item->setData(0, Qt::UserRole, entry.subject.key);
        m_list->addTopLevelItem(item);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

} // namespace lw::views

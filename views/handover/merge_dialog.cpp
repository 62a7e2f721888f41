#include "views/handover/merge_dialog.h"

#include "views/handover/dialog_frame.h"
#include "views/handover/disagreement_rows.h"
#include "views/widgets/parts.h"

#include <QShortcut>
#include <QSplitter>
#include <QTextBlock>

namespace lw::views {
namespace {

using handover::Disagreement;
using handover::Keep;

QTextEdit* readOnlyText(const QString& name) {
    auto* text = new QTextEdit;
    text->setReadOnly(true);
    text->setAccessibleName(name);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    text->setMinimumHeight(4 * text->fontMetrics().height());
    return text;
}

/// Shows the text with the lines marked that the other lacks, and goes to the first of those.
void showAgainst(QTextEdit* view, const QString& text, const QString& other) {
    view->setPlainText(text);
    const QStringList lines = other.split(u'\n');
    const QSet<QString> shared(lines.begin(), lines.end());
    QList<QTextEdit::ExtraSelection> marks;
    for (QTextBlock block = view->document()->begin(); block.isValid(); block = block.next()) {
        if (!shared.contains(block.text())) {
            QTextEdit::ExtraSelection& mark = marks.emplace_back();
            mark.cursor = QTextCursor(block);
            mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            mark.format.setBackground(tint(markColor(Mark::Suspect), 0.25));
        }
    }
    if (marks.size() == view->document()->blockCount()) {
        marks.clear();
    }
    view->setExtraSelections(marks);
    if (!marks.isEmpty()) {
        view->setTextCursor(QTextCursor(marks.first().cursor.block()));
        view->ensureCursorVisible();
    }
}

} // namespace

MergeDialog::MergeDialog(Workspace& workspace, const QString& path, QWidget* parent)
    : QDialog(parent), m_summary(plainLabel(Tr::tr("Reading…"))), m_left(plainLabel()), m_subject(plainLabel()),
      m_table(new ResultTable(workspace.jobs(), Tr::tr("Disagreements"))),
      m_reading(workspace.jobs(), Jobs::Lane::Long) {
    m_summary->setObjectName("summary");
    m_left->setObjectName("left");
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    m_parts = {readOnlyText(Tr::tr("First item")), readOnlyText(Tr::tr("Second item"))};
    QVBoxLayout* sides = columnOf({m_subject, widgetOf(rowOf({m_parts[0], m_parts[1]})),
                                   widgetOf(rowOf({sideOf(Keep::Mine), sideOf(Keep::Theirs)})), reasonRow()});
    sides->setStretch(1, 2);
    sides->setStretch(2, 2);
    splitter->addWidget(widgetOf(sides));
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({1000, 2000});
    m_settling = splitter;
    m_confirm = frameDialog(*this, Tr::tr("Merge a Copy"),
                            {headingLabel(QFileInfo(path).fileName()), m_summary, m_settling, m_left}, Tr::tr("Merge"),
                            {32, 0});
    m_settling->hide();
    m_left->hide();
    m_confirm->setEnabled(false);
    layout()->activate();
    resize(width(), layout()->totalHeightForWidth(width()));
    connect(m_table, &ResultTable::selectionChanged, this, &MergeDialog::showCurrent);

    m_reading.start(
        Tr::tr("Reading"),
        [path, mine = workspace.state()](const Progress& progress) {
            const auto theirs = std::make_shared<const handover::OtherCopy>(path, progress);
            return std::pair(theirs, previewMerge(mine, *theirs, progress));
        },
        [this](auto read) { present(read.first, std::move(read.second)); },
        [this](const Outcome& outcome) {
            setLine(m_summary, outcome.error ? outcome.error->message() : Tr::tr("Reading was cancelled."),
                    Mark::Rejected);
            resize(width(), layout()->totalHeightForWidth(width()));
        });
}

QWidget* MergeDialog::sideOf(Keep side) {
    QTextEdit* text = m_texts.at(std::size_t(side)) = readOnlyText(sideLabel(side));
    QVBoxLayout* column = columnOf({headingLabel(sideLabel(side)), text, buttonFor(side)});
    column->setStretchFactor(text, 1);
    return widgetOf(column);
}

QPushButton* MergeDialog::buttonFor(Keep side) {
    const auto at = std::size_t(side);
    const std::array labels{Tr::tr("Keep Mine (M)"), Tr::tr("Take Theirs (T)"), Tr::tr("Leave Disputed (D)")};
    auto* keep = m_keep.at(at) = new QPushButton(labels.at(at));
    keep->setObjectName(std::array{"keepMine", "takeTheirs", "leaveDisputed"}.at(at));
    keep->setAutoDefault(false);
    connect(keep, &QPushButton::clicked, this, [this, side] { choose(side); });
    auto* key = new QAction(this);
    key->setShortcut(std::array{Qt::Key_M, Qt::Key_T, Qt::Key_D}.at(at));
    key->setAutoRepeat(false);
    addAction(key);
    connect(key, &QAction::triggered, keep, &QPushButton::click);
    return keep;
}

QWidget* MergeDialog::reasonRow() {
    m_reason = new QLineEdit;
    m_reason->setObjectName("reason");
    m_reason->setAccessibleName(Tr::tr("Reason"));
    m_reason->setPlaceholderText(Tr::tr("Your reason (N), which is added to the decision's note"));
    connect(m_reason, &QLineEdit::textEdited, this, &MergeDialog::keepReason);
    auto* start = new QShortcut(Qt::Key_N, this);
    connect(start, &QShortcut::activated, m_reason, qOverload<>(&QWidget::setFocus));
    // These keys would otherwise close the dialog.
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape}) {
        auto* leave = new QShortcut(key, m_reason);
        leave->setContext(Qt::WidgetShortcut);
        connect(leave, &QShortcut::activated, m_table, qOverload<>(&QWidget::setFocus));
    }
    QPushButton* dispute = buttonFor(Keep::Disputed);
    dispute->setToolTip(
        Tr::tr("The pair gets neither verdict, and is listed as disputed until somebody decides again."));
    return widgetOf(rowOf({m_reason, dispute}));
}

void MergeDialog::keepReason(const QString& reason) {
    for (const quint32 row : m_table->selectedRows()) {
        if (const Disagreement& each = (*m_disagreements)[row]; each.kind == Disagreement::Kind::Decision) {
            m_reasons.insert(each.id, reason.trimmed());
        }
    }
    refreshRows();
}

void MergeDialog::refreshRows() {
    m_table->refreshRows(std::make_shared<DisagreementRows>(m_disagreements, m_choices, m_reasons));
}

void MergeDialog::present(const handover::SharedCopy& theirs, handover::MergePreview preview) {
    m_theirs = theirs;
    m_disagreements = std::make_shared<const std::vector<Disagreement>>(std::move(preview.disagreements));
    setLine(m_summary, preview.lines.join(u'\n'));
    if (m_disagreements->empty()) {
        setLine(m_left, preview.changesNothing ? QString() : Tr::tr("There are no disagreements."));
        m_confirm->setEnabled(!preview.changesNothing);
        m_confirm->setFocus();
        layout()->activate();
        resize(width(), layout()->totalHeightForWidth(width()));
        return;
    }
    m_settling->show();
    const QWidget* window = parentWidget()->window();
    QRect place({}, (QSize(66, 46) * fontMetrics().height()).boundedTo(window->size() * 0.95));
    place.moveCenter(window->geometry().center());
    setGeometry(place);
    m_table->setRows(std::make_shared<DisagreementRows>(m_disagreements, m_choices, m_reasons));
    m_table->setFocus();
    describeChoices();
}

void MergeDialog::choose(Keep side) {
    for (const quint32 row : m_table->selectedRows()) {
        if (const Disagreement& each = (*m_disagreements)[row]; side != Keep::Disputed || each.mayStayDisputed) {
            m_choices.insert(each.id, side);
        }
    }
    refreshRows();
    m_table->selectNextOpen();
    m_table->setFocus();
    describeChoices();
}

void MergeDialog::showCurrent() {
    const std::optional<qsizetype> row = m_table->currentRow();
    const Disagreement shown = row ? (*m_disagreements)[*row] : Disagreement();
    setLine(m_subject, shown.parts.isEmpty() ? shown.subject : QString());
    m_parts[0]->parentWidget()->setVisible(!shown.parts.isEmpty());
    for (qsizetype at = 0; QTextEdit * part : m_parts) {
        part->setPlainText(shown.parts.value(at));
        part->setVisible(at++ < shown.parts.size());
    }
    m_reason->setText(m_reasons.value(shown.id));
    m_reason->setEnabled(row && shown.kind == Disagreement::Kind::Decision);
    showAgainst(m_texts[0], shown.mine, shown.theirs);
    showAgainst(m_texts[1], shown.theirs, shown.mine);
    for (QPushButton* keep : m_keep) {
        keep->setEnabled(m_table->selectedCount() > 0);
    }
    const auto isOfPair = [this](quint32 each) { return (*m_disagreements)[each].mayStayDisputed; };
    m_keep.back()->setEnabled(std::ranges::any_of(m_table->selectedRows(), isOfPair));
}

void MergeDialog::describeChoices() {
    const qsizetype all = std::ssize(*m_disagreements);
    const qsizetype left = all - m_choices.size();
    setLine(m_left, left == 0 ? Tr::tr("Every disagreement is settled. Undo takes the whole merge back.")
                              : Tr::plural("%Ln {disagreement is|disagreements are} left to settle, out of %1. Select "
                                           "several to settle them at once.",
                                           left)
                                    .arg(countText(all)));
    m_confirm->setEnabled(left == 0);
}

} // namespace lw::views

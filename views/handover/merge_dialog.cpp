#include "views/handover/merge_dialog.h"

#include "views/handover/dialog_frame.h"
#include "views/widgets/parts.h"

#include <QSplitter>
#include <QTextBlock>

namespace lw::views {
namespace {

using handover::Disagreement;
using handover::Keep;

QString sideLabel(Keep side) {
    return side == Keep::Mine ? Tr::tr("Mine") : Tr::tr("Theirs");
}

class DisagreementRows : public Rows {
public:
    DisagreementRows(std::shared_ptr<const std::vector<Disagreement>> all, handover::MergeChoices choices)
        : m_all(std::move(all)), m_choices(std::move(choices)) {}

    QList<Column> columns() const override {
        return {{"settled", Tr::tr("Settled"), Column::Kind::Mark},
                {"keep", Tr::tr("Keep")},
                {"kind", Tr::tr("Kind")},
                {"subject", Tr::tr("Subject"), Column::Kind::Long},
                {.key = "mine", .title = sideLabel(Keep::Mine), .kind = Column::Kind::Long, .counterpart = "theirs"},
                {.key = "theirs", .title = sideLabel(Keep::Theirs), .kind = Column::Kind::Long, .counterpart = "mine"}};
    }
    qsizetype count() const override { return std::ssize(*m_all); }
    quint64 identity(qsizetype row) const override { return row; }
    Mark mark(qsizetype row) const override {
        return m_choices.contains((*m_all)[row].id) ? Mark::Accepted : Mark::Open;
    }
    QVariant cell(qsizetype row, int column) const override {
        const Disagreement& each = (*m_all)[row];
        const bool isSettled = m_choices.contains(each.id);
        switch (column) {
        case 0:
            return isSettled ? Tr::tr("Settled") : markLabel(Mark::Open);
        case 1:
            return isSettled ? sideLabel(m_choices[each.id]) : markLabel(Mark::Open);
        case 2:
            return handover::labelOf(each.kind);
        case 3:
            return each.subject;
        default:
            return column == 4 ? handover::excerptsOf(each).first : handover::excerptsOf(each).second;
        }
    }

private:
    std::shared_ptr<const std::vector<Disagreement>> m_all;
    handover::MergeChoices m_choices;
};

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
    QVBoxLayout* sides = columnOf({m_subject, widgetOf(rowOf({sideOf(Keep::Mine), sideOf(Keep::Theirs)}))});
    sides->setStretch(1, 1);
    splitter->addWidget(widgetOf(sides));
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({1000, 1000});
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
    const bool isMine = side == Keep::Mine;
    auto* text = m_texts.at(std::size_t(side)) = new QTextEdit;
    text->setReadOnly(true);
    text->setAccessibleName(sideLabel(side));
    auto* keep = m_keep.at(std::size_t(side)) =
        new QPushButton(isMine ? Tr::tr("Keep Mine (M)") : Tr::tr("Take Theirs (T)"));
    keep->setObjectName(isMine ? "keepMine" : "takeTheirs");
    keep->setAutoDefault(false);
    connect(keep, &QPushButton::clicked, this, [this, side] { choose(side); });
    auto* key = new QAction(this);
    key->setShortcut(isMine ? Qt::Key_M : Qt::Key_T);
    key->setAutoRepeat(false);
    addAction(key);
    connect(key, &QAction::triggered, keep, &QPushButton::click);
    return widgetOf(columnOf({headingLabel(sideLabel(side)), text, keep}));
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
    QRect place({}, (QSize(62, 36) * fontMetrics().height()).boundedTo(window->size() * 0.95));
    place.moveCenter(window->geometry().center());
    setGeometry(place);
    m_table->setRows(std::make_shared<DisagreementRows>(m_disagreements, m_choices));
    m_table->setFocus();
    describeChoices();
}

void MergeDialog::choose(Keep side) {
    for (const quint32 row : m_table->selectedRows()) {
        m_choices.insert((*m_disagreements)[row].id, side);
    }
    m_table->refreshRows(std::make_shared<DisagreementRows>(m_disagreements, m_choices));
    m_table->selectNextOpen();
    m_table->setFocus();
    describeChoices();
}

void MergeDialog::showCurrent() {
    const std::optional<qsizetype> row = m_table->currentRow();
    const Disagreement shown = row ? (*m_disagreements)[*row] : Disagreement();
    m_subject->setText(shown.subject);
    showAgainst(m_texts[0], shown.mine, shown.theirs);
    showAgainst(m_texts[1], shown.theirs, shown.mine);
    for (QPushButton* keep : m_keep) {
        keep->setEnabled(m_table->selectedCount() > 0);
    }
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

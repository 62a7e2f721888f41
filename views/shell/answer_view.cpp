#include "views/shell/answer_view.h"

#include "core/base/tr.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QMessageBox>
#include <QPainter>
#include <QResizeEvent>

namespace lw::views {
namespace {

/// Takes from the front of the sentences as many as fit in about two lines, and at least one.
QString takeSome(QStringList& sentences) {
    constexpr qsizetype mostLetters = 300;
    QString text;
    while (!sentences.isEmpty() && (text.isEmpty() || text.size() + sentences.first().size() < mostLetters)) {
        text += sentences.takeFirst() + u' ';
    }
    return text.left(2 * mostLetters).trimmed();
}

} // namespace

AnswerView::AnswerView()
    : m_headline(headlineLabel()), m_staleness(new QLabel), m_warnings(plainLabel()), m_limits(plainLabel()),
      m_more(textButton("info", {})) {
    m_headline->setObjectName("headline");
    m_warnings->setObjectName("warnings");
    m_limits->setObjectName("limits");
    m_more->setObjectName("moreNotes");
    for (QLabel* label : {m_headline, m_warnings, m_limits}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    m_staleness->setTextFormat(Qt::PlainText);
    m_staleness->setForegroundRole(QPalette::Link);
    // It keeps its room, so that the headline does not wrap anew at every run.
    m_staleness->setFixedWidth(7 * fontMetrics().height());
    m_staleness->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_staleness->setWordWrap(true);

    QToolButton* symbol = iconButton({}, Tr::tr("Warning"));
    symbol->setIcon(markIcon(Mark::Suspect));
    symbol->setAttribute(Qt::WA_TransparentForMouseEvents);
    symbol->setFocusPolicy(Qt::NoFocus);
    QHBoxLayout* warning = rowOf({symbol, m_warnings});
    warning->setStretch(1, 1);
    m_warningRow = widgetOf(warning);
    QHBoxLayout* top = rowOf({m_headline, m_staleness});
    top->setStretch(0, 1);
    QHBoxLayout* below = rowOf({m_limits, m_more});
    below->setStretch(0, 1);
    below->setAlignment(m_more, Qt::AlignRight);
    QVBoxLayout* column = columnOf({widgetOf(top), m_warningRow, widgetOf(below)});
    column->addStretch();
    setLayout(column);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_more, &QToolButton::clicked, this, &AnswerView::showNotes);
    present({});
}

void AnswerView::present(analyses::Answer answer) {
    m_answer = answer;
    m_headline->setText(answer.headline);
    m_warnings->setText(takeSome(answer.warnings));
    m_warningRow->setVisible(!m_warnings->text().isEmpty());
    setLine(m_limits, takeSome(answer.limits));
    const qsizetype others = answer.warnings.size() + answer.limits.size();
    m_more->setText(answer.warnings.isEmpty() ? Tr::plural("%Ln more {note|notes}", others)
                                              : Tr::plural("%Ln more {warning|warnings and notes}", others));
    m_more->setAccessibleName(m_more->text());
    m_more->setVisible(others > 0);
    if (isVisible()) {
        // The rows come first. Until then they report the sizes of their earlier texts, and the view would keep those.
        for (const QLabel* label : {m_headline, m_warnings, m_limits}) {
            label->parentWidget()->layout()->activate();
        }
        layout()->activate();
        setMinimumHeight(std::max(minimumHeight(), layout()->heightForWidth(width())));
    }
    update();
}

void AnswerView::forgetHeight() {
    setMinimumHeight(0);
}

void AnswerView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        setMinimumHeight(std::max(0, layout()->heightForWidth(width())));
    }
}

void AnswerView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_warningRow->isHidden()) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint(markColor(Mark::Suspect), 0.18));
        painter.drawRoundedRect(m_warningRow->geometry(), spacing::small, spacing::small);
    }
}

void AnswerView::showNotes() {
    constexpr qsizetype mostInBox = 12;
    const QStringList all = m_answer.warnings + m_answer.limits;
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Warnings and Notes"), all.mid(0, mostInBox).join("\n\n"),
                                QMessageBox::Close, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(all.size() > mostInBox ? all.join(u'\n') : QString());
    box->open();
}

} // namespace lw::views

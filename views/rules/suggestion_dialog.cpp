#include "views/rules/suggestion_dialog.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

#include <QFontDatabase>
#include <QPushButton>
#include <QScrollArea>

#include <numeric>

namespace lw::views {

SuggestionDialog::SuggestionDialog(Jobs& jobs, const QString& text, const TableSource& tables, QWidget* parent)
    : QDialog(parent), m_status(plainLabel(Tr::tr("Looking through the data…"))), m_list(columnOf({})),
      m_profiling(jobs, Jobs::Lane::Long) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Suggested Rules"));
    m_status->setObjectName("suggestionStatus");
    m_list->setSpacing(spacing::large);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(windowTitle());
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(widgetOf(m_list));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_addAll = buttons->addButton(Tr::tr("Add All"), QDialogButtonBox::ActionRole);
    m_addAll->setObjectName("addAllSuggestions");
    m_addAll->setEnabled(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_addAll, &QPushButton::clicked, this, [this] {
        QList<qsizetype> all(m_suggestions.size());
        std::iota(all.begin(), all.end(), 0);
        add(all);
        accept();
    });
    setLayout(padded(columnOf({m_status, scroller, buttons})));
    resize(110 * fontMetrics().averageCharWidth(), 32 * fontMetrics().height());
    m_profiling.start(
        Tr::tr("Looking through the data"),
        [text, tables](const Progress& progress) {
            return suggestRules(profilesOf(tables(progress.threads()), progress), text);
        },
        [this](const QList<rules::Suggestion>& suggestions) { present(suggestions); },
        [this](const Outcome& outcome) {
            setLine(m_status, outcome.error ? outcome.error->message() : Tr::tr("The search was cancelled."));
        });
}

void SuggestionDialog::present(const QList<rules::Suggestion>& suggestions) {
    m_suggestions = suggestions;
    setLine(m_status, suggestions.isEmpty()
                          ? Tr::tr("The data suggests no further rules.")
                          : Tr::tr("This is what the data shows today. Add the rules that must always hold."));
    for (const rules::Suggestion& suggestion : suggestions) {
        auto* button = new QPushButton(Tr::tr("Add"));
        button->setObjectName(QStringLiteral("addSuggestion%1").arg(m_buttons.size() + 1));
        button->setAccessibleDescription(suggestion.evidence);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, place = m_buttons.size()] { add({place}); });
        m_buttons << button;
        QLabel* text = mutedLabel(suggestion.text);
        text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        QVBoxLayout* words = columnOf({plainLabel(suggestion.evidence), text});
        words->setSpacing(0);
        QHBoxLayout* row = rowOf({widgetOf(words), button});
        row->setStretch(0, 1);
        m_list->addWidget(widgetOf(row));
    }
    m_list->addStretch();
    m_addAll->setEnabled(!suggestions.isEmpty());
}

void SuggestionDialog::add(const QList<qsizetype>& places) {
    QStringList lines;
    for (const qsizetype place : places) {
        if (QPushButton* button = m_buttons[place]; button->isEnabled()) {
            button->setEnabled(false);
            button->setText(Tr::tr("Added"));
            lines << m_suggestions[place].text;
        }
    }
    if (!lines.isEmpty()) {
        emit chosen(lines.join(u'\n'));
    }
}

} // namespace lw::views

#pragma once

#include "views/rules/rules_analysis.h"
#include "views/rules/source_editor.h"
#include "views/widgets/export_choice.h"

class QLabel;
class QTabWidget;

namespace lw::views {

/// The three editors, the ways to start a rule or a pattern and to save a text, and under them the rule at the cursor
/// as a sentence, or what is wrong.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditorPanel(RulesAnalysis& analysis);

    /// Scrolls to the rule, and reads it out.
    void showRule(const QString& id);
    /// Each text as a file.
    QList<ExportChoice> exportChoices() const;

signals:
    /// Esc was pressed in an editor.
    void left();
    /// A form has added a rule or a pattern.
    void grown();

private:
    SourceEditor& editorOf(analyses::RuleText which) const;
    QWidget* makeButtons();
    void showTexts();
    void showRemarks();
    void showSentence();
    void ask(const rules::SourceForm& form, analyses::RuleText grows);
    void save();

    RulesAnalysis& m_analysis;
    QTabWidget* m_pages;
    QLabel* m_sentence;
    /// The text to which a form has just added something.
    std::optional<analyses::RuleText> m_added;
    bool m_marksProblem = false;
    JobSlot m_saving;
};

} // namespace lw::views

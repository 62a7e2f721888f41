#pragma once

#include "views/rules/rules_analysis.h"
#include "views/rules/source_editor.h"
#include "views/widgets/export_choice.h"

class QLabel;

namespace lw::views {

/// The editor of the rules, with the ways to add a rule and to save the text, and under it what the rule at the cursor
/// says, or what is wrong.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditorPanel(RulesAnalysis& analysis);

    /// Scrolls to the rule, and reads it out.
    void showRule(const QString& id);
    /// Returns the text as a file, and as each of INFUSE's three files.
    QList<ExportChoice> exportChoices() const;

signals:
    /// Esc was pressed in the editor.
    void left();
    /// A form has added a rule.
    void grown();

private:
    QWidget* makeButtons();
    void showText();
    void showRemarks();
    void showSentence();
    void save();

    RulesAnalysis& m_analysis;
    SourceEditor* m_editor;
    QLabel* m_sentence;
    /// Whether the next text to arrive has a new rule at its end.
    bool m_awaitsRule = false;
    JobSlot m_saving;
};

} // namespace lw::views

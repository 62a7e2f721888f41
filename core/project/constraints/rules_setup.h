#pragma once

#include "core/constraints/formats/sources.h"
#include "core/project/edit.h"

namespace lw::project {

/// The analysis's name, and the roles of its inputs.
constexpr QLatin1String rulesAnalysis("rules");
constexpr QLatin1String dataRole("data");
constexpr QLatin1String predicateClassRole("predicates");
constexpr QLatin1String matcherClassRole("matchers");
/// The section of the settings that holds the texts.
constexpr QLatin1String ruleTextsSection("rule-texts");

enum class RuleText : quint8 { Rules, Patterns, Functions };
inline constexpr std::array<RuleText, 3> allRuleTexts{RuleText::Rules, RuleText::Patterns, RuleText::Functions};

/// "Rules", "Patterns" or "Functions": also the file's name in messages.
QString labelOf(RuleText which);

/// What is in the three editors. The project keeps it, valid or not.
class RuleTexts {
public:
    RuleTexts() = default;
    explicit RuleTexts(const ProjectState& state) : m_values(state.settings.value(ruleTextsSection)) {}

    QString text(RuleText which) const;
    void setText(RuleText which, const QString& text);
    /// The file that the text was opened from or last saved to, if any.
    QString file(RuleText which) const;
    void setFile(RuleText which, const QString& path);
    bool isEmpty() const;

    /// Changes when the texts are replaced by an edit of the project, and not when they are typed.
    QString edition() const { return m_values.value("edition").toString(); }
    const QVariantMap& values() const { return m_values; }

private:
    QVariantMap m_values;
};

/// Changes the texts as one step of undo.
Edit changeRuleTexts(const std::function<void(RuleTexts&)>& change);

/// Stores texts that were typed over the given edition. Perform it under typingStep(): it joins the last step of undo
/// if that was typing too.
Edit typeRuleTexts(const QMap<RuleText, QString>& typed, const QString& edition);
QString typingStep();

/// Everything that a check depends on.
struct RulesSetup {
    constraints::Sources sources;
    QStringList dataFiles;
    /// On how to read the data and how to check it.
    QVariantMap settings;
    /// Whether the user has agreed to the sources' classes. Until then no child process is started for them.
    bool mayRunJava = false;
};

RulesSetup rulesSetupOf(const RuleTexts& texts, const QList<Input>& inputs, const QVariantMap& settings);

} // namespace lw::project

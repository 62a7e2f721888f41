#pragma once

#include "core/analyses/rules/record_source.h"
#include "core/analyses/vocabulary.h"
#include "core/engines/rules/formats/sources.h"

namespace lw::analyses {

/// The analysis's name, and the roles of its inputs.
constexpr QLatin1String rulesName("rules");
constexpr QLatin1String dataRole("data");
constexpr QLatin1String predicateClassRole("predicates");
constexpr QLatin1String matcherClassRole("matchers");

enum class RuleText : quint8 { Rules, Patterns, Functions };
inline constexpr std::array<RuleText, 3> allRuleTexts{RuleText::Rules, RuleText::Patterns, RuleText::Functions};

/// "Rules", "Patterns" or "Functions": also the file's name in messages.
QString labelOf(RuleText which);

/// What is in the three editors for one source of records. The project keeps it, valid or not.
class RuleTexts {
public:
    RuleTexts() = default;
    /// Until the project has texts for a source of its own data, they are the ones that come with the program.
    explicit RuleTexts(const ProjectState& state, RecordSource source = RecordSource::Files);

    RecordSource source() const { return m_source; }
    /// The section of the settings that holds them.
    QString section() const;
    /// The one that holds the last valid texts, as valuesOf() spells them, for while these are broken.
    QString lastValidSection() const { return section() + "-valid"; }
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
    RecordSource m_source = RecordSource::Files;
    QVariantMap m_values;
};

/// The three texts alone, as settings, and back.
QVariantMap valuesOf(const rules::Sources& sources);
rules::Sources withTexts(rules::Sources sources, const QVariantMap& values);

/// The part of a section's values that another person may have.
QVariantMap sharedTexts(const QVariantMap& values);

/// Whether the project holds texts for any source.
bool hasRuleTexts(const ProjectState& state);

/// Changes the texts as one step of undo.
Edit changeRuleTexts(RecordSource source, const std::function<void(RuleTexts&)>& change);

/// Stores texts that were typed over the given edition. Perform it under typingStep(): it joins the last step of undo
/// if that was typing too.
Edit typeRuleTexts(RecordSource source, const QMap<RuleText, QString>& typed, const QString& edition);
QString typingStep(RecordSource source);

/// Everything that a check depends on.
struct RulesSetup {
    rules::Sources sources;
    QStringList dataFiles;
    /// On how to read the data and how to check it.
    QVariantMap settings;
    /// Whether the user has agreed to the sources' classes. Until then no child process is started for them.
    bool mayRunJava = false;
    RecordSource source = RecordSource::Files;

    bool operator==(const RulesSetup&) const = default;
};

/// The inputs count only if the texts are for files.
RulesSetup rulesSetupOf(const RuleTexts& texts, const QList<Input>& inputs, const QVariantMap& settings);

} // namespace lw::analyses

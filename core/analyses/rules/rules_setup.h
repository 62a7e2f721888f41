#pragma once

#include "core/analyses/rules/record_source.h"
#include "core/analyses/vocabulary.h"
#include "core/engines/rules/formats/sources.h"

namespace lw::analyses {

/// These are the analysis's name and the roles of its inputs.
constexpr QLatin1String rulesName("rules");
constexpr QLatin1String dataRole("data");
constexpr QLatin1String predicateClassRole("predicates");
constexpr QLatin1String matcherClassRole("matchers");

enum class RuleText : quint8 { Rules, Patterns, Functions };
inline constexpr std::array<RuleText, 3> allRuleTexts{RuleText::Rules, RuleText::Patterns, RuleText::Functions};

/// Returns "Rules", "Patterns" or "Functions", which messages also use as the text's file name.
QString labelOf(RuleText which);

/// Holds the contents of the three editors for one source of records. The project keeps them, whether they are valid or
/// not.
class RuleTexts {
public:
    RuleTexts() = default;
    /// Loads the source's texts. A source of the project's own data starts with the texts that come with the program.
    explicit RuleTexts(const ProjectState& state, RecordSource source = RecordSource::Files);

    RecordSource source() const { return m_source; }
    /// Returns the section of the settings that holds the texts.
    QString section() const;
    /// Returns the section that holds the last valid texts, in the form of valuesOf(), for use while the current ones
    /// are broken.
    QString lastValidSection() const { return section() + "-valid"; }
    QString text(RuleText which) const;
    void setText(RuleText which, const QString& text);
    /// Returns the file that the text was opened from or last saved to, if any.
    QString file(RuleText which) const;
    void setFile(RuleText which, const QString& path);
    bool isEmpty() const;

    /// Returns a value that changes when an edit of the project replaces the texts, but not when they are typed.
    QString edition() const { return m_values.value("edition").toString(); }
    const QVariantMap& values() const { return m_values; }

private:
    RecordSource m_source = RecordSource::Files;
    QVariantMap m_values;
};

/// These two convert the three texts, and nothing else, to settings and back.
QVariantMap valuesOf(const rules::Sources& sources);
rules::Sources withTexts(rules::Sources sources, const QVariantMap& values);

/// Returns the part of a section's values that may be shared with another person.
QVariantMap sharedTexts(const QVariantMap& values);

/// Returns whether the project has texts for any source.
bool hasRuleTexts(const ProjectState& state);

/// Returns an edit that changes the texts as one undo step.
Edit changeRuleTexts(RecordSource source, const std::function<void(RuleTexts&)>& change);

/// Returns an edit that stores texts which were typed over the given edition. Perform it under the name typingStep(),
/// so that it joins the last undo step if that was typing too.
Edit typeRuleTexts(RecordSource source, const QMap<RuleText, QString>& typed, const QString& edition);
QString typingStep(RecordSource source);

/// Holds the texts, data files and settings that a check depends on.
struct RulesSetup {
    rules::Sources sources;
    QStringList dataFiles;
    /// These settings say how to read the data and how to check it.
    QVariantMap settings;
    /// This is true if the user has agreed to run the sources' Java classes. Until then no child process is started for
    /// them.
    bool mayRunJava = false;
    RecordSource source = RecordSource::Files;

    bool operator==(const RulesSetup&) const = default;
};

/// Builds the setup for the texts. The inputs are used only if the texts are for files.
RulesSetup rulesSetupOf(const RuleTexts& texts, const QList<Input>& inputs, const QVariantMap& settings);

} // namespace lw::analyses

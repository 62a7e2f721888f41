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

/// Returns the name that messages give to the text in the editor.
QString nameOfRuleText();

/// Holds the text of the rules for one source of records. The project keeps it, whether it is valid or not.
class RuleText {
public:
    RuleText() = default;
    /// Takes the values of a section of the settings. Those of release 0.1 are INFUSE's three files, which are
    /// converted.
    explicit RuleText(QVariantMap values, RecordSource source = RecordSource::Files);
    /// Loads the source's text. A source of the project's own data starts with the text that comes with the program.
    explicit RuleText(const ProjectState& state, RecordSource source = RecordSource::Files);

    RecordSource source() const { return m_source; }
    /// Returns the section of the settings that holds the text.
    QString section() const;
    /// Returns the section that holds the last valid text, in the form of valuesOf(), for use while the current one is
    /// broken.
    QString lastValidSection() const { return section() + "-valid"; }
    /// Stored XML that cannot be converted stands at the end of the text as it is.
    const QString& text() const { return m_text; }
    void setText(const QString& text);
    /// Returns the text to compile. Until stored XML that cannot be converted is edited, it returns the stored files,
    /// so that their own error is reported and they can be exported.
    rules::Sources sources() const;
    /// Returns the file that the text was opened from or last saved to, if any.
    QString file() const { return m_values.value("file").toString(); }
    void setFile(const QString& path) { m_values.insert("file", path); }

    /// Returns a value that changes when an edit of the project replaces the text, but not when it is typed.
    QString edition() const { return m_values.value("edition").toString(); }
    const QVariantMap& values() const { return m_values; }

private:
    RecordSource m_source = RecordSource::Files;
    QVariantMap m_values;
    QString m_text;
    bool m_hasBrokenXml = false;
};

/// These two convert the text, and nothing else, to settings and back.
QVariantMap valuesOf(const rules::Sources& sources);
rules::Sources withText(rules::Sources sources, const QVariantMap& values);

/// Returns the part of a section's values that may be shared with another person.
QVariantMap sharedTexts(const QVariantMap& values);

/// Returns whether the project has texts for any source.
bool hasRuleTexts(const ProjectState& state);

/// Returns an edit that changes the text as one undo step.
Edit changeRuleText(RecordSource source, const std::function<void(RuleText&)>& change);

/// Returns an edit that stores a text which was typed over the given edition. Perform it under the name typingStep(),
/// so that it joins the last undo step if that was typing too.
Edit typeRuleText(RecordSource source, const QString& typed, const QString& edition);
QString typingStep(RecordSource source);

/// Holds the text, data files and settings that a check depends on.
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

/// Builds the setup for the text. The inputs are used only if the text is for files.
RulesSetup rulesSetupOf(const RuleText& text, const QList<Input>& inputs, const QVariantMap& settings);

} // namespace lw::analyses

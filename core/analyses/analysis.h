#pragma once

#include "core/analyses/decision_policy.h"
#include "core/analyses/merging.h"
#include "core/base/parameter.h"
#include "core/io/file_type.h"
#include "core/io/table_writer.h"

namespace lw::analyses {

/// What an input can be to an analysis.
struct Role {
    QString key;
    QString label;
    /// The endings of its files, separated by spaces. Without any, it is a folder.
    QString suffixes;
    bool several = false;
    /// Few users need an advanced role, so the window lists it apart.
    bool isAdvanced = false;

    bool operator==(const Role&) const = default;
};

/// A file that can be written from a result, by the window's Export menu and by the command `export`.
struct Export {
    /// The name on the command line, and the file name that the window suggests. No two analyses share one.
    QString name;
    QString label;
    QList<io::FileType> types;
    /// It is empty while there is nothing to write. The result must outlive it. Throws Error.
    std::function<void(const QString& path, const Where&, const Progress&)> write;
    /// What the reader should know about the file, and why it lacks some results, in a sentence each.
    QStringList notes;
    QStringList gaps;
    /// Whether it writes only the rows that pass the filter. No other export may be given one.
    bool takesFilter = false;

    QStringList suffixes() const { return mapped(types, &io::FileType::suffixes); }
    Export onlyIf(bool isAvailable) const {
        return {name, label, types, isAvailable ? write : nullptr, notes, gaps, takesFilter};
    }
};

/// Returns the export of a table, which is made only when it is written. A filter names the table's own columns.
Export tableExport(const QString& name, const QString& label, std::function<io::TableView(const Progress&)> table);
/// Returns the export of a table that stands for a list of the window, and applies the filter as that list does.
Export listExport(const QString& name, const QString& label,
                  std::function<io::TableView(const Where&, const Progress&)> table);

/// What a result comes to, in sentences for the top of a tab and the start of a command's output.
struct Answer {
    QString headline;
    /// Each of these says why the headline cannot be trusted as it stands.
    QStringList warnings;
    /// Each of these says what was left out, assumed or not examined.
    QStringList limits;
};

/// What a run gives under the decisions of one moment. It is immutable once it is shared.
class Result {
public:
    virtual ~Result() = default;

    /// It may take as long as a walk through all the rows.
    virtual Answer answer() const = 0;
    virtual ReviewCounts counts() const = 0;
    virtual QList<Export> exports() const = 0;
    virtual Chapter chapter(const Brief& brief) const = 0;
};

using SharedResult = std::shared_ptr<const Result>;

/// An analysis's inputs and settings.
struct Setup {
    QList<Input> inputs;
    QVariantMap settings;
};

/// What one run takes in place of the project's own. Its inputs replace those that have their roles.
struct Overrides : Setup {
    /// Whether the user has agreed to run the code among the project's inputs.
    bool mayRunCode = false;
    /// If it is set, only the export of this name is wanted, and the run may leave out what that does not need.
    QString onlyExport;
};

struct ReportedRun {
    QString heading;
    Overrides overrides;
};

/// Files and settings to take into a project.
struct ImportRequest {
    /// Each of these gets the role that its content and name suggest.
    QStringList paths;
    /// These have their roles already, and replace the inputs with those roles or, if they are complete, all inputs.
    QList<Input> inputs;
    bool isComplete = false;
    /// The changes to the settings. A null value is the default.
    QVariantMap settings;
    /// These three are for an analysis that imports items, and are not kept. They say how to read the files, to which
    /// source the items belong if that is not to be guessed, and whether they take the ids that a file has them under.
    QVariantMap reading;
    QString source;
    bool followsRenumbered = false;
    /// If it is set, it is told what is taken.
    std::function<void(const QStringList& lines)> say;
    /// Whether a preview has read the files, and what follows from them is among the settings already.
    bool isPreviewed = false;
};

/// The facts about an analysis that need no project. The texts are in the user's language.
struct Outline {
    QString title;
    QList<Role> roles;
    /// Those of every result, without anything to write.
    QList<Export> exports;
    /// The settings that bear only on exports.
    Parameters exportParameters;
    /// The settings that may leave in a pack or a report. No other does.
    QStringList shareableKeys;
    /// Further sections of the settings that may leave whole, and are merged key by key.
    QStringList furtherSections;
    /// The settings that say how to read the present inputs, and so come back with the earlier ones on undo.
    QStringList readingKeys;
    /// The settings that only choose what the window shows, about which two copies never disagree.
    QStringList viewKeys;
    /// The settings for which a run suggests a value in place of the default.
    QStringList suggestedKeys;

    /// The labels of the counts in the summaries of its runs.
    QHash<QString, QString> countLabels;
    /// Whether its inputs are SNOMED CT releases, which are licensed and may have a run configuration among them.
    bool readsReleases = false;
    /// Whether its files are copied into the project as items, and so are read only once.
    bool importsItems = false;

    /// The role's label, or else its key.
    QString labelOfRole(const QString& role) const;
};

/// An analysis turns inputs, settings and decisions into a result to review. The window, the command line, the report,
/// packs and merges all ask its one instance, so that they cannot disagree. Its functions may throw Error.
class AnalysisType {
public:
    virtual ~AnalysisType() = default;

    /// The name in its decisions' subjects, which is also the section of its settings and inputs.
    virtual QString name() const = 0;
    virtual Outline outline() const = 0;
    /// The settings that bear on its results, given those that are set. One that others depend on comes before them.
    virtual Parameters parameters(const QVariantMap& settings) const = 0;
    virtual const DecisionPolicy& decisions() const = 0;
    /// Whether the file's content shows beyond doubt that it is for this analysis. It never throws.
    virtual bool recognises(const QString& path) const = 0;
    /// Resolves and runs it.
    virtual SharedResult resultOf(const ProjectState& state, const Overrides& overrides,
                                  const Progress& progress) const = 0;

    /// The project's inputs and settings under the overrides. A stored value that is not allowed is left out.
    Setup setupIn(const ProjectState& state, const Setup& overrides = {}) const;
    /// The changes, and the further ones that they entail for the other settings.
    virtual QVariantMap entailed(const QVariantMap& /*settings*/, const QVariantMap& changes) const { return changes; }
    /// Takes files and settings together, as one step of undo. Applying the edit reads the files.
    Edit import(ImportRequest request) const;

    /// Whether the project holds anything for it besides decisions and settings.
    virtual bool holdsWork(const ProjectState& state) const { return state.inputs.contains(name()); }
    /// The runs that a report makes, each under its heading. Most analyses have one, which needs no heading.
    virtual QList<ReportedRun> reportedRuns(const ProjectState& /*state*/) const { return {ReportedRun()}; }
    /// Describes for a report what it keeps in the project besides inputs and settings.
    virtual QList<Block> describeContents(const ProjectState& /*state*/) const { return {}; }

    /// Its sections of the settings, with only what another person may have.
    virtual Settings sharedSettings(const Settings& settings) const;
    /// Takes out of a pack's copy of the project what else is private, and says beforehand what that is.
    virtual void redact(Draft& /*draft*/) const {}
    virtual QStringList describeRedaction(const ProjectState& /*state*/) const { return {}; }
    /// Merges what it keeps besides decisions, inputs and its own section of the settings.
    virtual void merge(Merging& /*merging*/) const {}
    /// A sentence if decisions on different subjects contradict each other, as two people's may once they are united.
    virtual QString contradictionsIn(const ProjectState& /*state*/) const { return {}; }

protected:
    /// The part of import() that takes the files. Unless it is overridden, a path gets the first role.
    virtual void takeFiles(const ImportRequest& request, Steps& steps) const;
};

/// An analysis with its own types. A request is all that a run depends on, and says how much detail is wanted.
template <typename Request, typename OwnResult>
class AnalysisOf : public AnalysisType {
public:
    /// It is quick, and runs no engine.
    virtual Request resolve(const ProjectState& state, const Overrides& overrides) const = 0;
    /// The earlier result may be null. What it has read or worked out is used again where it still holds.
    virtual std::shared_ptr<const OwnResult> run(const Request& request, const OwnResult* earlier,
                                                 const Progress& progress) const = 0;

    SharedResult resultOf(const ProjectState& state, const Overrides& overrides, const Progress& progress) const final {
        return run(resolve(state, overrides), nullptr, progress);
    }
};

/// The values that have one of the keys.
QVariantMap withOnly(QVariantMap values, const QStringList& keys);
/// The values of those parameters that differ from their defaults.
QVariantMap chosenAmong(const Parameters& parameters, const QVariantMap& settings);
/// The settings without the values that their parameters refuse.
QVariantMap allowedBy(const Parameters& parameters, QVariantMap settings);
QStringList keysOf(const Parameters& parameters);
/// A setting's value as an option would spell it.
QString spellSetting(const QVariant& value);

} // namespace lw::analyses

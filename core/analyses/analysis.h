#pragma once

#include "core/analyses/decision_policy.h"
#include "core/analyses/merging.h"
#include "core/base/parameter.h"
#include "core/io/input/file_type.h"
#include "core/io/writers/table_writer.h"

namespace lw::analyses {

/// Describes a part that an input file can play in an analysis.
struct Role {
    QString key;
    QString label;
    /// Lists the endings of its files, separated by spaces. If there are none, the input is a folder.
    QString suffixes;
    bool several = false;
    /// Few users need an advanced role, so the window lists it apart.
    bool isAdvanced = false;

    bool operator==(const Role&) const = default;
};

/// Describes a file that the window's Export menu and the command `export` can write from a result.
struct Export {
    /// This is the name on the command line, and the file name that the window suggests. No two analyses share one.
    QString name;
    QString label;
    QList<io::FileType> types;
    /// Writes the file, and throws Error if that fails. It is empty while there is nothing to write. The result must
    /// outlive it.
    std::function<void(const QString& path, const Where&, const Progress&)> write;
    /// The notes say what the reader should know about the file, and the gaps why it lacks some results, in a sentence
    /// each.
    QStringList notes;
    QStringList gaps;
    /// This is true if the export writes only the rows that pass a filter. No other export may be given one.
    bool takesFilter = false;
    /// An export that adds to a file of the user's has this function. It reads that file and returns the export to
    /// write, with its notes.
    std::function<Export(const QString& original, const Progress&)> into;
    /// This sentence tells a command's user what is missing while there is nothing to write.
    QString needs;

    QStringList suffixes() const { return mapped(types, &io::FileType::suffixes); }
    Export onlyIf(bool isAvailable) const {
        return {name,  label, types,       isAvailable ? write : nullptr,
                notes, gaps,  takesFilter, isAvailable ? into : nullptr,
                needs};
    }
};

/// Returns the export of a table, which is made only when it is written. A filter names the table's own columns.
Export tableExport(const QString& name, const QString& label, std::function<io::TableView(const Progress&)> table);
/// Returns the export of a table that stands for a list of the window, and applies the filter as that list does.
Export listExport(const QString& name, const QString& label,
                  std::function<io::TableView(const Where&, const Progress&)> table);

/// Sums up a result in sentences, for the top of a tab and the start of a command's output.
struct Answer {
    QString headline;
    /// Each of these says why the headline cannot be trusted as it stands.
    QStringList warnings;
    /// Each of these says what was left out, assumed or not examined.
    QStringList limits;
};

/// Holds what a run found, under the decisions of one moment. It is immutable once it is shared.
class Result {
public:
    virtual ~Result() = default;

    /// Sums up the result. This may take as long as a walk through all the rows.
    virtual Answer answer() const = 0;
    virtual ReviewCounts counts() const = 0;
    virtual QList<Export> exports() const = 0;
    virtual Chapter chapter(const Brief& brief) const = 0;
};

using SharedResult = std::shared_ptr<const Result>;

/// Holds an analysis's inputs and settings.
struct Setup {
    QList<Input> inputs;
    QVariantMap settings;
};

/// Holds the inputs and settings that one run uses instead of the project's. Each input replaces those with the same
/// role.
struct Overrides : Setup {
    /// This is true if the user has agreed to run the code among the project's inputs.
    bool mayRunCode = false;
    /// If it is set, only the export of this name is wanted, and the run may leave out what that does not need.
    QString onlyExport;
};

struct ReportedRun {
    QString heading;
    Overrides overrides;
};

/// Describes the files and settings to import into a project.
struct ImportRequest {
    /// Each of these gets the role that its content and name suggest.
    QStringList paths;
    /// These already have their roles. They replace the inputs with the same roles, or all inputs if isComplete is set.
    QList<Input> inputs;
    bool isComplete = false;
    /// These changes are made to the settings. A null value restores the default.
    QVariantMap settings;
    /// These three apply to an analysis that imports items, and are not stored. They say how to read the files, which
    /// source the items belong to (it is guessed if empty), and whether stored items take the ids that they have in the
    /// file.
    QVariantMap reading;
    QString source;
    bool followsRenumbered = false;
    /// These apply to such an analysis too. They say whether a file has all of its source's items (which is guessed if
    /// it is not set), what its baseline is called, and which baselines belong to this one request.
    std::optional<bool> isWholeSource;
    QString baselineName;
    QString batch = QUuid::createUuid().toString(QUuid::Id128);
    /// If it is set, it is called with lines that describe what is imported.
    std::function<void(const QStringList& lines)> say;
    /// This is true if a preview has read the files, and the settings that follow from them are already in `settings`.
    bool isPreviewed = false;
};

/// Holds the facts about an analysis that do not depend on a project. The texts are in the user's language.
struct Outline {
    QString title;
    QList<Role> roles;
    /// Lists the exports that every result has. None of these has anything to write.
    QList<Export> exports;
    /// These settings affect only exports.
    Parameters exportParameters;
    /// Only these settings may be included in a pack or a report.
    QStringList shareableKeys;
    /// These further sections of the settings may be shared whole, and are merged key by key.
    QStringList furtherSections;
    /// These settings say how to read the current inputs, so undo restores them together with the earlier inputs.
    QStringList readingKeys;
    /// These settings only choose what the window shows, so two copies never disagree about them.
    QStringList viewKeys;
    /// For these settings, a run suggests a value in place of the default.
    QStringList suggestedKeys;

    /// Gives a label to each count in the summaries of the analysis's runs.
    QHash<QString, QString> countLabels;
    /// This is true if the inputs are SNOMED CT releases, which are licensed and may include a run configuration.
    bool readsReleases = false;
    /// This is true if the files are copied into the project as items, and so are read only once.
    bool importsItems = false;

    /// Returns the role's label, or its key if it has none.
    QString labelOfRole(const QString& role) const;
};

/// An analysis turns inputs, settings and decisions into a result to review. The window, the command line, the report,
/// packs and merges all ask its one instance, so that they cannot disagree. Its functions may throw Error.
class AnalysisType {
public:
    virtual ~AnalysisType() = default;

    /// Returns the name that the subjects of its decisions carry, which is also the section of its settings and inputs.
    virtual QString name() const = 0;
    virtual Outline outline() const = 0;
    /// Returns the parameters that affect its results, given the settings that are set. A parameter comes before those
    /// that depend on it.
    virtual Parameters parameters(const QVariantMap& settings) const = 0;
    virtual const DecisionPolicy& decisions() const = 0;
    /// Returns whether the file's content shows beyond doubt that it is for this analysis. It never throws.
    virtual bool recognises(const QString& path) const = 0;
    /// Resolves the request from the project and the overrides, and runs it.
    virtual SharedResult resultOf(const ProjectState& state, const Overrides& overrides,
                                  const Progress& progress) const = 0;

    /// Returns the project's inputs and settings with the overrides applied. A stored value that is not allowed is left
    /// out.
    Setup setupIn(const ProjectState& state, const Setup& overrides = {}) const;
    /// Returns the changes, together with those that they require of other settings.
    virtual QVariantMap entailed(const QVariantMap& /*settings*/, const QVariantMap& changes) const { return changes; }
    /// Returns an edit that imports files and settings as one undo step. The files are read when the edit is applied.
    Edit import(ImportRequest request) const;

    /// Returns whether the project has anything for this analysis besides decisions and settings.
    virtual bool holdsWork(const ProjectState& state) const { return state.inputs.contains(name()); }
    /// Returns the runs that a report makes, each with its heading. Most analyses have one, which needs no heading.
    virtual QList<ReportedRun> reportedRuns(const ProjectState& /*state*/) const { return {ReportedRun()}; }
    /// Describes, for a report, what the analysis keeps in the project besides inputs and settings.
    virtual QList<Block> describeContents(const ProjectState& /*state*/) const { return {}; }

    /// Returns the analysis's sections of the settings, reduced to what may be shared with another person.
    virtual Settings sharedSettings(const Settings& settings) const;
    /// redact() removes any other private data from a pack's copy of the project, and describeRedaction() says
    /// beforehand what that is.
    virtual void redact(Draft& /*draft*/) const {}
    virtual QStringList describeRedaction(const ProjectState& /*state*/) const { return {}; }
    /// Merges what the analysis keeps besides decisions, inputs and its own section of the settings.
    virtual void merge(Merging& /*merging*/) const {}
    /// Returns a sentence if decisions on different subjects contradict each other, which can happen after a merge.
    virtual QString contradictionsIn(const ProjectState& /*state*/) const { return {}; }

protected:
    /// Imports the request's files on behalf of import(). By default, a path gets the first role.
    virtual void takeFiles(const ImportRequest& request, Steps& steps) const;
};

/// This is an analysis with its own request and result types. A request holds all that a run depends on, and says how
/// much detail is wanted.
template <typename Request, typename OwnResult>
class AnalysisOf : public AnalysisType {
public:
    /// Builds the request from the project and the overrides. It is quick, and runs no engine.
    virtual Request resolve(const ProjectState& state, const Overrides& overrides) const = 0;
    /// Runs the request. What the earlier result, which may be null, has read or computed is reused where it is still
    /// valid.
    virtual std::shared_ptr<const OwnResult> run(const Request& request, const OwnResult* earlier,
                                                 const Progress& progress) const = 0;

    SharedResult resultOf(const ProjectState& state, const Overrides& overrides, const Progress& progress) const final {
        return run(resolve(state, overrides), nullptr, progress);
    }
};

/// Returns only the values that have one of the keys.
QVariantMap withOnly(QVariantMap values, const QStringList& keys);
/// Returns the values of those parameters that differ from their defaults.
QVariantMap chosenAmong(const Parameters& parameters, const QVariantMap& settings);
/// Returns the settings without the values that their parameters refuse.
QVariantMap allowedBy(const Parameters& parameters, QVariantMap settings);
QStringList keysOf(const Parameters& parameters);
/// Returns a setting's value as it would be typed in an option.
QString spellSetting(const QVariant& value);

} // namespace lw::analyses

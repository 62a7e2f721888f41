#pragma once

#include "core/analyses/vocabulary.h"

namespace lw::analyses {

struct Disagreement {
    enum class Kind : quint8 { Decision, Item, Setting, Rules, Inputs, IssuedId };

    /// The id is the same in every run, as long as neither side changes.
    QString id;
    Kind kind = Kind::Decision;
    /// These describe for a person what the disagreement is about, and what each side says.
    QString subject;
    QString mine;
    QString theirs;
    /// Each of these gives in full one of the things that a decision is about, such as the two items of a pair.
    QStringList parts;
    bool mayStayDisputed = false;
};

/// A disputed subject has neither side's verdict, until somebody decides on it again.
enum class Keep : quint8 { Mine, Theirs, Disputed };

/// Maps a Disagreement::id to the side to keep.
using MergeChoices = QHash<QString, Keep>;
/// Maps the id of a disagreement on a decision to the reason for the choice, which is added to the decision's note.
using MergeReasons = QHash<QString, QString>;

struct MergePreview {
    /// Each sentence says what is merged without a question, or something else that the user should know.
    QStringList lines;
    std::vector<Disagreement> disagreements;
    bool changesNothing = true;
};

/// Holds the state of one pass over two copies of a project, which produces both the preview and the edits. The
/// disagreements that it finds do not depend on the choices.
struct Merging {
    const ProjectState& mine;
    const Database& myFile;
    /// Its path is that of a temporary copy. An input that lies in a pack has a relative path.
    const ProjectState& theirs;
    /// This is the project or pack that the analyst named.
    QString theirPath;
    MergeChoices choices;
    MergeReasons reasons;
    Progress progress;
    MergePreview preview;
    std::vector<Edit> edits;
    /// Holds the ids of the disagreements that were settled for my side, and so will still differ afterwards.
    QVariantMap kept;
    qsizetype keptEarlier = 0;

    /// Lists the disagreement and returns the choice, or Mine if there is none yet. The identity says in untranslated
    /// words what both sides hold. A disagreement that an earlier merge settled for my side is not listed again.
    /// Throws Error if the choice or a reason does not suit the disagreement.
    Keep settle(Disagreement disagreement, const QStringList& identity);
    /// Adds a line about a number of changes to the preview, unless the number is 0.
    void count(const QString& line, qsizetype number);
};

/// This section of the settings stores Merging::kept.
constexpr QLatin1String mergesSection("merges");

} // namespace lw::analyses

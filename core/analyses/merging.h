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
};

enum class Keep : quint8 { Mine, Theirs };

/// Maps a Disagreement::id to the side to keep.
using MergeChoices = QHash<QString, Keep>;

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
    Progress progress;
    MergePreview preview;
    std::vector<Edit> edits;
    /// Holds the ids of the disagreements that were settled for my side, and so will still differ afterwards.
    QVariantMap kept;
    qsizetype keptEarlier = 0;

    /// Lists the disagreement and returns the choice, or Mine if there is none yet. The identity says in untranslated
    /// words what both sides hold. A disagreement that an earlier merge settled for my side is not listed again.
    Keep settle(Disagreement disagreement, const QStringList& identity);
    /// Adds a line about a number of changes to the preview, unless the number is 0.
    void count(const QString& line, qsizetype number);
};

/// This section of the settings stores Merging::kept.
constexpr QLatin1String mergesSection("merges");

} // namespace lw::analyses

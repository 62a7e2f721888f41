#pragma once

#include "core/analyses/vocabulary.h"

namespace lw::analyses {

struct Disagreement {
    enum class Kind : quint8 { Decision, Item, Setting, Rules, Inputs, IssuedId };

    /// The same in every run, for as long as both sides stay as they are.
    QString id;
    Kind kind = Kind::Decision;
    /// What it is about, and what each side says, for a person.
    QString subject;
    QString mine;
    QString theirs;
};

enum class Keep : quint8 { Mine, Theirs };

/// By Disagreement::id.
using MergeChoices = QHash<QString, Keep>;

struct MergePreview {
    /// What comes in without a question, and what else is to be known, a sentence each.
    QStringList lines;
    std::vector<Disagreement> disagreements;
    bool changesNothing = true;
};

/// One pass over two copies of a project, which gives both the preview and the edits. Which disagreements it finds does
/// not depend on the choices.
struct Merging {
    const ProjectState& mine;
    const Database& myFile;
    /// Its path is that of a temporary copy. An input that lies in a pack has a relative path.
    const ProjectState& theirs;
    /// The project or pack that the analyst has named.
    QString theirPath;
    MergeChoices choices;
    Progress progress;
    MergePreview preview;
    std::vector<Edit> edits;
    /// The ids of the disagreements that were settled for my side and will go on differing.
    QVariantMap kept;
    qsizetype keptEarlier = 0;

    /// Lists the disagreement and gives the choice, or Mine while there is none. The identity says in untranslated
    /// words what both sides hold. One that an earlier merge has settled for my side is not listed again.
    Keep settle(Disagreement disagreement, const QStringList& identity);
    /// Adds a line to the preview, with the number for its %1, unless that is 0.
    void count(const QString& line, qsizetype number);
};

/// The section of the settings that remembers Merging::kept.
constexpr QLatin1String mergesSection("merges");

} // namespace lw::analyses

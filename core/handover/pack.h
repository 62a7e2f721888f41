#pragma once

#include "core/store/project_state.h"

/// A pack is a zip of a project file, a list of contents, and the project's inputs under the folder "inputs".
namespace lw::handover {

constexpr QLatin1String packContentsName("CONTENTS.txt");
constexpr QLatin1String packInputsFolder("inputs/");

/// A line of a pack's contents: the project, an input, or something that stays behind.
struct PackEntry {
    struct File {
        QString path;
        QString member;
    };

    /// Its path in the pack, or its name if it is left out.
    QString name;
    /// What it is to the project.
    QString purpose;
    /// Why it is left out, or what else is to be known.
    QString remark;
    /// Where a packed input lies on this computer.
    QString origin;
    qint64 bytes = 0;
    /// None if it is left out.
    std::vector<File> files;

    /// For an input: its analysis, and how the packed project names it.
    QString analysis;
    store::Input input;
};

/// What a pack would hold, to be shown before it is written.
struct PackPlan {
    store::ProjectState state;
    bool withSnomed = false;
    /// Whether asking for SNOMED CT would add anything.
    bool withholdsSnomed = false;
    /// Whether an input is left out for another reason, so that the recipient cannot run its analysis.
    bool lacksInputs = false;
    /// The project comes first.
    std::vector<PackEntry> entries;
    /// On what the project's copy lacks, a sentence each.
    QStringList notes;

    /// The pack's own list of contents is without the origins.
    QStringList lines(bool withOrigins) const;
};

/// Reads the inputs, to tell which have changed. Throws Error.
PackPlan planPack(const store::ProjectState& state, bool withSnomed, const Progress& progress);

/// The pack appears whole or not at all. Throws Error.
void writePack(const PackPlan& plan, const QString& path, const Progress& progress);

} // namespace lw::handover

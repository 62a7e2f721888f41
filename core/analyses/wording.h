#pragma once

#include "core/store/project_state.h"

/// How the history reads to a person, whichever analysis an entry belongs to.
namespace lw::analyses {

/// A row of the table of analyses: its own part of the functions below.
struct Wording {
    QString analysis;
    QString (*subject)(const store::ProjectState&, const store::Subject&) = nullptr;
    QString (*judgement)(const store::Decision&) = nullptr;
};

QString verdictLabel(Verdict verdict);
/// What was judged, with names beside the ids.
QString subjectLabel(const store::ProjectState& state, const store::Subject& subject);
/// "Accepted: A duplicates B".
QString judgementLabel(const store::Decision& decision);
/// The subject's note and its last few entries, a line each.
QString trailLabel(const store::History& history, const store::Subject& subject);
/// How it came about, if not by the analyst deciding: "undo", "imported from links.csv".
QString causeLabel(const store::Decision& decision);

} // namespace lw::analyses

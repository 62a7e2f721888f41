#pragma once

#include "core/base/progress.h"
#include "core/store/decision.h"

#include <vector>

namespace lw::store {

class Database;

/// Holds every decision ever made in a project, in all analyses, oldest first. It is immutable.
class History {
public:
    static std::shared_ptr<const History> load(const Database& database);

    const std::vector<SharedDecision>& entries() const { return m_entries; }
    /// Returns the subject's current entry, or null.
    SharedDecision current(const Subject& subject) const;
    /// Returns the current entries of one analysis, oldest first.
    std::vector<SharedDecision> standingIn(const QString& analysis) const;
    /// Returns the subject's current judgement, or a default one.
    Judgement judgementOn(const Subject& subject) const;
    /// Returns the subject's latest entries, newest first.
    std::vector<SharedDecision> trail(const Subject& subject, std::size_t most) const;

    /// Stores the decisions and returns the longer history. A decision without a UUID is given one, along with the UUID
    /// of the entry that it supersedes.
    std::shared_ptr<const History> append(const Database& database, std::vector<Decision> decisions,
                                          const Progress& progress) const;

private:
    const Decision& add(Decision decision);

    std::vector<SharedDecision> m_entries;
    /// These hold positions in the entries: for each entry, that of the one it supersedes or -1, and for each subject,
    /// that of its latest.
    std::vector<qsizetype> m_superseded;
    QHash<Subject, qsizetype> m_current;
};

using SharedHistory = std::shared_ptr<const History>;

} // namespace lw::store

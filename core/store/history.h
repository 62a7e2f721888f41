#pragma once

#include "core/base/progress.h"
#include "core/store/decision.h"

#include <vector>

namespace lw::store {

class Database;

/// Every decision ever made in a project, of all analyses, oldest first. Immutable.
class History {
public:
    static std::shared_ptr<const History> load(const Database& database);

    const std::vector<SharedDecision>& entries() const { return m_entries; }
    /// The entry that stands for the subject, or null.
    SharedDecision current(const Subject& subject) const;
    /// The entries that stand in one analysis, oldest first.
    std::vector<SharedDecision> standingIn(const QString& analysis) const;
    /// The judgement that stands for the subject, or a default one.
    Judgement judgementOn(const Subject& subject) const;
    /// The subject's latest entries, newest first.
    std::vector<SharedDecision> trail(const Subject& subject, std::size_t most) const;

    /// Stores the decisions and gives the longer history. One without a UUID gets it, and the one that it supersedes.
    std::shared_ptr<const History> append(const Database& database, std::vector<Decision> decisions,
                                          const Progress& progress) const;

private:
    const Decision& add(Decision decision);

    std::vector<SharedDecision> m_entries;
    /// Places in the entries: for each entry that of the one it supersedes or -1, and for each subject its latest.
    std::vector<qsizetype> m_superseded;
    QHash<Subject, qsizetype> m_current;
};

using SharedHistory = std::shared_ptr<const History>;

} // namespace lw::store

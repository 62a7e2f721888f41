#pragma once

#include "core/analyses/merging.h"
#include "core/engines/rf2/ids/ledger.h"

namespace lw::analyses {

/// The ledger of issued ids in a project file. Its edits have no reversal, so undo never forgets an id.
class ProjectLedger : public rf2::Ledger {
public:
    /// The function has the project's writer apply an edit, and returns when that is on disk. It throws if it is not.
    explicit ProjectLedger(std::function<void(const Edit&)> apply) : m_apply(std::move(apply)) {}

    std::vector<rf2::IssuedId> entries() override;
    void record(std::span<const rf2::IssuedId> entries) override;

private:
    std::function<void(const Edit&)> m_apply;
};

/// Opens the project as its writer, for as long as the ledger lives. Throws Error if it is open elsewhere.
std::unique_ptr<rf2::Ledger> openLedgerOf(const QString& projectPath, const Progress& progress);

/// Unites the ledgers of two copies of a project.
void mergeIssuedIds(Merging& merging);

} // namespace lw::analyses

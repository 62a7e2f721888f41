#pragma once

#include "core/analyses/merging.h"
#include "core/engines/rf2/ids/ledger.h"

namespace lw::analyses {

/// Keeps the ledger of issued ids in a project file. Its edits cannot be undone, so an id is never forgotten.
class ProjectLedger : public rf2::Ledger {
public:
    /// The function must make the project's writer apply an edit, and return once that is on disk. It must throw if
    /// that fails.
    explicit ProjectLedger(std::function<void(const Edit&)> apply) : m_apply(std::move(apply)) {}

    std::vector<rf2::IssuedId> entries() override;
    void record(std::span<const rf2::IssuedId> entries) override;

private:
    std::function<void(const Edit&)> m_apply;
};

/// Opens the project for writing, for as long as the ledger lives. Throws Error if it is open elsewhere.
std::unique_ptr<rf2::Ledger> openLedgerOf(const QString& projectPath, const Progress& progress);

/// Merges the ledgers of two copies of a project.
void mergeIssuedIds(Merging& merging);

} // namespace lw::analyses

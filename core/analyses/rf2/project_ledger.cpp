#include "core/analyses/rf2/project_ledger.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/database.h"
#include "core/store/project.h"

namespace lw::analyses {

std::vector<rf2::IssuedId> ProjectLedger::entries() {
    const auto all = std::make_shared<std::vector<rf2::IssuedId>>();
    m_apply({[all](Draft& draft) {
        store::Statement row =
            draft.database.prepare("SELECT source, namespace, triple, request, id FROM issued_ids ORDER BY position");
        row.run();
        while (row.next()) {
            all->push_back({.source = row.text(0),
                            .space = rf2::Namespace(row.value(1).toUInt()),
                            .triple = row.text(2),
                            .request = QUuid::fromString(row.text(3)),
                            .id = rf2::parseSctid(row.text(4))});
        }
        return Edit();
    }});
    return std::move(*all);
}

void ProjectLedger::record(std::span<const rf2::IssuedId> entries) {
    m_apply({[added = std::vector(entries.begin(), entries.end())](Draft& draft) {
        store::Statement insert = draft.database.prepare("INSERT INTO issued_ids VALUES (NULL, ?, ?, ?, ?, ?)");
        for (const rf2::IssuedId& entry : added) {
            const QString request = entry.request.isNull() ? QString() : entry.request.toString(QUuid::WithoutBraces);
            insert.run({entry.source, quint32(entry.space), entry.triple, request, toText(entry.id)});
        }
        draft.state.hasIssuedIds = true;
        return Edit();
    }});
}

std::unique_ptr<rf2::Ledger> openLedgerOf(const QString& projectPath, const Progress& progress) {
    const auto project = std::make_shared<store::Project>(projectPath, store::Project::Access::Write, progress);
    if (const QString& reason = project->state().readOnlyReason; !reason.isEmpty()) {
        throw Error(
            {projectPath},
            Tr::tr("must be writable, because the issued ids are recorded in it. %1 Try again when it can be written.")
                .arg(reason));
    }
    return std::make_unique<ProjectLedger>(
        [project, progress](const Edit& edit) { project->perform({}, edit, progress); });
}

} // namespace lw::analyses

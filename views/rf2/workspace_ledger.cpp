#include "views/rf2/workspace_ledger.h"

#include <future>

namespace lw::views {

analyses::ProjectLedger ledgerOf(Workspace& workspace, const QUuid& project, const Progress& progress) {
    return analyses::ProjectLedger([&workspace, project, progress](const store::Edit& edit) {
        const auto done = std::make_shared<std::promise<bool>>();
        std::future<bool> saved = done->get_future();
        QMetaObject::invokeMethod(&workspace, [&workspace, project, edit, done] {
            if (workspace.state().uuid == project) {
                workspace.perform({}, edit, [done](bool succeeded) { done->set_value(succeeded); });
            } else {
                done->set_value(false);
            }
        });
        // A window that is closing cancels the job, and no longer passes anything on.
        while (saved.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            progress.checkpoint();
        }
        if (!saved.get()) {
            throw Error(Tr::tr("The new ids could not be recorded in the project, so the release was not written."));
        }
    });
}

} // namespace lw::views

#include "views/shell/update_export.h"

#include "core/io/output/output_set.h"
#include "views/widgets/file_questions.h"

#include <QDir>
#include <QPointer>

namespace lw::views {
namespace {

void writeUpdate(Workspace& workspace, const analyses::Export& update, const QString& original, const QString& path,
                 Banner& banner) {
    Jobs& jobs = workspace.jobs();
    const auto notes = std::make_shared<QStringList>();
    jobs.start(
        Jobs::Lane::Output, Tr::tr("Exporting"),
        [update, original, path, notes, inputs = workspace.state().files() << original](const Progress& progress) {
            const analyses::Export bound = update.into(original, progress);
            io::OutputSet(inputs).write([&] { bound.write(path, {}, progress); });
            *notes = bound.notes;
        },
        [&jobs, shown = QPointer(&banner), path, notes](const Outcome& outcome) {
            if (outcome.error) {
                emit jobs.failed(*outcome.error);
            } else if (outcome.succeeded() && shown) {
                shown->showMessage(Banner::Kind::Success, Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(path)) +
                                                              u'\n' + notes->join(u' '));
            }
        });
}

} // namespace

void askToUpdate(Workspace& workspace, const analyses::Export& update, Banner& banner) {
    const auto askWhere = [&workspace, update, &banner](const QStringList& originals) {
        const QFileInfo original(originals.first());
        const auto sameType = filtered<QList<FileType>>(
            update.types, [&](const FileType& type) { return type.suffixes == original.suffix().toLower(); });
        askToSave(banner.window(), Tr::tr("Export %1").arg(update.label), original.completeBaseName() + "-updated",
                  sameType.isEmpty() ? update.types : sameType,
                  [&workspace, update, &banner, from = originals.first()](const QString& path) {
                      writeUpdate(workspace, update, from, path, banner);
                  });
    };
    askToOpen(banner.window(), Tr::tr("Choose the Original"),
              {update.types.value(0).label, update.suffixes().join(u' ')}, false, askWhere);
}

} // namespace lw::views

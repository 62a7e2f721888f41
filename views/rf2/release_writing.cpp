#include "views/rf2/release_writing.h"

#include "core/engines/rf2/ids/id_service.h"
#include "core/engines/rf2/runs/release_run.h"
#include "views/rf2/workspace_ledger.h"
#include "views/rf2/write_dialog.h"
#include "views/widgets/parts.h"

#include <QDir>

namespace lw::views {
namespace {

rf2::ReleaseOrder orderIn(const QVariantMap& settings, const QStringList& inputs) {
    const QDir folder(QDir(settings.value(keys::folder).toString()).absolutePath());
    rf2::ReleaseOrder order{.settings = rf2::releaseSettingsIn(settings), .folder = folder.path(), .inputs = inputs};
    if (const QString suffix = settings.value("report", "xlsx").toString(); suffix != u"none") {
        const QString ending =
            QStringLiteral("_%1.%2").arg(toText(order.settings.packaging.date), suffix == u"csv" ? "csv" : "xlsx");
        order.reports = {.changes = folder.filePath("changes" + ending),
                         .findings = folder.filePath("findings" + ending)};
    }
    return order;
}

rf2::Namespace namespaceIn(const QVariantMap& settings) {
    return rf2::parseNamespace(settings.value(keys::idNamespace).toString());
}

} // namespace

ReleaseWriting::ReleaseWriting(ReleaseAnalysis& analysis, QWidget* window)
    : QObject(window), m_analysis(analysis), m_window(window), m_job(analysis.workspace().jobs(), Jobs::Lane::Output) {
    connect(&analysis.workspace(), &Workspace::opened, this, [this] { m_job.cancel(); });
}

void ReleaseWriting::askToWrite() {
    if (m_job.isRunning()) {
        emit failed(Tr::tr("The release is still being written. Wait for it, or cancel it."));
        return;
    }
    auto* dialog = new WriteDialog(m_analysis, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { write(dialog->password()); });
    dialog->open();
}

void ReleaseWriting::write(const QString& password) {
    emit failed({});
    Workspace& workspace = m_analysis.workspace();
    m_job.start(
        Tr::tr("Writing the release"),
        [&workspace, state = workspace.state(), shown = m_analysis.run(), settings = withInputs(m_analysis.setup()),
         password](const Progress& progress) {
            const analyses::SharedReleaseRun run = analyses::followHistory(*shown, state.history, progress);
            const rf2::ReleaseOrder order = orderIn(settings, run->paths.all() << state.path);
            const auto source =
                rf2::makeIdSource(order.settings.ids, order.settings.space, {order.settings.user, password}, progress);
            analyses::ProjectLedger ledger = ledgerOf(workspace, state.uuid, progress);
            return rf2::writeRelease(*run->diff, run->review, order, *source, ledger, progress);
        },
        [this](const rf2::WrittenRelease& written) {
            m_analysis.changeSettings({{keys::written, written.relationships}});
            const QString folder = QDir::toNativeSeparators(QFileInfo(written.files.front()).path());
            emit succeeded(Tr::plural("Wrote the release to %1, in %Ln {file|files}. %2", written.files.size())
                               .arg(folder, describe(written.ids)));
        },
        reporter());
}

void ReleaseWriting::askToPublishIds() {
    if (m_job.isRunning()) {
        return;
    }
    Workspace& workspace = m_analysis.workspace();
    const QVariantMap settings = m_analysis.settings();
    m_job.start(
        Tr::tr("Reading the release"),
        [&workspace, project = workspace.state().uuid, settings](const Progress& progress) {
            analyses::ProjectLedger ledger = ledgerOf(workspace, project, progress);
            const QString service = rf2::checkedServiceAddress(settings.value(keys::ids).toString()).toString();
            return rf2::idsToPublish(settings.value(keys::written).toStringList(), service, namespaceIn(settings),
                                     ledger, progress);
        },
        [this, settings](const std::vector<rf2::Sctid>& ids) {
            askToPublish(m_window, settings.value(keys::ids).toString(), std::ssize(ids),
                         [this, settings, ids](const QString& password) { publish(settings, ids, password); });
        },
        reporter());
}

void ReleaseWriting::publish(const QVariantMap& settings, std::vector<rf2::Sctid> ids, const QString& password) {
    m_job.start(
        Tr::tr("Publishing ids"),
        [settings, ids = std::move(ids), password](const Progress& progress) {
            rf2::IdService(settings.value(keys::ids).toString(), namespaceIn(settings),
                           {settings.value(keys::user).toString(), password})
                .publish(ids, progress);
            return std::ssize(ids);
        },
        [this](qint64 count) { emit succeeded(Tr::plural("Published %Ln {id|ids}.", count)); }, reporter());
}

JobSlot::Stopped ReleaseWriting::reporter() {
    return [this](const Outcome& outcome) { emit failed(outcome.error ? outcome.error->message() : QString()); };
}

} // namespace lw::views

#include "views/rf2/release_writing.h"

#include "core/analyses/rf2/release_cycle.h"
#include "core/engines/rf2/ids/id_service.h"
#include "core/engines/rf2/runs/release_run.h"
#include "views/rf2/workspace_ledger.h"
#include "views/rf2/write_dialog.h"
#include "views/widgets/parts.h"

#include <QDir>

namespace lw::views {
namespace {

rf2::ReleaseOrder orderIn(const QVariantMap& settings, const rf2::Diff& diff, const QStringList& inputs) {
    const QDir folder(QDir(settings.value(keys::folder).toString()).absolutePath());
    rf2::ReleaseOrder order{
        .settings = rf2::releaseSettingsIn(settings, diff), .folder = folder.path(), .inputs = inputs};
    if (const QString suffix = settings.value("report", "xlsx").toString(); suffix != u"none") {
        const QString ending =
            QStringLiteral("_%1.%2").arg(toText(order.settings.packaging.date), suffix == u"csv" ? "csv" : "xlsx");
        order.reports = {.changes = folder.filePath("changes" + ending),
                         .findings = folder.filePath("findings" + ending),
                         .upgrade = diff.extension().isUpgrade() ? folder.filePath("upgrade" + ending) : QString()};
    }
    return order;
}

/// Returns the date and the form that the inputs suggest, where the user has not set them.
QVariantMap likelySettings(const rf2::Diff& diff, const QVariantMap& settings) {
    QVariantMap likely;
    for (const rf2::Edition& edition : diff.previous().provenance.editions) {
        if (edition.role == rf2::Edition::Role::New && edition.name == diff.extension().edition &&
            edition.date != rf2::Date::None) {
            likely = {{keys::date, toText(edition.date)}};
        }
    }
    if (!likely.isEmpty() && diff.extension().baseDate != rf2::Date::None) {
        likely.insert(keys::package, "extension");
    }
    likely.removeIf(
        [&](const QVariantMap::iterator& each) { return !settings.value(each.key()).toString().isEmpty(); });
    return likely;
}

/// A release that was written, or the errors that kept it from being written.
struct WritingResult {
    rf2::WrittenRelease written;
    std::optional<rf2::OpenErrors> blocked;
};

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
    m_analysis.changeSettings(likelySettings(*m_analysis.run()->diff, m_analysis.settings()));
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
            const rf2::ReleaseOrder order = orderIn(settings, *run->diff, run->paths.all() << state.path);
            const auto source =
                rf2::makeIdSource(order.settings.ids, order.settings.space, {order.settings.user, password}, progress);
            analyses::ProjectLedger ledger = ledgerOf(workspace, state.uuid, progress);
            try {
                return WritingResult{.written =
                                         rf2::writeRelease(*run->diff, run->review, order, *source, ledger, progress)};
            } catch (const rf2::OpenErrors& errors) {
                return WritingResult{.blocked = errors};
            }
        },
        [this](const WritingResult& result) {
            const rf2::WrittenRelease& written = result.written;
            m_analysis.listPackageFindings(result.blocked ? result.blocked->packageFindings : written.packageFindings);
            if (result.blocked) {
                emit failed(result.blocked->message());
                return;
            }
            m_analysis.workspace().perform({},
                                           analyses::recordSignOff(written, QFileInfo(written.files.front()).path()));
            const QString folder = QDir::toNativeSeparators(QFileInfo(written.files.front()).path());
            emit succeeded(Tr::plural("Wrote the release to %1, in %Ln {file|files}. %2", written.files.size())
                               .arg(folder, (QStringList{describe(written.ids)} + written.notes.notable).join(u' ')));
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
            return rf2::idsToPublish(settings.value(keys::written).toStringList(), service, std::nullopt, ledger,
                                     progress);
        },
        [this, settings](const std::vector<rf2::Sctid>& ids) {
            askToPublish(m_window, QFileInfo(settings.value(keys::written).toStringList().value(0)).fileName(),
                         settings.value(keys::ids).toString(), std::ssize(ids),
                         [this, settings, ids](const QString& password) { publish(settings, ids, password); });
        },
        reporter());
}

void ReleaseWriting::publish(const QVariantMap& settings, std::vector<rf2::Sctid> ids, const QString& password) {
    m_job.start(
        Tr::tr("Publishing ids"),
        [settings, ids = std::move(ids), password](const Progress& progress) {
            const rf2::Publication publication =
                rf2::IdService(settings.value(keys::ids).toString(), namespaceOf(ids.front()),
                               {settings.value(keys::user).toString(), password})
                    .publish(ids, progress);
            // The project keeps the sign-off too, so a folder that cannot be written loses nothing.
            attempt([&] {
                rf2::recordPublishedBeside(settings.value(keys::written).toStringList(), publication.published);
            });
            return publication;
        },
        [this, service = settings.value(keys::ids).toString()](const rf2::Publication& publication) {
            m_analysis.workspace().perform({}, analyses::recordPublished(publication.published));
            if (const Outcome outcome = attempt([&] { requireNoneRefused(publication, service); }); outcome.error) {
                emit failed(outcome.error->message());
            } else {
                emit succeeded(describe(publication));
            }
        },
        reporter());
}

void ReleaseWriting::askToStartNext() {
    Workspace& workspace = m_analysis.workspace();
    if (m_job.isRunning() || !analyses::canStartNextRelease(workspace.state())) {
        return;
    }
    const rf2::SignOff signOff = analyses::releaseToContinue(workspace.state()).signOff;
    askToContinue(m_window, signOff.date, linesOf(signOff), analyses::unpublishedWarning(signOff),
                  [&workspace] { workspace.import(Tr::tr("Start Next Release"), analyses::startNextRelease()); });
}

JobSlot::Stopped ReleaseWriting::reporter() {
    return [this](const Outcome& outcome) { emit failed(outcome.error ? outcome.error->message() : QString()); };
}

} // namespace lw::views

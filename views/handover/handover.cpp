#include "views/handover/handover.h"

#include "core/handover/pack_input.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"
#include "core/report/report.h"
#include "views/handover/merge_dialog.h"
#include "views/handover/pack_dialog.h"
#include "views/handover/report_dialog.h"
#include "views/printing/pdf_output.h"
#include "views/shell/preferences.h"
#include "views/widgets/parts.h"

#include <QDir>
#include <QMessageBox>
#include <QPointer>
#include <QStandardPaths>

namespace lw::views {
namespace {

/// Beside the pack, or among the user's data if that cannot be written to.
QString folderForPack(const QFileInfo& pack) {
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unpacked";
    return QDir(QFileInfo(pack.absolutePath()).isWritable() ? pack.absolutePath() : data)
        .filePath(pack.completeBaseName());
}

class Handover : public QObject {
public:
    Handover(MainWindow& window, Workspace& workspace)
        : QObject(&window), m_window(window), m_workspace(workspace), m_unpacking(workspace.jobs(), Jobs::Lane::Long) {
        const auto add = [&](const QString& name, const QString& text, void (Handover::*respond)()) {
            QAction* action = workspace.commands().add(name, text, {});
            connect(action, &QAction::triggered, this, respond);
            return action;
        };
        QAction* report = add("report", Tr::tr("Review Re&port…"), &Handover::askForReport);
        QAction* pack = add("pack", Tr::tr("Pac&k Project…"), &Handover::askToPack);
        QAction* merge = add("merge", Tr::tr("&Merge a Copy…"), &Handover::askToMerge);
        const auto enable = [this, report, pack, merge] {
            const bool holdsWork = m_workspace.isOpen() && !analyses::holdsNothing(m_workspace.state());
            report->setEnabled(holdsWork);
            pack->setEnabled(holdsWork);
            merge->setEnabled(m_workspace.isWritable());
        };
        enable();
        connect(&workspace, &Workspace::activityChanged, this, enable);
        window.addFileActions({report, pack, merge});
        window.setFileTaker([this](const QString& path) { return offerPack(path); });
    }

private:
    QString projectName() const { return QFileInfo(m_workspace.state().path).completeBaseName(); }

    /// The work gives what it could not do.
    void write(const QString& title, const QString& path, std::function<QStringList(const Progress&)> work) {
        const auto gaps = std::make_shared<QStringList>();
        Jobs& jobs = m_workspace.jobs();
        jobs.start(
            Jobs::Lane::Output, title,
            [work = std::move(work), gaps](const Progress& progress) { *gaps = work(progress); },
            [&jobs, window = QPointer(&m_window), path, gaps](const Outcome& outcome) {
                if (outcome.error) {
                    emit jobs.failed(*outcome.error);
                } else if (!gaps->isEmpty()) {
                    emit jobs.failed(Error({path}, Tr::tr("was written, but is incomplete. %1").arg(gaps->join(u' '))));
                } else if (outcome.succeeded() && window) {
                    window->announce(Tr::tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
                }
            });
    }

    void askForReport() {
        auto* dialog = new ReportDialog(m_workspace.state(), &m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            const QVariantMap options = dialog->options();
            const QString suffix = options["format"].toString();
            askToSave(&m_window, Tr::tr("Review Report"), projectName() + u'.' + suffix,
                      {{.label = suffix.toUpper(), .suffixes = suffix}},
                      [this, options](const QString& path) { writeReport(path, options); });
        });
        dialog->open();
    }

    void writeReport(const QString& path, const QVariantMap& options) {
        write(Tr::tr("Writing the report"), path,
              [path, options, state = m_workspace.state(), author = authorName()](const Progress& progress) {
                  const report::Format format = report::formatFor(path);
                  io::OutputSet(state.files()).expect(path);
                  const report::ProjectReport made = report::reportOn(state, options, author, progress);
                  const QByteArray bytes =
                      format == report::Format::Pdf ? toPdf(made.document, progress) : toHtml(made.document);
                  io::writeFile(path, [&](QIODevice& output) { output.write(bytes); });
                  return made.failures;
              });
    }

    void askToPack() {
        auto* dialog = new PackDialog(m_workspace, &m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            askToSave(&m_window, Tr::tr("Pack Project"), projectName() + ".zip",
                      {{.label = Tr::tr("Linkwright packs"), .suffixes = "zip"}},
                      [this, plan = dialog->plan()](const QString& path) {
                          write(Tr::tr("Packing"), path, [plan, path](const Progress& progress) {
                              writePack(plan, path, progress);
                              return QStringList();
                          });
                      });
        });
        dialog->open();
    }

    void askToMerge() {
        askToOpen(&m_window, Tr::tr("Merge a Copy"),
                  {.label = Tr::tr("Linkwright projects and packs"),
                   .suffixes = store::projectSuffix + QStringLiteral(" zip")},
                  false, [this](const QStringList& paths) { merge(paths.first()); });
    }

    void merge(const QString& path) {
        auto* dialog = new MergeDialog(m_workspace, path, &m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog, name = QFileInfo(path).fileName()] {
            const auto warnings = std::make_shared<QStringList>();
            m_workspace.perform(Tr::tr("Merge %1").arg(name),
                                dialog->edit([warnings](const QString& sentence) { *warnings << sentence; }),
                                [window = QPointer(&m_window), warnings, name](bool merged) {
                                    if (merged && window) {
                                        window->announce(
                                            Tr::tr("Merged %1 into this project. %2").arg(name, warnings->join(u' ')));
                                    }
                                });
        });
        dialog->open();
    }

    /// False if the file is no pack.
    bool offerPack(const QString& path) {
        if (!handover::isPack(path)) {
            return false;
        }
        QString name;
        if (const Outcome listed = attempt([&] { name = handover::PackArchive(path).project(); }); listed.error) {
            emit m_workspace.jobs().failed(*listed.error);
            return true;
        }
        const QFileInfo pack(path);
        const QString folder = handover::unusedFolder(folderForPack(pack));
        auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Open Pack"), {}, QMessageBox::Cancel, &m_window);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
        const auto offer = [&](const QString& objectName, const QString& text, const auto& respond) {
            QPushButton* button = box->addButton(text, QMessageBox::AcceptRole);
            button->setObjectName(objectName);
            connect(button, &QPushButton::clicked, this, respond, Qt::QueuedConnection);
            return button;
        };
        QStringList lines{Tr::tr("%1 holds the project %2. Opening it unpacks it into this new folder:\n%3")
                              .arg(pack.fileName(), name, QDir::toNativeSeparators(folder))};
        box->setDefaultButton(
            offer("unpack", Tr::tr("Unpack and Open"), [this, path, folder] { unpack(path, folder); }));
        if (const QString earlier = folderForPack(pack) + u'/' + name; QFileInfo(earlier).isFile()) {
            lines
                << Tr::tr(
                       "This pack has been unpacked before. That copy, with any decisions made in it since, is at:\n%1")
                       .arg(QDir::toNativeSeparators(earlier));
            offer("openEarlier", Tr::tr("Open Earlier Copy"), [this, earlier] { m_window.openFiles({earlier}); });
        }
        if (m_workspace.isWritable() && !analyses::holdsNothing(m_workspace.state())) {
            offer("mergeIn", Tr::tr("Merge into This Project…"), [this, path] { merge(path); });
        }
        box->setText(lines.join("\n\n"));
        box->open();
        return true;
    }

    void unpack(const QString& path, const QString& folder) {
        m_unpacking.start(
            Tr::tr("Unpacking"),
            [path, folder](const Progress& progress) {
                QDir().mkpath(QFileInfo(folder).path());
                return handover::PackArchive(path).unpack(folder, progress);
            },
            [this](const QString& project) { m_window.openFiles({project}); });
    }

    MainWindow& m_window;
    Workspace& m_workspace;
    JobSlot m_unpacking;
};

} // namespace

void addHandover(MainWindow& window, Workspace& workspace) {
    new Handover(window, workspace);
}

} // namespace lw::views

#include "core/store/project.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/store/item_store.h"
#include "core/store/project_copy.h"
#include "core/store/project_file.h"
#include "core/store/schema.h"

#include <QDateTime>
#include <QFileInfo>

#include <filesystem>

namespace lw::store {
namespace {

/// One name for a file however it is reached, so that it has one lock.
QString truePath(const QString& path) {
    std::error_code failure;
    const auto resolved = std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), failure);
    if (failure) {
        throw Error({path}, QString::fromStdString(failure.message()));
    }
    return QFileInfo(resolved).filePath();
}

std::unique_ptr<Database> connectTo(const QString& path) {
    auto database = std::make_unique<Database>(path);
    database->run("PRAGMA trusted_schema = OFF");
    // With the default rollback journal, deleting the journal is what commits. Only EXTRA waits for that to be on disk.
    database->run("PRAGMA synchronous = EXTRA");
    // The index of UUIDs is written in random order. With SQLite's 2 MB of cache, a large edit rewrites it many times.
    database->run("PRAGMA cache_size = -16000");
    return database;
}

std::unique_ptr<QLockFile> lockForMaking(const QString& path) {
    try {
        return lockForWriting(path);
    } catch (const Error& error) {
        throw Error({path}, Tr::tr("was not written. %1 Choose another place.").arg(error.cause()));
    }
}

Error refusalToChange(const ProjectState& state) {
    return Error(adviceFor(Tr::tr("Nothing was changed. %1 Use Save As to continue in a copy."),
                           Tr::tr("Nothing was changed. %1 Try again, or work on a copy of the project."))
                     .arg(state.readOnlyReason));
}

/// A lock keeps out only Linkwright, and only under this name. Once the file is no longer what the state says, the
/// project becomes read-only, which gives true.
bool givesUpFile(const Database& database, std::unique_ptr<QLockFile>& lock, ProjectState& state) {
    if (!lock || !(database.isMoved() || database.isChangedByOthers())) {
        return false;
    }
    state.readOnlyReason = database.isMoved()
                               ? Tr::tr("The project's file has been moved, replaced or deleted.")
                               : Tr::tr("Another program has changed the project, so it must be opened again.");
    lock.reset();
    return true;
}

} // namespace

Project::Project(const QString& path, Access access, const Progress& progress) {
    m_state.path = truePath(path);
    const bool creating = access == Access::Create;
    if (creating ? QFileInfo::exists(path) : !QFileInfo(path).isFile()) {
        throw Error({path}, creating ? Tr::tr("already exists.") : Tr::tr("there is no such project file."));
    }
    if (creating) {
        m_lock = lockForMaking(m_state.path);
        createProjectFile(m_state.path);
    } else if (access == Access::Read) {
        m_state.readOnlyReason = Tr::tr("The project was opened read-only.");
    } else if (const Outcome locked = attempt([this] { m_lock = lockForWriting(m_state.path); }); locked.error) {
        m_state.readOnlyReason = locked.error->cause();
    }

    m_database = connectTo(m_state.path);
    if (const int format = formatOf(*m_database); format < currentFormat()) {
        if (m_lock) {
            if (access == Access::ChangeOnce) {
                m_database->begin();
            }
            migrate(*m_database, format);
        } else {
            m_converted = std::make_unique<ProjectCopy>(m_state.path);
            m_database = connectTo(m_converted->path());
        }
    }
    load(progress);
}

Project::~Project() = default;

void Project::load(const Progress& progress) {
    m_database->transact([&] {
        m_database->watch();
        m_state.uuid = QUuid::fromString(m_database->run("SELECT uuid FROM project").toString());
        m_state.settings = loadSettings(*m_database);
        m_state.inputs = loadInputs(*m_database);
        m_state.runs = std::make_shared<const std::vector<RunSummary>>(loadRuns(*m_database));
        m_state.hasIssuedIds = m_database->run("SELECT EXISTS (SELECT 1 FROM issued_ids)").toBool();
        m_state.history = History::load(*m_database);
        m_state.items = ItemStore::load(*m_database, progress);
    });
}

void Project::perform(const QString& text, const Edit& edit, const Progress& progress) {
    if (Edit reversal = apply(edit, progress); reversal.apply) {
        m_undoSteps.push_back({.text = text, .edit = std::move(reversal)});
        m_redoSteps.clear();
    }
    nameSteps();
}

void Project::forgetUndoSteps() {
    m_undoSteps.clear();
    nameSteps();
}

void Project::undo(const Progress& progress) {
    moveStep(m_undoSteps, m_redoSteps, progress);
}

void Project::redo(const Progress& progress) {
    moveStep(m_redoSteps, m_undoSteps, progress);
}

Edit Project::apply(const Edit& edit, const Progress& progress) {
    if (!m_lock || givesUpFile(*m_database, m_lock, m_state)) {
        throw refusalToChange(m_state);
    }
    ProjectState next = m_state;
    Draft draft{.database = *m_database, .state = next, .author = m_author, .progress = progress};
    Edit reversal;
    m_database->transact([&] { reversal = edit.apply(draft); });
    m_database->commit();
    m_state = std::move(next);
    return reversal;
}

void Project::moveStep(std::vector<Step>& from, std::vector<Step>& to, const Progress& progress) {
    if (from.empty()) {
        return;
    }
    if (Edit reversal = apply(from.back().edit, progress); reversal.apply) {
        to.push_back({.text = from.back().text, .edit = std::move(reversal)});
    }
    from.pop_back();
    nameSteps();
}

void Project::nameSteps() {
    m_state.undoText = m_undoSteps.empty() ? QString() : m_undoSteps.back().text;
    m_state.redoText = m_redoSteps.empty() ? QString() : m_redoSteps.back().text;
}

void Project::setSettings(const QString& section, const QVariantMap& values) {
    if (givesUpFile(*m_database, m_lock, m_state)) {
        throw refusalToChange(m_state);
    }
    if (m_lock) {
        storeSettings(*m_database, section, values);
    }
    m_state.settings.insert(section, values);
}

void Project::recordRun(RunSummary run) {
    run.time = QDateTime::currentMSecsSinceEpoch();
    const auto last = std::find_if(m_state.runs->rbegin(), m_state.runs->rend(),
                                   [&](const RunSummary& other) { return other.analysis == run.analysis; });
    if (last != m_state.runs->rend() && last->settings == run.settings && last->counts == run.counts) {
        return;
    }
    if (givesUpFile(*m_database, m_lock, m_state)) {
        throw refusalToChange(m_state);
    }
    if (m_lock) {
        storeRun(*m_database, run);
    }
    auto runs = std::make_shared<std::vector<RunSummary>>(*m_state.runs);
    runs->push_back(run);
    m_state.runs = std::move(runs);
}

void Project::saveAs(const QString& path) {
    const QString target = truePath(path);
    givesUpFile(*m_database, m_lock, m_state);
    if (target == m_state.path && m_lock) {
        return;
    }
    std::unique_ptr<QLockFile> lock = lockForMaking(target);
    copyProjectFile(*m_database, target, IfItExists::Replace);
    m_database = connectTo(target);
    m_database->watch();
    const bool wasReadOnly = !m_lock;
    m_lock = std::move(lock);
    m_state.path = target;
    m_state.readOnlyReason.clear();
    if (wasReadOnly) {
        // The copy holds whatever the writer has added since this was read, but not the settings chosen here.
        for (const auto& [section, values] : std::as_const(m_state.settings).asKeyValueRange()) {
            storeSettings(*m_database, section, values);
        }
        load(Progress());
    }
}

} // namespace lw::store

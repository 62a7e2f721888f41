#include "views/shell/window/project_files.h"

#include "core/analyses/registry/registry.h"
#include "views/shell/preferences.h"
#include "views/widgets/file_questions.h"
#include "views/widgets/parts.h"

#include <QDir>

namespace lw::views {
namespace {

FileType projectFileType() {
    return {.label = Tr::tr("Linkwright projects"), .suffixes = store::projectSuffix};
}

/// Its first few sources and input files.
QString namesIn(const store::ProjectState& state) {
    constexpr qsizetype mostNames = 3;
    QStringList names = state.items->sources();
    for (const QList<store::Input>& inputs : state.inputs) {
        for (const store::Input& input : inputs) {
            names << QFileInfo(input.path).fileName();
        }
    }
    names.removeDuplicates();
    return names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : "");
}

} // namespace

ProjectFiles::ProjectFiles(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window), m_recent(new QMenu(Tr::tr("Open &Recent"), window)),
      m_guard(new LeavingGuard(workspace, window)) {
    const Commands& commands = workspace.commands();
    connect(commands[Command::New], &QAction::triggered, this, [this] { openNew(); });
    connect(commands[Command::SaveAs], &QAction::triggered, this, &ProjectFiles::askToSaveAs);
    connect(commands[Command::Open], &QAction::triggered, this, [this] {
        askToOpen(m_window, Tr::tr("Open Project"),
                  {.label = Tr::tr("Linkwright projects and packs"), .suffixes = projectFileType().suffixes + " zip"},
                  false, [this](const QStringList& paths) { emit filesChosen(paths); });
    });
    connect(m_recent, &QMenu::aboutToShow, this, &ProjectFiles::listRecent);

    // An empty untitled project is deleted when it closes, so it is remembered only once it holds something.
    const auto remember = [this] {
        const store::ProjectState& state = m_workspace.state();
        if (!isUntitled(state.path) || !analyses::holdsNothing(state)) {
            rememberProject(state.path);
        }
        if (isUntitled(state.path) && !analyses::holdsNothing(state)) {
            setContentsOfUntitled(state.path, namesIn(state));
        }
    };
    connect(&workspace, &Workspace::opened, this, remember);
    connect(&workspace, &Workspace::changed, this, [this, remember](const store::ProjectState& before) {
        const store::ProjectState& now = m_workspace.state();
        if (before.path != now.path || analyses::holdsNothing(before) || namesIn(before) != namesIn(now)) {
            remember();
        }
    });
}

void ProjectFiles::open(const QString& path, const std::function<void()>& opened) {
    const auto finished = [this, opened](bool succeeded) {
        if (succeeded && opened) {
            opened();
        } else if (!succeeded && m_workspace.state().path.isEmpty()) {
            openNew();
        }
    };
    if (m_workspace.isWritable() && QFileInfo(path).canonicalFilePath() == m_workspace.state().path) {
        finished(true);
    } else {
        m_guard->leave([this, path, finished] { m_workspace.open(path, store::Project::Access::Write, finished); });
    }
}

void ProjectFiles::openNew(const std::function<void()>& opened, const QString& title) {
    m_guard->leave([this, opened, title] {
        m_workspace.open(newUntitledPath(title), store::Project::Access::Create, [opened](bool succeeded) {
            if (succeeded && opened) {
                opened();
            }
        });
    });
}

void ProjectFiles::openLatest() {
    if (const QStringList recent = recentProjects(); recent.isEmpty()) {
        openNew();
    } else {
        open(recent.first());
    }
}

void ProjectFiles::askToSaveAs() {
    const QString path = m_workspace.state().path;
    askToSave(m_window, Tr::tr("Save Project As"), isUntitled(path) ? Tr::tr("project") : QFileInfo(path).fileName(),
              {projectFileType()}, [this](const QString& chosen) {
                  if (isProjectFile(chosen)) {
                      m_workspace.saveAs(chosen);
                  } else {
                      emit m_workspace.jobs().failed(Error(
                          {chosen},
                          Tr::tr("was not written. Choose a file name that ends in .%1.").arg(store::projectSuffix)));
                  }
              });
}

void ProjectFiles::listRecent() {
    m_recent->clear();
    for (const QString& path : recentProjects()) {
        const QString name = isUntitled(path) ? QFileInfo(path).completeBaseName() : QDir::toNativeSeparators(path);
        const QString contents = contentsOfUntitled(path);
        m_recent->addAction(asMenuText(contents.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, contents)), this,
                            [this, path] { open(path); });
    }
    if (m_recent->isEmpty()) {
        m_recent->addAction(Tr::tr("None yet"))->setEnabled(false);
    }
}

bool isProjectFile(const QString& path) {
    return QFileInfo(path).suffix().compare(store::projectSuffix, Qt::CaseInsensitive) == 0;
}

} // namespace lw::views

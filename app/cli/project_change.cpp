#include "app/cli/project_change.h"

#include "app/cli/console.h"
#include "core/handover/pack_input.h"
#include "core/io/output/output_file.h"
#include "core/store/project_copy.h"
#include "core/store/project_file.h"

#include <QSettings>

namespace lw::cli {

QString projectPathOf(const Invocation& invocation) {
    const QString path = invocation.settings.value("project").toString();
    if (path.isEmpty()) {
        throw Error(Tr::tr("Name the project with --project FILE."));
    }
    if (handover::isPack(path)) {
        throw Error({path}, Tr::tr("is a pack, not a project. Unpack it first with linkwright-cli unpack."));
    }
    return path;
}

void printLines(const Invocation& invocation, const QStringList& lines) {
    invocation.console.yieldToOutput();
    io::writeFile("-", [&](QIODevice& output) {
        for (QString line : lines) {
            std::ranges::replace_if(
                line, [](QChar sign) { return sign.category() == QChar::Other_Control; }, QChar(u' '));
            output.write(line.toUtf8() + '\n');
        }
    });
}

Parameter authorOption() {
    return textOption("author", Tr::tr("The author's name to record. The default is the name in the window's "
                                       "preferences, or else the login name."));
}

QString authorOf(const Invocation& invocation) {
    QString name = invocation.settings.value("author").toString();
    name = name.isEmpty() ? QSettings("linkwright", "linkwright").value("author").toString() : name;
    return name.isEmpty() ? qEnvironmentVariable("USER", QDir::home().dirName()) : name;
}

Parameter dryRunOption() {
    return switchOption("dry-run", Tr::tr("Say what would change, and change nothing."));
}

void changeProject(const Invocation& invocation, const store::Edit& edit) {
    const QString path = projectPathOf(invocation);
    const bool isNew = !QFileInfo::exists(path);
    const bool isDry = invocation.settings.value("dry-run").toBool();
    if (isNew && QFileInfo(path).suffix() != store::projectSuffix) {
        throw Error({path}, Tr::tr("was not written. Choose a file name that ends in .%1.").arg(store::projectSuffix));
    }
    std::optional<store::ProjectCopy> copy;
    if (isNew || isDry) {
        copy.emplace(isNew ? QString() : path);
    }
    store::Project opened(copy ? copy->path() : path, store::Project::Access::ChangeOnce, invocation.progress);
    if (const QString& reason = opened.state().readOnlyReason; !reason.isEmpty()) {
        throw Error(
            {path},
            Tr::tr("cannot be changed. %1 Run this command again when the project can be written, or run it on a copy.")
                .arg(reason));
    }
    opened.setAuthor(authorOf(invocation));
    opened.perform({}, edit, invocation.progress);
    if (isNew && !isDry) {
        copyProjectFile(store::Database(copy->path()), path, store::IfItExists::Refuse);
    }
}

const store::ProjectState& requiredProject(const Invocation& invocation) {
    projectPathOf(invocation);
    return invocation.project();
}

} // namespace lw::cli

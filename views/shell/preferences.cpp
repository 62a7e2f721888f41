#include "views/shell/preferences.h"

#include "core/store/project.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace lw::views {
namespace {

QDir untitledFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/linkwright/untitled";
}

} // namespace

QString authorName() {
    const QString chosen = QSettings().value("author").toString();
    return chosen.isEmpty() ? qEnvironmentVariable("USER", QDir::home().dirName()) : chosen;
}

void setAuthorName(const QString& name) {
    QSettings().setValue("author", name);
}

bool hasChosenName() {
    return QSettings().contains("author");
}

Theme preferredTheme() {
    return Theme(std::clamp(QSettings().value("theme").toInt(), int(Theme::System), int(Theme::Dark)));
}

void setPreferredTheme(Theme theme) {
    QSettings().setValue("theme", int(theme));
}

QString preferredLanguage() {
    return QSettings().value("language").toString();
}

void setPreferredLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

QStringList recentProjects() {
    QStringList paths = QSettings().value("recentProjects").toStringList();
    for (const QFileInfo& file :
         untitledFolder().entryInfoList({"*." + store::projectSuffix}, QDir::Files, QDir::Time)) {
        paths << file.canonicalFilePath();
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberProject(const QString& path) {
    constexpr qsizetype remembered = 10;
    QStringList paths = QStringList(path) + recentProjects();
    paths.removeDuplicates();
    QSettings settings;
    settings.setValue("recentProjects", paths.mid(0, remembered));
    settings.sync();
}

QString newUntitledPath(const QString& title) {
    const QDir folder = untitledFolder();
    folder.mkpath(".");
    const QString name = title + QDateTime::currentDateTime().toString(" yyyy-MM-dd hh.mm");
    QString path = folder.filePath(name + u'.' + store::projectSuffix);
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = folder.filePath(QStringLiteral("%1 (%2).%3").arg(name, QString::number(number), store::projectSuffix));
    }
    return path;
}

bool isUntitled(const QString& path) {
    return !path.isEmpty() && QFileInfo(path).absolutePath() == untitledFolder().canonicalPath();
}

QString contentsOfUntitled(const QString& path) {
    return QSettings().value("untitledContents").toMap().value(path).toString();
}

void setContentsOfUntitled(const QString& path, const QString& contents) {
    QSettings settings;
    QVariantMap all = settings.value("untitledContents").toMap();
    if (all.value(path) != contents) {
        all.removeIf([](const QVariantMap::iterator& entry) { return !QFileInfo::exists(entry.key()); });
        all.insert(path, contents);
        settings.setValue("untitledContents", all);
    }
}

} // namespace lw::views

#include "tests/views/mishaps/sample_work.h"

#include "core/analyses/rules/rules_setup.h"
#include "core/io/zip/zip.h"
#include "core/store/database.h"
#include "views/rules/source_editor.h"
#include "views/shell/window/export_menu.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>

namespace lw::test {

void saveSampleProject(const QString& path) {
    Driver user;
    startCommand(user, "sampleProject");
    user.settle();
    user.press("A");
    user.workspace().saveAs(path);
    user.settle();
}

void startCommand(Driver& user, const QString& name) {
    const QList<QAction*>& all = user.workspace().commands().all();
    const auto action = std::ranges::find(all, name, &QObject::objectName);
    if (action == all.end() || !(*action)->isEnabled()) {
        throw Error(QStringLiteral("The command %1 is not offered.").arg(name));
    }
    (*action)->trigger();
}

void openExport(Driver& user, const QString& fileName) {
    auto* menu = user.window().findChild<views::ExportMenu*>();
    emit menu->aboutToShow();
    auto* entry = menu->findChild<QAction*>(fileName);
    if (!entry || !entry->isEnabled()) {
        throw Error(QStringLiteral("The Export menu does not offer %1.").arg(fileName));
    }
    entry->trigger();
    user.settle();
}

void startWithFile(Driver& user, const QString& path) {
    auto& dialog = user.find<QFileDialog>();
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    user.find<QLineEdit>("fileNameEdit").setText(path);
    static_cast<QDialog&>(dialog).accept();
}

void prepareRelease(Driver& user, const QString& folder) {
    user.press("Ctrl+3");
    user.tab().analysis().changeSettings(
        {{"ids", "counter:9000"}, {"namespace", "9999999"}, {"date", "20250731"}, {"folder", folder}});
    user.settle();
    openExport(user, "release");
}

void focusRuleEditor(Driver& user) {
    user.press("Ctrl+4");
    user.find<views::SourceEditor>().setFocus();
    user.press("Ctrl+End");
}

QString ruleTextIn(const store::ProjectState& state) {
    return analyses::RuleText(state).text();
}

bool isWholeOutput(const QString& path) {
    const QString suffix = QFileInfo(path).suffix();
    if (QFileInfo(path).isDir()) {
        const QStringList last = QDir(path).entryList({"findings*.xlsx"});
        return !last.isEmpty() && isWholeOutput(path + u'/' + last.first());
    }
    if (suffix == u"xlsx" || suffix == u"zip") {
        return attempt([&] {
                   io::ZipArchive archive(path);
                   for (const QString& member : archive.members()) {
                       archive.read(member, [](QIODevice&) {});
                   }
               })
            .succeeded();
    }
    if (suffix == u"rules") {
        return contentOf(path) == contentOf(sourcePath("samples/bikes.rules"));
    }
    if (suffix == store::projectSuffix) {
        return attempt([&] { store::Project(path, store::Project::Access::Read, Progress()).state(); }).succeeded();
    }
    const QMap<QString, QByteArray> ends{
        {"png", "IEND\xae\x42\x60\x82"}, {"pdf", "%%EOF"},      {"html", "</html>"}, {"json", "}"},
        {"graphml", "</graphml>"},       {"reqif", "</REQ-IF>"}};
    return ends.contains(suffix) && contentOf(path).trimmed().endsWith(ends[suffix]);
}

QString integrityOf(const QString& project) {
    return store::Database(project).run("PRAGMA integrity_check").toString();
}

void startAgain(QProcess& process, const QStringList& arguments, const QString& home) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LINKWRIGHT_TEST_HOME", home);
    environment.insert("TMPDIR", home);
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationFilePath(), arguments);
}

QString homeFromParent() {
    return qEnvironmentVariable("LINKWRIGHT_TEST_HOME");
}

} // namespace lw::test

#pragma once

#include "tests/views/support/driver.h"

#include <QProcess>

/// What the tests of mishaps share. Unlike the driver's actions, the functions named start…() wait for no job.
namespace lw::test {

/// Saves the sample project, with one decision, under this name. Its graphs stay in the current home.
void saveSampleProject(const QString& path);

/// The command or menu entry with this object name.
void startCommand(Driver& user, const QString& name);
void openExport(Driver& user, const QString& fileName);
void startWithFile(Driver& user, const QString& path);
/// Leaves the dialog that writes a release filled in.
void prepareRelease(Driver& user, const QString& folder);
/// Puts the cursor at the end of the functions of the Rules tab.
void focusRuleEditor(Driver& user);
QString ruleTextIn(const store::ProjectState& state);

/// Judges by the format's own end mark or checksums. A folder is whole if it holds a release's last file.
bool isWholeOutput(const QString& path);
/// What SQLite says of the file: "ok" if it is sound.
QString integrityOf(const QString& project);

/// Runs a function of this test program in a process of its own, which finds the folder in homeFromParent().
void startAgain(QProcess& process, const QStringList& arguments, const QString& home);
QString homeFromParent();

} // namespace lw::test

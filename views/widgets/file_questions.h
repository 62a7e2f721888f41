#pragma once

#include "core/io/input/file_type.h"

#include <QWidget>

#include <functional>

/// These functions open file dialogs. They return at once, call back only if the user chooses something, and start in
/// the folder where the last dialog ended.
namespace lw::views {

using io::FileType;

void askToOpen(QWidget* parent, const QString& title, const FileType& type, bool several,
               std::function<void(const QStringList& paths)> chosen);

void askForFolder(QWidget* parent, const QString& title, std::function<void(const QStringList& paths)> chosen);

/// Asks for a file to write. A name that is typed without an ending gets that of the chosen type.
void askToSave(QWidget* parent, const QString& title, const QString& name, const QList<FileType>& types,
               std::function<void(const QString& path)> chosen);

} // namespace lw::views

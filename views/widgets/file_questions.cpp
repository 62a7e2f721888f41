#include "views/widgets/file_questions.h"

#include "core/base/mapped.h"

#include <QFileDialog>
#include <QSettings>

namespace lw::views {
namespace {

constexpr const char* lastFolder = "lastFolder";

QString nameFilter(const FileType& type) {
    return QStringLiteral("%1 (*.%2)").arg(type.label, type.suffixes.split(u' ').join(" *."));
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, std::function<void(const QStringList&)> chosen) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value(lastFolder).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, chosen = std::move(chosen)] {
        const QStringList paths = dialog->selectedFiles();
        QSettings().setValue(lastFolder, QFileInfo(paths.first()).absolutePath());
        chosen(paths);
    });
    return dialog;
}

} // namespace

void askToOpen(QWidget* parent, const QString& title, const FileType& type, bool several,
               std::function<void(const QStringList&)> chosen) {
    QFileDialog* dialog = fileDialog(parent, title, std::move(chosen));
    dialog->setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog->setNameFilters({nameFilter(type), Tr::tr("All files (*)")});
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, std::function<void(const QStringList&)> chosen) {
    QFileDialog* dialog = fileDialog(parent, title, std::move(chosen));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askToSave(QWidget* parent, const QString& title, const QString& name, const QList<FileType>& types,
               std::function<void(const QString&)> chosen) {
    QFileDialog* dialog =
        fileDialog(parent, title, [chosen = std::move(chosen)](const QStringList& paths) { chosen(paths.first()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const QStringList filters = mapped(types, nameFilter);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(types.first().suffixes);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters, types](const QString& filter) {
        dialog->setDefaultSuffix(types.value(filters.indexOf(filter)).suffixes);
    });
    dialog->selectFile(name);
    dialog->open();
}

} // namespace lw::views

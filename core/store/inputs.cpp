#include "core/store/inputs.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/store/database.h"
#include "core/store/edit.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace lw::store {
namespace {

QStringList filesOf(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    QStringList files;
    for (QDirIterator entry(path, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        files << entry.next();
    }
    files.sort();
    return files;
}

QString checksumOf(const QString& path, const Progress& progress) {
    const QStringList files = filesOf(path);
    qint64 bytes = 0;
    for (const QString& name : files) {
        bytes += QFileInfo(name).size();
    }
    progress.begin(Tr::tr("Checking %1").arg(QFileInfo(path).fileName()), bytes);
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    for (const QString& name : files) {
        QFile file(name);
        hash.addData(name.mid(path.size()).toUtf8());
        const bool opened = file.open(QIODevice::ReadOnly);
        for (qint64 left = file.size(); opened && left > 0; left -= limits::mebibyte) {
            const QByteArray block = file.read(limits::mebibyte);
            hash.addData(block);
            progress.advance(block.size());
        }
        if (file.error() != QFile::NoError) {
            throw Error({name}, Tr::tr("cannot be read: %1").arg(file.errorString()));
        }
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace

Input Input::at(const QString& role, const QString& path, const Progress& progress) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    return {.role = role, .path = absolute, .checksum = checksumOf(absolute, progress)};
}

Input::State Input::check(const Progress& progress) const {
    if (!QFileInfo::exists(path)) {
        return State::Missing;
    }
    return checksumOf(path, progress) == checksum ? State::Same : State::Changed;
}

QStringList pathsOf(const QList<Input>& inputs, const QString& role) {
    QStringList paths;
    for (const Input& input : inputs) {
        if (role.isEmpty() || input.role == role) {
            paths << input.path;
        }
    }
    return paths;
}

QList<Input> withReplaced(QList<Input> inputs, const QList<Input>& chosen) {
    inputs.removeIf([&](const Input& old) { return std::ranges::count(chosen, old.role, &Input::role) > 0; });
    return inputs + chosen;
}

Inputs loadInputs(const Database& database) {
    const QDir folder = QFileInfo(database.path()).dir();
    Inputs inputs;
    Statement row =
        database.prepare("SELECT analysis, role, relative_path, absolute_path, checksum FROM inputs ORDER BY position");
    row.run();
    while (row.next()) {
        const QString beside = QDir::cleanPath(folder.absoluteFilePath(row.text(2)));
        inputs[row.text(0)].append(
            {.role = row.text(1), .path = QFileInfo::exists(beside) ? beside : row.text(3), .checksum = row.text(4)});
    }
    return inputs;
}

void storeInputs(const Database& database, const Inputs& inputs) {
    const QDir folder = QFileInfo(database.path()).dir();
    database.run("DELETE FROM inputs");
    Statement insert = database.prepare("INSERT INTO inputs VALUES (NULL, ?, ?, ?, ?, ?)");
    for (const auto& [analysis, files] : inputs.asKeyValueRange()) {
        for (const Input& input : files) {
            // A sample that is built into the program lies in no folder.
            const QString relative = input.path.startsWith(u':') ? input.path : folder.relativeFilePath(input.path);
            insert.run({analysis, input.role, relative, input.path, input.checksum});
        }
    }
}

Edit setInputs(const QString& analysis, const QList<Input>& chosen) {
    return {[analysis, chosen](Draft& draft) {
        QList<Input> inputs = chosen;
        for (Input& input : inputs) {
            input = input.checksum.isEmpty() ? Input::at(input.role, input.path, draft.progress) : input;
        }
        const QList<Input> before = draft.state.inputs.take(analysis);
        if (!inputs.isEmpty()) {
            draft.state.inputs.insert(analysis, inputs);
        }
        storeInputs(draft.database, draft.state.inputs);
        return before == inputs ? Edit() : setInputs(analysis, before);
    }};
}

} // namespace lw::store

#pragma once

#include "core/base/progress.h"

#include <QMap>

namespace lw::store {

class Database;
struct Edit;

/// A large file or a folder that an analysis reads. It stays outside the project, which records where and what it was.
struct Input {
    enum class State : quint8 { Same, Changed, Missing };

    /// What it is to the analysis, such as "previous". Several inputs may have one role.
    QString role;
    /// Absolute here. The file keeps it relative too, so that a project can move with its inputs or without.
    QString path;
    /// BLAKE2b-256, as `b2sum -l 256` gives it; for a folder, of its files' names and contents.
    QString checksum;

    bool operator==(const Input&) const = default;

    /// Reads the file for its checksum. Throws Error.
    static Input at(const QString& role, const QString& path, const Progress& progress);
    /// Reads the file again.
    State check(const Progress& progress) const;
};

/// The paths of the inputs with this role, or of all of them.
QStringList pathsOf(const QList<Input>& inputs, const QString& role = {});
/// The path of the first input with this role, or an empty string.
inline QString pathOf(const QList<Input>& inputs, const QString& role) {
    return pathsOf(inputs, role).value(0);
}
/// The chosen inputs take the places of those that have their roles.
QList<Input> withReplaced(QList<Input> inputs, const QList<Input>& chosen);

/// By analysis.
using Inputs = QMap<QString, QList<Input>>;

Inputs loadInputs(const Database& database);
void storeInputs(const Database& database, const Inputs& inputs);

/// Replaces all of an analysis's inputs. The file of one that has no checksum yet is read for it.
Edit setInputs(const QString& analysis, const QList<Input>& chosen);

} // namespace lw::store

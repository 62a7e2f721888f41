#pragma once

#include "core/base/progress.h"

#include <QMap>

namespace lw::store {

class Database;
struct Edit;

/// Describes a large file or a folder that an analysis reads. It stays outside the project, which records its path and
/// checksum.
struct Input {
    enum class State : quint8 { Same, Changed, Missing };

    /// Says what the input is to the analysis, such as "previous". Several inputs may have one role.
    QString role;
    /// The path is absolute. The project file also stores it as a relative path, so that a project can be moved with or
    /// without its inputs.
    QString path;
    /// This is the BLAKE2b-256 hash that `b2sum -l 256` prints. For a folder, it covers the names and contents of its
    /// files.
    QString checksum;

    bool operator==(const Input&) const = default;

    /// Returns the input at this path, and reads the file to compute its checksum. Throws Error.
    static Input at(const QString& role, const QString& path, const Progress& progress);
    /// Reads the file again, and returns whether it is the same, changed or missing.
    State check(const Progress& progress) const;
};

/// Returns the paths of the inputs with this role or, without a role, of all of them.
QStringList pathsOf(const QList<Input>& inputs, const QString& role = {});
/// Returns the path of the first input with this role, or an empty string.
inline QString pathOf(const QList<Input>& inputs, const QString& role) {
    return pathsOf(inputs, role).value(0);
}
/// Returns the inputs with the chosen ones in place of those that have the same roles.
QList<Input> withReplaced(QList<Input> inputs, const QList<Input>& chosen);

/// Maps each analysis's name to its inputs.
using Inputs = QMap<QString, QList<Input>>;

Inputs loadInputs(const Database& database);
void storeInputs(const Database& database, const Inputs& inputs);

/// Returns an edit that replaces all of an analysis's inputs. An input that has no checksum yet is read to compute it.
Edit setInputs(const QString& analysis, const QList<Input>& chosen);

} // namespace lw::store

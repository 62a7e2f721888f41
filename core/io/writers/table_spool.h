#pragma once

#include "core/io/writers/table_writer.h"

#include <QTemporaryFile>

namespace lw::io {

/// Collects a table of any length on disk, from parts whose columns may differ. Everything throws Error.
class TableSpool {
public:
    /// The rows wait beside the path, since the folder for temporary files may itself be in memory.
    explicit TableSpool(QString path);

    /// A column that is new goes after the one that it follows in this part.
    void add(const TableView& part);
    /// As writeTable() does, but rows that are too many for xlsx go to the path with ".csv" added. Gives the path used.
    QString write(const Progress& progress);

private:
    void requireSound(bool isSound) const;

    QString m_path;
    QTemporaryFile m_file;
    /// The columns in the order first met, which is that of the stored cells, and in the table's order.
    QStringList m_stored;
    QStringList m_columns;
    qsizetype m_rowCount = 0;
};

} // namespace lw::io

#include "core/io/writers/table_spool.h"

#include "core/base/mapped.h"
#include "core/io/output/write_failure.h"

#include <QDataStream>
#include <QFileInfo>

namespace lw::io {

TableSpool::TableSpool(QString path) : m_path(std::move(path)) {
    if (const QFileInfo target(m_path); m_path != u"-" && (target.isFile() || !target.exists())) {
        m_file.setFileTemplate(target.absoluteFilePath() + ".XXXXXX");
    }
    requireSound(m_file.open());
}

void TableSpool::add(const TableView& part) {
    QList<qsizetype> places;
    qsizetype next = 0;
    for (const QString& name : part.columns) {
        if (!m_stored.contains(name)) {
            m_stored << name;
            m_columns.insert(next, name);
        }
        places << m_stored.indexOf(name);
        next = m_columns.indexOf(name) + 1;
    }
    QDataStream stream(&m_file);
    QVariantList cells(m_stored.size());
    for (qsizetype row = 0; row < part.rowCount; ++row) {
        for (int column = 0; column < places.size(); ++column) {
            cells[places[column]] = part.cell(row, column);
        }
        stream << cells;
    }
    requireSound(stream.status() == QDataStream::Ok && m_file.flush());
    m_rowCount += part.rowCount;
}

QString TableSpool::write(const Progress& progress) {
    const QList<qsizetype> places = mapped(m_columns, [&](const QString& name) { return m_stored.indexOf(name); });
    QDataStream stream(&m_file);
    QVariantList cells;
    qsizetype held = m_rowCount;
    // Writers go through the rows in order, and start again only to look at the first few.
    const auto cell = [&](qsizetype row, int column) {
        if (row < held) {
            m_file.seek(0);
            held = -1;
        }
        for (; held < row; ++held) {
            requireSound((stream >> cells).status() == QDataStream::Ok);
        }
        return cells.value(places[column]);
    };
    constexpr qsizetype sheetRows = 1'048'576;
    const bool overflows = m_rowCount >= sheetRows && m_path.endsWith(u".xlsx", Qt::CaseInsensitive);
    const QString path = overflows ? m_path + ".csv" : m_path;
    writeTable(path, {m_columns, m_rowCount, cell}, progress);
    return path;
}

void TableSpool::requireSound(bool isSound) const {
    if (!isSound) {
        throw unwritable(m_path, m_file.errorString());
    }
}

} // namespace lw::io

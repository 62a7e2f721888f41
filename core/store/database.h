#pragma once

#include <QJsonValue>
#include <QVariant>

#include <memory>
#include <vector>

class QSqlQuery;

namespace lw::store {

/// Wraps a prepared SQL statement. Every failure is thrown as an Error that names the file.
class Statement {
public:
    Statement(const QString& connection, QString path, const QString& sql);
    ~Statement();
    Q_DISABLE_COPY_MOVE(Statement)

    /// Runs the statement with these values. A null QString is stored as empty text, and a null QVariant as NULL.
    void run(std::initializer_list<QVariant> values = {});
    /// Moves to the next row of the result, if there is one.
    bool next();
    QVariant value(int column) const;
    QString text(int column) const { return cellAt(column).text; }
    /// Returns an array or object that was stored with toJsonText().
    QJsonValue json(int column) const;

private:
    /// Holds the value that was last read from a column. Many rows repeat the row before, as a source or an author
    /// does. They then share its memory, and are not parsed again.
    struct Cell {
        QString text;
        QJsonValue json;
    };

    Cell& cellAt(int column) const;
    void throwIfFailed() const;

    QString m_path;
    std::unique_ptr<QSqlQuery> m_query;
    mutable std::vector<Cell> m_lastCells;
};

/// Wraps a connection to one SQLite file. It may be used only by the thread that made it.
class Database {
public:
    explicit Database(QString path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return m_path; }
    Statement prepare(const QString& sql) const { return {m_connection, m_path, sql}; }
    /// Runs a statement and returns the first value of its result, if it has one.
    QVariant run(const QString& sql, std::initializer_list<QVariant> values = {}) const;
    /// Calls work() and commits what it wrote, or nothing if it throws. All reads inside it see the same state of the
    /// file.
    void transact(const std::function<void()>& work) const;

    /// Joins all work until commit() into one transaction. If the connection closes before that, nothing was written.
    void begin();
    /// Does nothing unless begin() was called.
    void commit();

    /// Records the file's current state, so that the two functions below can tell what others have done to it since.
    void watch();
    bool isMoved() const;
    bool isChangedByOthers() const;

private:
    QString m_path;
    QString m_connection;
    quint64 m_inode = 0;
    QVariant m_version;
    bool m_hasBegun = false;
};

QString toJsonText(const QJsonValue& arrayOrObject);

} // namespace lw::store

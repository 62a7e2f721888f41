#include "core/store/database.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/output/draft_folder.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

#include <sys/stat.h>

namespace lw::store {
namespace {

Error databaseError(const QString& file, const QSqlError& error) {
    const QString path = io::withoutDraftFolders(file);
    constexpr int primaryCodeBits = 0xff;
    constexpr int sqliteBusy = 5;
    constexpr int sqliteReadOnly = 8;
    constexpr int sqliteIoError = 10;
    constexpr int sqliteFull = 13;
    constexpr int sqliteCannotOpen = 14;
    constexpr int sqliteNotADatabase = 26;
    switch (error.nativeErrorCode().toInt() & primaryCodeBits) {
    case sqliteBusy:
        return {{path}, Tr::tr("is in use by another program. Wait until that program has finished, and try again.")};
    case sqliteReadOnly:
    case sqliteCannotOpen:
        return {{path},
                Tr::tr("is write-protected, or its folder is write-protected or full. Check the permissions and the "
                       "free space, and try again.")};
    case sqliteIoError:
        return {{path}, Tr::tr("its disk has failed, or is full. Check it or free some space, and try again.")};
    case sqliteFull:
        return {{path}, Tr::tr("the disk is full. Free some space and try again.")};
    case sqliteNotADatabase:
        return {{path}, Tr::tr("is not a Linkwright project.")};
    default:
        return {{path}, error.databaseText().isEmpty() ? error.driverText() : error.databaseText()};
    }
}

/// 0 if there is no such file.
quint64 inodeOf(const QString& path) {
    struct stat status = {};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? status.st_ino : 0;
}

/// Qt would store a null text as NULL. SQLite takes a leading U+FEFF or U+FFFE for the byte order, and removes it.
QVariant boundText(const QString& text) {
    if (text.startsWith(QChar::ByteOrderMark) || text.startsWith(QChar::ByteOrderSwapped)) {
        return QString(QChar(QChar::ByteOrderMark) + text);
    }
    return text.isEmpty() ? QStringLiteral("") : text;
}

} // namespace

Statement::Statement(const QString& connection, QString path, const QString& sql)
    : m_path(std::move(path)), m_query(std::make_unique<QSqlQuery>(QSqlDatabase::database(connection, false))) {
    m_query->setForwardOnly(true);
    m_query->prepare(sql);
    throwIfFailed();
}

Statement::~Statement() = default;

void Statement::run(std::initializer_list<QVariant> values) {
    int place = 0;
    for (const QVariant& value : values) {
        m_query->bindValue(place++, value.typeId() == QMetaType::QString ? boundText(value.toString()) : value);
    }
    m_query->exec();
    throwIfFailed();
}

bool Statement::next() {
    const bool found = m_query->next();
    throwIfFailed();
    return found;
}

QVariant Statement::value(int column) const {
    return m_query->value(column);
}

QJsonValue Statement::json(int column) const {
    Cell& cell = cellAt(column);
    if (cell.json.isNull()) {
        const QJsonDocument document = QJsonDocument::fromJson(cell.text.toUtf8());
        if (document.isNull()) {
            throw Error({m_path}, Tr::tr("is damaged: a stored value cannot be read."));
        }
        cell.json = document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    }
    return cell.json;
}

Statement::Cell& Statement::cellAt(int column) const {
    m_lastCells.resize(std::max<std::size_t>(m_lastCells.size(), column + 1));
    Cell& cell = m_lastCells[column];
    if (QString text = value(column).toString(); text != cell.text) {
        cell = {.text = std::move(text)};
    }
    return cell;
}

void Statement::throwIfFailed() const {
    if (const QSqlError error = m_query->lastError(); error.isValid()) {
        throw databaseError(m_path, error);
    }
}

Database::Database(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {
    QSqlError failure;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
        database.setDatabaseName(m_path);
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
        if (database.open()) {
            return;
        }
        failure = database.lastError();
    }
    QSqlDatabase::removeDatabase(m_connection);
    throw databaseError(m_path, failure);
}

Database::~Database() {
    QSqlDatabase::removeDatabase(m_connection);
}

QVariant Database::run(const QString& sql, std::initializer_list<QVariant> values) const {
    Statement statement = prepare(sql);
    statement.run(values);
    return statement.next() ? statement.value(0) : QVariant();
}

void Database::transact(const std::function<void()>& work) const {
    if (m_hasBegun) {
        work();
        return;
    }
    run("BEGIN");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // After some failures SQLite has rolled back already, and refuses to again.
        attempt([this] { run("ROLLBACK"); });
        throw;
    }
}

void Database::begin() {
    run("BEGIN");
    m_hasBegun = true;
}

void Database::commit() {
    if (std::exchange(m_hasBegun, false)) {
        run("COMMIT");
    }
}

void Database::watch() {
    m_inode = inodeOf(m_path);
    m_version = run("PRAGMA data_version");
}

bool Database::isMoved() const {
    return inodeOf(m_path) != m_inode;
}

bool Database::isChangedByOthers() const {
    return run("PRAGMA data_version") != m_version;
}

QString toJsonText(const QJsonValue& arrayOrObject) {
    const QJsonDocument document =
        arrayOrObject.isArray() ? QJsonDocument(arrayOrObject.toArray()) : QJsonDocument(arrayOrObject.toObject());
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

} // namespace lw::store

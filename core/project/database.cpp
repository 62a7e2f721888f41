#include "core/project/database.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace lw::project {
namespace {

Error databaseError(const QString& path, const QSqlError& error) {
    constexpr int primaryCodeBits = 0xff;
    constexpr int sqliteFull = 13;
    constexpr int sqliteNotADatabase = 26;
    switch (error.nativeErrorCode().toInt() & primaryCodeBits) {
    case sqliteFull:
        return {{path}, Tr::tr("the disk is full. Free some space and try again.")};
    case sqliteNotADatabase:
        return {{path}, Tr::tr("is not a Linkwright project.")};
    default:
        return {{path}, error.databaseText().isEmpty() ? error.driverText() : error.databaseText()};
    }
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
        const bool emptyText = value.typeId() == QMetaType::QString && value.toString().isEmpty();
        m_query->bindValue(place++, emptyText ? QVariant(QStringLiteral("")) : value);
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
    const QJsonDocument document = QJsonDocument::fromJson(text(column).toUtf8());
    if (document.isNull()) {
        throw Error({m_path}, Tr::tr("is damaged: a stored value cannot be read."));
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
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

QString toJsonText(const QJsonValue& arrayOrObject) {
    const QJsonDocument document =
        arrayOrObject.isArray() ? QJsonDocument(arrayOrObject.toArray()) : QJsonDocument(arrayOrObject.toObject());
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

} // namespace lw::project

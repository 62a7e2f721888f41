#include "core/analyses/requirements/search/vector_cache.h"

#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace lw::analyses {
namespace {

QByteArray cacheKeyOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
}

/// A vector tells much about its text, so the folder is closed to other users.
QString inPrivateFolder(const QString& path) {
    const QString folder = QFileInfo(path).path();
    QDir().mkpath(QFileInfo(folder).path());
    QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

} // namespace

QString VectorCache::pathFor(const QString& model) {
    static const QRegularExpression unsafe("[^A-Za-z0-9]+");
    const QString name = model.right(60).replace(unsafe, "-") + u'-' + cacheKeyOf(model).toHex().left(16);
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/linkwright/embeddings/" + name +
           ".sqlite";
}

VectorCache::VectorCache(const QString& model) : m_database(inPrivateFolder(pathFor(model))) {
    m_database.run("CREATE TABLE IF NOT EXISTS vectors (text_hash BLOB PRIMARY KEY, numbers BLOB NOT NULL)");
}

std::size_t VectorCache::dimensions() const {
    return m_database.run("SELECT length(numbers) FROM vectors ORDER BY rowid LIMIT 1").toULongLong() / sizeof(float);
}

void VectorCache::read(const QStringList& texts,
                       const std::function<void(qsizetype, const requirements::Embedding&)>& found,
                       const Progress& progress) const {
    progress.begin(Tr::tr("Reading cached vectors"), texts.size());
    m_database.transact([&] {
        requirements::Embedding vector(dimensions());
        store::Statement select = m_database.prepare("SELECT numbers FROM vectors WHERE text_hash = ?");
        for (qsizetype place = 0; place < texts.size(); ++place) {
            progress.advance();
            select.run({cacheKeyOf(texts[place])});
            const QByteArray bytes = select.next() ? select.value(0).toByteArray() : QByteArray();
            if (bytes.isEmpty() || std::size_t(bytes.size()) != vector.size() * sizeof(float)) {
                continue;
            }
            qFromLittleEndian<float>(bytes.constData(), std::ssize(vector), vector.data());
            if (std::ranges::all_of(vector, [](float number) { return std::isfinite(number); })) {
                found(place, vector);
            }
        }
    });
}

void VectorCache::write(const QStringList& texts, std::span<const requirements::Embedding> vectors) const {
    m_database.transact([&] {
        store::Statement insert = m_database.prepare("INSERT OR REPLACE INTO vectors VALUES (?, ?)");
        for (qsizetype place = 0; const requirements::Embedding& vector : vectors) {
            QByteArray bytes(qsizetype(vector.size() * sizeof(float)), Qt::Uninitialized);
            qToLittleEndian<float>(vector.data(), std::ssize(vector), bytes.data());
            insert.run({cacheKeyOf(texts[place++]), bytes});
        }
    });
}

} // namespace lw::analyses

#include "app/service/job_store.h"

#include "app/service/answers.h"
#include "core/store/database.h"

#include <QDateTime>

namespace lw::service {
namespace {

constexpr qint64 numbersPerMillisecond = 1000;
constexpr int jobsFormat = 1;

void prepareJobsFile(const store::Database& database) {
    const int format = database.run("PRAGMA user_version").toInt();
    if (format > jobsFormat) {
        throw Error({database.path()}, Tr::tr("was created by a newer version of Linkwright and was not changed. Use "
                                              "that version, or choose another folder with --data."));
    }
    for (const char* pragma : {"auto_vacuum = FULL", "journal_mode = WAL", "journal_size_limit = 16777216",
                               "synchronous = FULL", "trusted_schema = OFF"}) {
        database.run(QStringLiteral("PRAGMA ") + pragma);
    }
    if (format == 0) {
        database.transact([&] {
            database.run(R"(CREATE TABLE jobs (
                number INTEGER PRIMARY KEY, organization TEXT NOT NULL, operation TEXT NOT NULL,
                method_name TEXT NOT NULL, writes INTEGER NOT NULL, finds_pairs INTEGER NOT NULL, url TEXT NOT NULL,
                saved INTEGER NOT NULL DEFAULT 0, end_time INTEGER, code INTEGER, cause TEXT))");
            database.run("CREATE INDEX jobs_by_organization ON jobs (organization)");
            database.run(R"(CREATE TABLE pages (
                position INTEGER PRIMARY KEY, job INTEGER NOT NULL, compressed BLOB NOT NULL))");
            database.run("CREATE INDEX pages_by_job ON pages (job)");
            database.run(QStringLiteral("PRAGMA user_version = %1").arg(jobsFormat));
        });
    }
}

QByteArray compressedPage(const QByteArray& page) {
    constexpr int fastest = 1;
    return qCompress(page, fastest);
}

/// False if the job is gone.
bool insertPage(const store::Database& database, const Job& job, const QByteArray& compressed) {
    database.run("INSERT INTO pages (job, compressed) SELECT number, ? FROM jobs WHERE number = ?",
                 {compressed, job.number});
    return database.run("SELECT changes()").toBool();
}

/// Deletes a few of the pages that the condition picks. False if there were none.
bool deleteSomePages(const store::Database& database, const QString& condition) {
    database.run("DELETE FROM pages WHERE position IN (SELECT position FROM pages WHERE " + condition + " LIMIT 16)");
    return database.run("SELECT changes()").toBool();
}

} // namespace

qint64 Job::numberOf(const QString& id) {
    const Job job{.number = (id.section(u'_', 0, 0) + id.section(u'_', 1).rightJustified(3, u'0')).toLongLong()};
    return job.id() == id ? job.number : 0;
}

QString Job::id() const {
    return QStringLiteral("%1_%2").arg(startTime()).arg(number % numbersPerMillisecond);
}

qint64 Job::startTime() const {
    return number / numbersPerMillisecond;
}

JobStore::JobStore(const QString& path, qint64 mostBytes) : m_mostBytes(mostBytes) {
    m_thread.call([&] {
        auto database = std::make_unique<store::Database>(path);
        prepareJobsFile(*database);
        m_latest =
            database->run("SELECT max(number) FROM (SELECT number FROM jobs UNION SELECT job FROM pages)").toLongLong();
        m_database = std::move(database);
    });
}

JobStore::~JobStore() {
    m_thread.call([this] { m_database.reset(); });
}

void JobStore::transact(const std::function<void(const store::Database&)>& work) {
    m_thread.call([&] { m_database->transact([&] { work(*m_database); }); });
}

void JobStore::add(Job& job) {
    transact([&](const store::Database& database) {
        job.number = m_latest = std::max(m_latest + 1, QDateTime::currentMSecsSinceEpoch() * numbersPerMillisecond);
        database.run(
            "INSERT INTO jobs (number, organization, operation, method_name, writes, finds_pairs, url) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            {job.number, job.organization, job.operation, job.methodName, job.writes, job.findsPairs, job.url});
    });
}

void JobStore::markSaved(const Job& job) {
    transact([&](const auto& database) { database.run("UPDATE jobs SET saved = 1 WHERE number = ?", {job.number}); });
}

void JobStore::addPage(const Job& job, const QByteArray& page) {
    const QByteArray compressed = compressedPage(page);
    transact([&](const store::Database& database) {
        const qint64 bytes =
            database.run("PRAGMA page_count").toLongLong() * database.run("PRAGMA page_size").toLongLong();
        if (bytes + compressed.size() > m_mostBytes) {
            throw Failure(Code::Unavailable, "Unread responses fill their space (max_responses_megabytes). Read or "
                                             "delete some, or ask for fewer pairs.");
        }
        if (!insertPage(database, job, compressed)) {
            throw Failure(Code::NotFound, "ClearDatabase dropped the job.");
        }
    });
}

void JobStore::finish(const Job& job) {
    try {
        storeEnd(job);
    } catch (const Error&) {
        m_thread.call([&] { m_unstored.insert(job.number, job); });
        throw;
    }
}

void JobStore::storeEnd(const Job& job) {
    // While it has not ended, nobody sees that its pages go.
    for (bool mayHavePages = job.ending && job.findsPairs; mayHavePages;) {
        transact([&](const auto& database) {
            mayHavePages = deleteSomePages(database, "job = " + QString::number(job.number));
        });
    }
    const int code = int(job.ending ? job.ending->code() : Code::Ok);
    QJsonObject page = job.ending ? job.ending->toJson() : QJsonObject();
    page.insert("status", code);
    transact([&](const store::Database& database) {
        if (job.ending || !job.findsPairs) {
            insertPage(database, job, compressedPage(toJson(page)));
        }
        database.run("UPDATE jobs SET end_time = ?, code = ?, cause = ? WHERE number = ?",
                     {QDateTime::currentMSecsSinceEpoch(), code, page.value("message").toString(), job.number});
    });
}

void JobStore::forgetCallback(const Job& job) {
    transact([&](const auto& database) { database.run("UPDATE jobs SET url = '' WHERE number = ?", {job.number}); });
}

QByteArray JobStore::takePage(const QString& organization, const QString& id) {
    const qint64 number = Job::numberOf(id);
    QByteArray compressed;
    transact([&](const store::Database& database) {
        const QVariant hasEnded = database.run(
            "SELECT end_time NOTNULL FROM jobs WHERE number = ? AND organization = ?", {number, organization});
        if (!hasEnded.isValid()) {
            throw Failure(Code::NotFound, QStringLiteral("The organization has no response %1.").arg(quoted(id)));
        }
        if (!hasEnded.toBool() && m_unstored.contains(number)) {
            throw Failure(Code::Unavailable,
                          "The job has ended, but its result could not be stored yet. The disk may be full.");
        }
        if (!hasEnded.toBool()) {
            throw Failure(Code::Locked, "The job has not ended yet.");
        }
        const QVariant next = database.run("SELECT min(position) FROM pages WHERE job = ?", {number});
        if (next.isNull()) {
            database.run("DELETE FROM jobs WHERE number = ?", {number});
        } else {
            compressed = database.run("SELECT compressed FROM pages WHERE position = ?", {next}).toByteArray();
            database.run("DELETE FROM pages WHERE position = ?", {next});
        }
    });
    return compressed.isEmpty() ? QByteArray("{}") : qUncompress(compressed);
}

std::vector<Job> JobStore::select(const QString& condition, std::initializer_list<QVariant> values) {
    std::vector<Job> jobs;
    transact([&](const store::Database& database) {
        store::Statement row = database.prepare(
            "SELECT number, organization, operation, method_name, writes, finds_pairs, url, saved, end_time, code, "
            "cause, (SELECT count(*) FROM pages WHERE job = number) FROM jobs WHERE " +
            condition + " ORDER BY number");
        row.run(values);
        while (row.next()) {
            const bool hasEnded = !row.value(8).isNull();
            const auto code = hasEnded ? Code(row.value(9).toInt()) : Code::Ok;
            jobs.push_back({.number = row.value(0).toLongLong(),
                            .organization = row.text(1),
                            .operation = row.text(2),
                            .methodName = row.text(3),
                            .writes = row.value(4).toBool(),
                            .findsPairs = row.value(5).toBool(),
                            .url = row.text(6),
                            .isSaved = row.value(7).toBool(),
                            .endTime = hasEnded ? std::optional(row.value(8).toLongLong()) : std::nullopt,
                            .ending = code == Code::Ok ? Ending() : Failure(code, row.text(10)),
                            .pagesLeft = row.value(11).toInt()});
        }
    });
    return jobs;
}

std::vector<Job> JobStore::jobsOf(const QString& organization) {
    return select("organization = ?", {organization});
}

std::vector<Job> JobStore::looseEnds() {
    return select("end_time ISNULL OR url <> ''", {});
}

int JobStore::drop(const QString& condition, const QVariant& value) {
    int count = 0;
    transact([&](const store::Database& database) {
        database.run("DELETE FROM jobs WHERE " + condition, {value});
        count = database.run("SELECT changes()").toInt();
    });
    m_hasOrphans = true;
    return count;
}

void JobStore::dropFinished(const QString& organization) {
    drop("organization = ? AND end_time NOTNULL", organization);
}

int JobStore::dropEndedBefore(qint64 time) {
    return drop("end_time < ?", time);
}

qint64 JobStore::latest() {
    qint64 number = 0;
    m_thread.call([&] { number = m_latest; });
    return number;
}

void JobStore::dropUpTo(qint64 number) {
    drop("number <= ?", number);
}

void JobStore::tidy() {
    if (Clock::now() < m_nextRetry) {
        return;
    }
    const Ending failure = endingOf([this] {
        if (m_hasOrphans.exchange(false)) {
            transact([&](const store::Database& database) {
                if (deleteSomePages(database, "job NOT IN (SELECT number FROM jobs)")) {
                    m_hasOrphans = true;
                }
            });
        }
        QList<Job> unstored;
        m_thread.call([&] { unstored = m_unstored.values(); });
        for (const Job& job : std::as_const(unstored)) {
            storeEnd(job);
            m_thread.call([&] { m_unstored.remove(job.number); });
        }
    });
    if (failure) {
        m_hasOrphans = true;
        m_nextRetry = Clock::now() + std::chrono::seconds(1);
    }
}

} // namespace lw::service

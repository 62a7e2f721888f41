#include "app/service/organizations.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <deque>

namespace lw::service {

QString fileNameOf(const QString& organization) {
    constexpr qsizetype mostLetters = 40;
    constexpr qsizetype hashBytes = 16;
    QString letters = organization.left(mostLetters);
    std::ranges::replace_if(letters, [](QChar sign) { return sign > u'z' || !sign.isLetterOrNumber(); }, QChar(u'_'));
    const QByteArray hash = QCryptographicHash::hash(organization.toUtf8(), QCryptographicHash::Sha256);
    return letters + u'-' + QString::fromLatin1(hash.left(hashBytes).toHex()) + u'.' + store::projectSuffix;
}

struct Organizations::Lane {
    struct Waiting {
        Write write;
        Clock::time_point deadline;
    };

    Lane(const QString& path, const QVariantMap& method) : organization(path, method) {}
    ~Lane() {
        thread.call([this] { organization.close(); });
    }
    Q_DISABLE_COPY_MOVE(Lane)

    bool isIdle() const { return !isWriting && waiting.empty(); }

    Organization organization;
    /// Both are guarded by the mutex of the organizations.
    std::deque<Waiting> waiting;
    bool isWriting = false;
    Threads thread{1, Threads::Priority::Low};
};

Organizations::Organizations(QString folder, const Configuration& configuration, const Progress& progress)
    : m_folder(std::move(folder)), m_configuration(configuration), m_reclaiming(configuration.threads) {
    // Any other file, such as a copy that someone saved here, is not the service's to serve or delete.
    const QRegularExpression ownName(QRegularExpression::anchoredPattern(R"(\w{1,40}-[0-9a-f]{32}\.linkwright)"));
    for (const QFileInfo& lock : QDir(m_folder).entryInfoList({"*.lock"}, QDir::Files)) {
        if (ownName.match(lock.completeBaseName()).hasMatch()) {
            clearStaleLock(QDir(m_folder).filePath(lock.completeBaseName()));
        }
    }
    for (const QString& name : QDir(m_folder).entryList(QDir::Files).filter(ownName)) {
        Lane& lane = *(m_lanes[name] = std::make_unique<Lane>(QDir(m_folder).filePath(name), configuration.method));
        lane.thread.call([&] { lane.organization.open(progress.quiet()); });
        progress.checkpoint();
    }
}

Organizations::~Organizations() {
    m_reclaiming.cancel();
}

Organizations::Lane* Organizations::laneOf(const QString& name) const {
    const auto found = m_lanes.find(fileNameOf(name));
    return found == m_lanes.end() ? nullptr : found->second.get();
}

SharedModel Organizations::model(const QString& name) const {
    const std::scoped_lock lock(m_mutex);
    const Lane* lane = laneOf(name);
    SharedModel model = lane ? lane->organization.model() : nullptr;
    if (!model) {
        throw noModel();
    }
    return model;
}

bool Organizations::exists(const QString& name) const {
    const std::scoped_lock lock(m_mutex);
    const Lane* lane = laneOf(name);
    return lane && !lane->organization.isVacant();
}

std::optional<QString> Organizations::lastJob(const QString& name) const {
    const std::scoped_lock lock(m_mutex);
    const Lane* lane = laneOf(name);
    return lane ? lane->organization.lastJob() : QString();
}

QStringList Organizations::filesHeldElsewhere() const {
    const std::scoped_lock lock(m_mutex);
    QStringList files;
    for (const auto& [file, lane] : m_lanes) {
        if (lane->organization.isHeldElsewhere()) {
            files << file;
        }
    }
    return files;
}

void Organizations::reclaimFiles() {
    const std::scoped_lock lock(m_mutex);
    for (const auto& [file, lane] : m_lanes) {
        if (lane->isIdle() && lane->organization.isHeldElsewhere()) {
            lane->thread.post(
                [this, &organization = lane->organization] { organization.reclaim(m_reclaiming.quiet()); });
        }
    }
}

void Organizations::write(const QString& name, Write write) {
    if (write.creates) {
        dropVacantLanes();
    }
    std::unique_lock lock(m_mutex);
    Lane* lane = laneOf(name);
    if (!lane && write.creates && std::ssize(m_lanes) < m_configuration.mostOrganizations) {
        const QString file = fileNameOf(name);
        lane = (m_lanes[file] = std::make_unique<Lane>(QDir(m_folder).filePath(file), m_configuration.method)).get();
    }
    if (lane) {
        enqueue(*lane, std::move(write));
        return;
    }
    lock.unlock();
    const QString full = QStringLiteral("The service has its limit of %1 organizations (max_organizations).");
    write.done(write.creates ? Failure(Code::Forbidden, full.arg(m_configuration.mostOrganizations)) : noModel());
}

std::size_t Organizations::writeToAll(const Write& write) {
    const std::scoped_lock lock(m_mutex);
    for (const auto& [file, lane] : m_lanes) {
        enqueue(*lane, write);
    }
    return m_lanes.size();
}

void Organizations::enqueue(Lane& lane, Write write) {
    const auto deadline = lane.isIdle() ? Clock::time_point::max() : Clock::now() + m_configuration.waitLimit;
    lane.waiting.push_back({.write = std::move(write), .deadline = deadline});
    lane.thread.post([this, &lane] { runNext(lane); });
}

void Organizations::runNext(Lane& lane) {
    std::unique_lock lock(m_mutex);
    if (lane.waiting.empty()) {
        return;
    }
    const Lane::Waiting next = std::move(lane.waiting.front());
    lane.waiting.pop_front();
    lane.isWriting = true;
    lock.unlock();
    const Ending ending =
        Clock::now() > next.deadline ? waitedTooLong() : endingOf([&] { next.write.work(lane.organization); });
    // Whoever learns that this write is done must find the organization free.
    lock.lock();
    lane.isWriting = false;
    lock.unlock();
    next.write.done(ending);
}

void Organizations::expireWrites() {
    std::vector<Write> expired;
    {
        const std::scoped_lock lock(m_mutex);
        const auto isLate = [now = Clock::now()](const Lane::Waiting& entry) { return now > entry.deadline; };
        for (const auto& [file, lane] : m_lanes) {
            for (Lane::Waiting& entry : lane->waiting) {
                if (isLate(entry)) {
                    expired.push_back(std::move(entry.write));
                }
            }
            std::erase_if(lane->waiting, isLate);
        }
    }
    for (const Write& write : expired) {
        write.done(waitedTooLong());
    }
}

void Organizations::dropVacantLanes() {
    // Destroyed after the lock, which their threads may yet need.
    std::vector<std::unique_ptr<Lane>> vacant;
    const std::scoped_lock lock(m_mutex);
    for (auto& [file, lane] : m_lanes) {
        if (lane->isIdle() && lane->organization.isVacant()) {
            vacant.push_back(std::move(lane));
        }
    }
    std::erase_if(m_lanes, [](const auto& entry) { return !entry.second; });
}

Failure Organizations::waitedTooLong() const {
    return {Code::Locked, QStringLiteral("Earlier writes to the organization took more than %1 seconds "
                                         "(max_waiting_time_seconds).")
                              .arg(std::chrono::duration<double>(m_configuration.waitLimit).count())};
}

} // namespace lw::service

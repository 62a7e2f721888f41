#include "app/service/service.h"

#include "app/service/log.h"

#include <QDateTime>
#include <QDir>

namespace lw::service {
namespace {

constexpr int largestBodiesAtOnce = 4;

} // namespace

DataFolder::DataFolder(const QString& path) : m_path(path), m_lock(path + "/linkwright-service.lock") {
    // What a token keeps from other users must not lie open to them. A folder that is there stays as it was set up.
    const bool isNew = !QFileInfo::exists(path);
    if (!QDir().mkpath(organizationsPath()) ||
        (isNew && !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))) {
        throw Error({path}, Tr::tr("cannot be created or used as the data folder. Choose another folder with --data."));
    }
    // This succeeds only if the lock's owner is gone, also where its process id has been used again.
    m_lock.removeStaleLockFile();
    m_lock.setStaleLockTime(0);
    if (!m_lock.tryLock()) {
        throw Error(
            {path},
            m_lock.error() == QLockFile::LockFailedError
                ? Tr::tr(
                      "is in use by another running service. Stop that service, or choose another folder with --data.")
                : Tr::tr("cannot be created or used as the data folder. Choose another folder with --data."));
    }
}

Service::Service(const Configuration& configuration, const Guards& guards, const DataFolder& folder,
                 const Progress& opening)
    : configuration(configuration), guards(guards),
      bodyBytes(largestBodiesAtOnce * configuration.mostBodyBytes,
                "The bodies of earlier requests fill the queue. Try again later."),
      store(folder.jobsPath(), configuration.mostResponseBytes),
      organizations(folder.organizationsPath(), configuration, opening),
      jobs(configuration, guards, organizations, store) {
    tidy();
}

void Service::tidy() {
    organizations.expireWrites();
    organizations.reclaimFiles();
    store.tidy();
    if (Clock::now() < m_nextPurge) {
        return;
    }
    m_nextPurge = Clock::now() + std::min<std::chrono::milliseconds>(configuration.responseLife, std::chrono::hours(1));
    const Ending failure = endingOf([this] {
        const int count =
            store.dropEndedBefore(QDateTime::currentMSecsSinceEpoch() - configuration.responseLife.count());
        if (count > 0) {
            writeLog(QStringLiteral("Old responses purged: %1.").arg(count));
        }
    });
    if (failure) {
        writeLog("Old responses could not be purged. " + failure->cause());
    }
}

} // namespace lw::service

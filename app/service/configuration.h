#pragma once

#include "core/base/limits.h"

#include <QStringList>
#include <QVariantMap>

#include <chrono>

namespace lw::service {

/// The most dependencies that one page can hold, whatever is asked for.
constexpr int largestPage = 1'000'000;

/// What the operator chose, on the command line and in the files of the configuration folder. Fixed at the start.
struct Configuration {
    QString dataFolder;
    QString address;
    int port = 0;
    int threads = 0;
    /// Empty if requests need none.
    QByteArray token;
    /// What else the Host header may name.
    QStringList hostNames;
    /// Where else callbacks may go, each as HOST or HOST:PORT.
    QStringList callbackHosts;

    /// The settings of the ranking and the clustering, as the window and `similar` spell them.
    QVariantMap method;
    int pageSize = 0;
    std::chrono::milliseconds waitLimit{};
    std::chrono::milliseconds responseLife{};
    qint64 mostBodyBytes = 0;
    qint64 mostResponseBytes = 0;
    int mostJobs = 0;
    int mostOrganizations = 0;
    int mostDependencies = 0;

    /// What was passed over in the files.
    QStringList notes;
};

/// From the options of `linkwright-cli serve`, the files that they name and $LINKWRIGHT_TOKEN. Throws Error.
Configuration readConfiguration(const QVariantMap& options);

} // namespace lw::service

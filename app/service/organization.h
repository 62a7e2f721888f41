#pragma once

#include "app/service/bodies.h"
#include "app/service/failure.h"
#include "app/service/model.h"
#include "core/store/project.h"

#include <mutex>

namespace lw::service {

/// One write's job, if it has one, and its handle.
struct Turn {
    QString job;
    Progress progress;
};

/// An organization's project file, and the model that follows from it. Any thread may ask for the model. All else
/// belongs to one thread, is on disk when it returns, and has changed nothing if it throws.
class Organization {
public:
    /// `method` is the configured one.
    Organization(QString path, QVariantMap method) : m_path(std::move(path)), m_method(std::move(method)) {}

    /// Null if there is none. Throws Failure if its file cannot be read.
    SharedModel model() const;
    /// Whether it has no file.
    bool isVacant() const;
    /// Whether its file could not be had for writing, as when a window had it first.
    bool isHeldElsewhere() const;
    /// The last job whose changes are in the file. None if the file cannot be read.
    std::optional<QString> lastJob() const;

    /// Reads the file that an earlier run left.
    void open(const Progress& progress);
    /// Reads the file again, if it could not be read or written before and is free now.
    void reclaim(const Progress& progress);
    void close() { m_project.reset(); }

    SharedModel build(const ModelOptions& options, const Body& body, const Turn& turn);
    /// Throws Failure if the model is not of that kind.
    SharedModel change(bool clustered, const Body& body, const Turn& turn);
    /// Deletes the file, even one that cannot be read.
    void remove(const Progress& progress);

private:
    void load(const Progress& progress);
    void claimFile(const Progress& progress);
    SharedModel save(const ModelOptions& options, const Body& body, const Turn& turn);
    requirements::SharedRanking index(const requirements::SharedItems& items, const ModelOptions& options,
                                      const SharedModel& before, const Progress& progress) const;
    void publish(SharedModel model, const QString& lastJob = {}, Ending damage = {});
    void removeFile();

    QString m_path;
    QVariantMap m_method;
    std::unique_ptr<store::Project> m_project;

    mutable std::mutex m_mutex;
    SharedModel m_model;
    QString m_lastJob;
    Ending m_damage;
    bool m_isHeldElsewhere = false;
};

Failure noModel();

/// Removes the file's lock if its owner is gone, also where its process id has been used again.
void clearStaleLock(const QString& path);

} // namespace lw::service

#include "app/service/organization.h"

#include "app/service/changes.h"
#include "app/service/log.h"
#include "core/analyses/registry/registry.h"
#include "core/engines/requirements/ranking/tf_idf/tf_idf_ranking.h"

#include <QLockFile>

namespace lw::service {
namespace {

/// The section of a project's settings that makes it an organization.
constexpr QLatin1String serviceSection("service");
constexpr QLatin1String lastJobKey("lastJob");

bool isFreeToWrite(const QString& path) {
    clearStaleLock(path);
    return QFileInfo(path).isWritable() && !QFileInfo::exists(path + ".lock");
}

} // namespace

void clearStaleLock(const QString& path) {
    QLockFile(path + ".lock").removeStaleLockFile();
}

Failure noModel() {
    return {Code::NotFound, "The organization has no model."};
}

SharedModel Organization::model() const {
    const std::scoped_lock lock(m_mutex);
    if (m_damage) {
        throw Failure(*m_damage);
    }
    return m_model;
}

bool Organization::isVacant() const {
    const std::scoped_lock lock(m_mutex);
    return !m_model && !m_damage;
}

bool Organization::isHeldElsewhere() const {
    const std::scoped_lock lock(m_mutex);
    return m_isHeldElsewhere;
}

std::optional<QString> Organization::lastJob() const {
    const std::scoped_lock lock(m_mutex);
    return m_damage ? std::nullopt : std::optional(m_lastJob);
}

void Organization::publish(SharedModel model, const QString& lastJob, Ending damage) {
    const bool isHeld = damage ? !isFreeToWrite(m_path) : m_project && !m_project->state().readOnlyReason.isEmpty();
    // The model before is freed after the lock, so that no read waits for that.
    const std::scoped_lock lock(m_mutex);
    m_model.swap(model);
    m_lastJob = lastJob;
    m_damage = std::move(damage);
    m_isHeldElsewhere = isHeld;
}

void Organization::open(const Progress& progress) {
    const Ending failure = endingOf([&] { load(progress); });
    if (!failure) {
        return;
    }
    m_project.reset();
    // A build that was killed while it made the file leaves nothing in it.
    if (QFileInfo(m_path).size() == 0 && !endingOf([this] { removeFile(); })) {
        publish(nullptr);
    } else if (!progress.isCancelled()) {
        const Failure damage(
            failure->code(),
            failure->cause() +
                " Restore the organization's file from a copy, or call DeleteOrganizationData and build it again.");
        writeLog(damage.cause());
        publish(nullptr, {}, damage);
    }
}

void Organization::load(const Progress& progress) {
    m_project.reset();
    clearStaleLock(m_path);
    m_project = std::make_unique<store::Project>(m_path, store::Project::Access::Write, progress);
    const store::ProjectState& state = m_project->state();
    if (!state.settings.contains(serviceSection)) {
        if (!analyses::holdsNothing(state)) {
            throw Error({m_path}, "is a project, but not one that the service made.");
        }
        removeFile();
        publish(nullptr);
        return;
    }
    const ModelOptions options = ModelOptions::fromSettings(state.settings[serviceSection]);
    QVariantMap settings = state.settings.value(analyses::requirementsName);
    settings.insert(options.analysisSettings(m_method));
    if (settings != state.settings.value(analyses::requirementsName)) {
        m_project->setSettings(analyses::requirementsName, settings);
    }
    publish(std::make_shared<const Model>(options, analyses::Review::of(state),
                                          index(state.items->live(), options, nullptr, progress)),
            state.settings[serviceSection].value(lastJobKey).toString());
    options.log(QStringLiteral("opened %1. Requirements: %2. %3")
                    .arg(m_path, QString::number(state.items->live()->size()), state.readOnlyReason)
                    .trimmed());
}

void Organization::reclaim(const Progress& progress) {
    // A window may have closed it since, with changes of its own.
    if (!isVacant() && (!m_project || isHeldElsewhere()) && (isFreeToWrite(m_path) || !QFileInfo::exists(m_path))) {
        open(progress);
    }
}

void Organization::claimFile(const Progress& progress) {
    reclaim(progress);
    progress.checkpoint();
    if (!isVacant() && (m_project ? isHeldElsewhere() : !isFreeToWrite(m_path))) {
        throw Failure(Code::Locked, "The organization's file is open in a Linkwright window, or write-protected.");
    }
}

SharedModel Organization::build(const ModelOptions& options, const Body& body, const Turn& turn) {
    reclaim(turn.progress);
    if (model()) {
        throw Failure(Code::Forbidden, "The organization has a model already. DeleteOrganizationData removes it.");
    }
    if (QFileInfo::exists(m_path)) {
        throw Error({m_path}, "appeared after the service started. Restart the service to have it served.");
    }
    clearStaleLock(m_path);
    try {
        m_project = std::make_unique<store::Project>(m_path, store::Project::Access::Create, turn.progress);
        SharedModel built = save(options, body, turn);
        options.log(QStringLiteral("built %1. Requirements: %2.").arg(m_path, QString::number(built->items().size())));
        return built;
    } catch (...) {
        publish(nullptr);
        endingOf([this] { removeFile(); });
        throw;
    }
}

SharedModel Organization::change(bool clustered, const Body& body, const Turn& turn) {
    claimFile(turn.progress);
    const SharedModel before = model();
    if (!before) {
        throw noModel();
    }
    if (before->options().isClustered() != clustered) {
        throw Failure(Code::BadRequest,
                      clustered ? "The organization's model has no clusters. BuildClusters makes one that has."
                                : "The organization's model has clusters. Change it with BatchProcess.");
    }
    return save(before->options(), body, turn);
}

SharedModel Organization::save(const ModelOptions& options, const Body& body, const Turn& turn) {
    const SharedModel before = model();
    const QString job = turn.job.isEmpty() ? lastJob().value_or(QString()) : turn.job;
    requirements::SharedRanking ranking;
    const analyses::SharedReview earlier = before ? before->sharedReview() : nullptr;
    QString ignored;
    const auto edit = [&](store::Draft& draft) {
        QVariantMap settings = options.toSettings();
        settings.insert(lastJobKey, job);
        store::changeSettings(serviceSection, settings).apply(draft);
        if (!before) {
            store::changeSettings(analyses::requirementsName, options.analysisSettings(m_method)).apply(draft);
        }
        ignored = applyChanges(body, options, draft, earlier);
        // Before the commit, so that a change that cannot be indexed is not made.
        const requirements::SharedItems& items = draft.state.items->live();
        ranking = before && before->review().items() == items ? before->ranking()
                                                              : index(items, options, before, draft.progress);
        // The service has no undo, whose steps would pile up.
        return store::Edit();
    };
    m_project->perform({}, {edit}, turn.progress);
    auto after = std::make_shared<const Model>(options, analyses::Review::of(m_project->state(), earlier), ranking);
    publish(after, job);
    options.log(ignored);
    return after;
}

requirements::SharedRanking Organization::index(const requirements::SharedItems& items, const ModelOptions& options,
                                                const SharedModel& before, const Progress& progress) const {
    requirements::SharedRanking ranking = before ? updateTfIdfRanking(*before->ranking(), items, progress) : nullptr;
    ranking = ranking ? ranking : rankingOf(items, options, m_method, progress);
    if (m_method["cut-off"].toDouble() > 0) {
        options.log(QStringLiteral("cut_off %1 emptied %2 of %3 requirements.")
                        .arg(m_method["cut-off"].toDouble())
                        .arg(requirements::emptiedByCutOff(*ranking))
                        .arg(items->size()));
    }
    return ranking;
}

void Organization::remove(const Progress& progress) {
    claimFile(progress);
    if (isVacant()) {
        throw noModel();
    }
    removeFile();
    publish(nullptr);
    writeLog(QStringLiteral("Deleted %1.").arg(m_path));
}

void Organization::removeFile() {
    if (QFile file(m_path); !file.remove() && file.exists()) {
        throw Error({m_path}, "cannot be deleted: " + file.errorString());
    }
    QFile::remove(m_path + "-journal");
    m_project.reset();
}

} // namespace lw::service

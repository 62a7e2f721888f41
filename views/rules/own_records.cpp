#include "views/rules/own_records.h"

#include "core/analyses/rf2/release_run.h"
#include "core/analyses/trace/labelling.h"
#include "views/jobs/freed_elsewhere.h"

namespace lw::views {

using analyses::RecordSource;

OwnRecords::OwnRecords(Workspace& workspace) : m_workspace(workspace), m_reading(workspace.jobs(), Jobs::Lane::Long) {}

void OwnRecords::follow(RecordSource source, Analysis& origin) {
    m_origins.insert(source, &origin);
    connect(&origin, &Analysis::stalenessChanged, this, &OwnRecords::doubtChanged);
    connect(&origin, &Analysis::failed, this, [this, source](const QString& message) {
        m_failures.insert(source, message);
        emit doubtChanged();
    });
}

void OwnRecords::rerunOrigin(RecordSource source) const {
    if (Analysis* origin = m_origins.value(source)) {
        origin->rerun();
    }
}

QString OwnRecords::doubtOn(RecordSource source) const {
    const Analysis* origin = m_origins.value(source);
    if (!origin || origin->staleness().isEmpty()) {
        return {};
    }
    return Tr::tr("These records may be out of date, because their source has no current result (%1: %2). %3")
        .arg(labelOf(source), origin->staleness(), m_failures.value(source))
        .trimmed();
}

void OwnRecords::setWatched(bool isWatched) {
    m_isWatched = isWatched;
    if (isWatched && m_postponed) {
        emit changed(*m_postponed);
    }
}

void OwnRecords::cancel() {
    m_reading.cancel();
    m_postponed.reset();
}

void OwnRecords::read(const analyses::RulesSetup& setup, const analyses::SharedData& earlier) {
    m_postponed = m_isWatched ? std::nullopt : std::optional(setup.source);
    if (!m_isWatched) {
        return;
    }
    const Analysis* origin = m_origins.value(setup.source);
    const analyses::SharedResult result = origin ? origin->result() : nullptr;
    const analyses::OwnResults results{
        m_workspace.review(), std::dynamic_pointer_cast<const analyses::ReleaseRun>(result),
        std::dynamic_pointer_cast<const analyses::Labelling>(result), m_workspace.state()};
    m_reading.start(
        Tr::tr("Reading"),
        [results, setup, earlier](const Progress& progress) {
            analyses::LoadedData data = ownDataOf(results, setup.source, setup.settings, progress);
            data.origin = originOf(setup);
            // Most decisions change no record, and the list then stays as it is.
            return earlier && isSame(*earlier, data)
                       ? earlier
                       : freedElsewhere(std::make_shared<const analyses::LoadedData>(std::move(data)));
        },
        [this](const analyses::SharedData& data) { emit loaded(data); },
        [this](const Outcome& outcome) { emit failed(outcome.error ? outcome.error->message() : QString()); });
}

} // namespace lw::views

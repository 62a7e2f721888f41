#pragma once

#include "core/base/parameter.h"

#include <QStringList>

#include <array>

namespace lw::analyses {

/// Says where rules take their records from: data files, or one of the project's other analyses. Each source has its
/// own rules.
enum class RecordSource : quint8 { Files, Requirements, Release, Trace };
inline constexpr std::array allRecordSources{RecordSource::Files, RecordSource::Requirements, RecordSource::Release,
                                             RecordSource::Trace};

/// Returns the source's name in settings and options.
QString keyOf(RecordSource source);
QString labelOf(RecordSource source);
/// Returns the names of the tables that a source of the project's own data has.
QStringList tablesOf(RecordSource source);

/// Returns the options "source" and "all-concepts".
Parameters sourceOptions();
/// Returns the source that the settings name, or else Files.
RecordSource sourceIn(const QVariantMap& settings);

/// Returns a sentence saying that the source has nothing to check, and where its data would come from.
QString lackOf(RecordSource source);

} // namespace lw::analyses

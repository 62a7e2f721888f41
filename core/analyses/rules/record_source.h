#pragma once

#include "core/base/parameter.h"

#include <QStringList>

#include <array>

namespace lw::analyses {

/// Where rules take their records from: data files, or what one of the project's other analyses has. Each source has
/// rules of its own.
enum class RecordSource : quint8 { Files, Requirements, Release, Trace };
inline constexpr std::array allRecordSources{RecordSource::Files, RecordSource::Requirements, RecordSource::Release,
                                             RecordSource::Trace};

/// As settings and options spell it.
QString keyOf(RecordSource source);
QString labelOf(RecordSource source);
/// The plain tables of a source of the project's own data.
QStringList tablesOf(RecordSource source);

/// "source" and "all-concepts".
Parameters sourceOptions();
/// Files, unless the settings name another.
RecordSource sourceIn(const QVariantMap& settings);

/// Says that the source has nothing to check, and where it would come from.
QString lackOf(RecordSource source);

} // namespace lw::analyses

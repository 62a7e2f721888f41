#pragma once

#include "core/analyses/wording.h"

namespace lw::analyses {

constexpr QLatin1String releaseAnalysis("rf2");

/// Terms lie in files outside the project, so a decision keeps the words for its subject as its detail.
QJsonObject labelDetail(const QString& label);

Wording releaseWording();

} // namespace lw::analyses

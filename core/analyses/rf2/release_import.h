#pragma once

#include "core/engines/rf2/formats/survey.h"
#include "core/store/inputs.h"

#include <QVariantMap>

namespace lw::analyses {

/// The role that one of several files most likely has, beside the inputs that stand.
QString likelyReleaseRole(const rf2::Survey& survey, const std::vector<rf2::Survey>& all,
                          const QList<store::Input>& standing);

/// The changes to the settings that follow from taking the file in this role. A null value is the default.
QVariantMap settingsAfterImport(const rf2::Survey& survey, const QString& role);

} // namespace lw::analyses

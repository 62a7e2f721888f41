#pragma once

#include "core/analyses/requirements/similarity_run.h"

/// What a project adds to a run outside the window.
namespace lw::analyses {

/// The project's settings under those given. A scope that is given replaces the project's whole.
QVariantMap batchSettings(const store::ProjectState& state, const QVariantMap& given);

/// The project's decisions on items that were read from files. Each file's items count as the source that they are an
/// export of, as in an import.
SharedReview reviewOfOutsideItems(const store::ProjectState& state, std::vector<requirements::Item> items);

} // namespace lw::analyses

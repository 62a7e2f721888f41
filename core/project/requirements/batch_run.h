#pragma once

#include "core/project/requirements/similarity_run.h"

/// What a project adds to a run outside the window.
namespace lw::project {

/// The project's settings under those given. A scope that is given replaces the project's whole.
QVariantMap batchSettings(const ProjectState& state, const QVariantMap& given);

/// The project's decisions on items that were read from files. Each file's items count as the source that they are an
/// export of, as in an import.
SharedReview reviewOfOutsideItems(const ProjectState& state, std::vector<requirements::Item> items);

} // namespace lw::project

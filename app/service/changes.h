#pragma once

#include "app/service/bodies.h"
#include "app/service/model.h"

namespace lw::service {

/// Applies one request's requirements, and then its dependencies, by the protocol's rules. Nothing is erased: a deleted
/// requirement is marked, and a dropped decision is superseded. Gives what was ignored, as a sentence or nothing.
/// The review is the project's last, or null.
QString applyChanges(const Body& body, const ModelOptions& options, store::Draft& draft,
                     const analyses::SharedReview& earlier);

} // namespace lw::service

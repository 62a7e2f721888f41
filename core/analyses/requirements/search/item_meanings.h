#pragma once

#include "core/engines/requirements/meaning/meanings.h"

namespace lw::analyses {

struct SimilarityRequest;

/// Returns the items' vectors, or null if matching by meaning is off or some vectors cannot be had; in that case a note
/// says why. It takes them from the user's cache, and fetches the missing ones only if the settings' address is the
/// request's `allowedServer`. It throws only Cancelled.
requirements::SharedMeanings meaningsFor(const requirements::SharedItems& items, const SimilarityRequest& request,
                                         QStringList& notes, const Progress& progress);

} // namespace lw::analyses

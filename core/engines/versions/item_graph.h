#pragma once

#include "core/engines/graphs/graph.h"
#include "core/engines/requirements/formats/import.h"

namespace lw::versions {

/// The attributes of an item's node that hold its wording, in which any white space is one space.
constexpr QLatin1String nameAttribute("name");
constexpr QLatin1String textAttribute("text");

inline bool isWording(const QString& attribute) {
    return attribute == nameAttribute || attribute == textAttribute;
}

/// A node for each item, in their order, and an edge for each accepted link between two of them. An item's other parts
/// and further columns are attributes too. Throws Error past the limits on graphs.
graphs::Graph graphOfItems(const requirements::Contents& contents);

} // namespace lw::versions

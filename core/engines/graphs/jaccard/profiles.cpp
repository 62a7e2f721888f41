#include "core/engines/graphs/jaccard/profiles.h"

#include "core/engines/graphs/signatures.h"

namespace lw::graphs {
namespace {

bool isCountedList(const Field& field) {
    return field.isList && field.weight > 0;
}

std::size_t attributePartCount(const Comparison& comparison, Kind kind) {
    return 1 + std::size_t(std::ranges::count_if(comparison.fields(kind), isCountedList));
}

void addAttributeParts(const Comparison& comparison, Kind kind, Side side, Index item, Profiles& profiles) {
    const std::vector<Field>& fields = comparison.fields(kind);
    for (const Field& field : fields) {
        if (isCountedList(field)) {
            const std::string list = comparison.graph(side).spelling(field.value(side, item));
            for (const std::string_view member : membersOf(list)) {
                profiles.add(combine(quint64(&field - fields.data()), hashOf(member)));
            }
            profiles.endPart();
        }
    }
    for (const Field& field : fields) {
        if (!field.isList && field.weight > 0 && !field.value(side, item).isAbsent()) {
            profiles.add(combine(quint64(&field - fields.data()), comparison.key(field, side, item)));
        }
    }
    profiles.endPart();
}

Profiles nodeProfiles(const Comparison& comparison, Side side) {
    Profiles profiles(attributePartCount(comparison, Kind::Node) + 1);
    for (NodeIndex node = 0; node < comparison.nodeCount(side); ++node) {
        addAttributeParts(comparison, Kind::Node, side, node, profiles);
        for (const Arc arc : comparison.topology(side).arcs(node)) {
            profiles.add(combine(arc.direction(), comparison.signatures(Kind::Node, side)[arc.neighbour()]));
            profiles.add(scatter(arcSignature(comparison, side, arc)));
        }
        profiles.endPart();
    }
    return profiles;
}

Profiles edgeProfiles(const Comparison& comparison, Side side) {
    const std::size_t ofEnd = attributePartCount(comparison, Kind::Node);
    Profiles profiles(2 * ofEnd + attributePartCount(comparison, Kind::Edge), comparison.directed() ? 0 : ofEnd);
    const std::vector<Edge>& edges = comparison.graph(side).edges;
    for (EdgeIndex edge = 0; edge < edges.size(); ++edge) {
        addAttributeParts(comparison, Kind::Node, side, edges[edge].source, profiles);
        addAttributeParts(comparison, Kind::Node, side, edges[edge].target, profiles);
        addAttributeParts(comparison, Kind::Edge, side, edge, profiles);
    }
    return profiles;
}

} // namespace

void Profiles::endPart() {
    std::sort(m_tokens.begin() + std::ptrdiff_t(m_starts.back()), m_tokens.end());
    m_starts.push_back(m_tokens.size());
}

BySide<Profiles> profilesOf(const Comparison& comparison, Kind kind) {
    const auto ofSide = kind == Kind::Node ? nodeProfiles : edgeProfiles;
    return {ofSide(comparison, Side::Original), ofSide(comparison, Side::Perturbed)};
}

} // namespace lw::graphs

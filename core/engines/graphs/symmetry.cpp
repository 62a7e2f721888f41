#include "core/engines/graphs/symmetry.h"

namespace lw::graphs {
namespace {

using Tie = Refinement::Tie;

/// Refining costs about so many steps for each vertex and tie.
constexpr qint64 stepsOfRefining = 16;

bool splitsEvenly(const Refinement& both) {
    std::vector<int> surplus(both.classCount());
    for (Index vertex = 0; vertex < both.vertexCount(); ++vertex) {
        surplus[both.classOf(vertex)] += 2 * vertex < both.vertexCount() ? 1 : -1;
    }
    return std::ranges::count(surplus, 0) == std::ssize(surplus);
}

/// Which of the second graph's vertices in a class was tried, and how many there are.
struct Branch {
    Index taken = 0;
    Index count = 0;
};

/// Pairs vertices as the branches say, and after those with the first that fits, until each class is one pair.
bool descend(Refinement& both, std::vector<Branch>& branches, qint64& effort) {
    const Index half = both.vertexCount() / 2;
    std::size_t depth = 0;
    for (Index vertex = 0; vertex < half; ++vertex) {
        if (both.classSize(vertex) == 2) {
            continue;
        }
        if (depth == branches.size()) {
            branches.push_back({.count = both.classSize(vertex) / 2});
        }
        Index other = half - 1;
        for (Index met = 0; met <= branches[depth].taken;) {
            met += both.classOf(++other) == both.classOf(vertex) ? 1 : 0;
        }
        both.singleOut(vertex, other);
        ++depth;
        effort -= both.vertexCount();
        if (effort < 0 || !splitsEvenly(both)) {
            branches.resize(depth);
            return false;
        }
    }
    return true;
}

/// Leaves out loops and the ties from a vertex to the whole of a class, which every exchange within classes keeps.
Grouped<Tie> tellingTies(const Refinement& refinement) {
    const auto kindOf = [&](const Tie& tie) { return std::pair(refinement.classOf(tie.vertex), tie.salt); };
    std::vector<Tie> ties;
    const auto fill = [&](const auto& add) {
        for (Index vertex = 0; vertex < refinement.vertexCount(); ++vertex) {
            if (refinement.classSize(vertex) == 1) {
                continue;
            }
            ties.assign(refinement.ties(vertex).begin(), refinement.ties(vertex).end());
            std::erase_if(ties, [&](const Tie& tie) { return tie.vertex == vertex; });
            std::ranges::sort(ties, {}, kindOf);
            for (const Tie& tie : ties) {
                const Index itself = refinement.classOf(tie.vertex) == refinement.classOf(vertex) ? 1 : 0;
                if (std::ranges::equal_range(ties, kindOf(tie), {}, kindOf).size() + itself <
                    refinement.classSize(tie.vertex)) {
                    add(vertex, tie);
                }
            }
        }
    };
    return {refinement.vertexCount(), fill};
}

class OrbitSearch {
public:
    explicit OrbitSearch(const Refinement& refinement)
        : m_refinement(refinement), m_ties(tellingTies(refinement)), m_places(refinement.vertexCount()),
          m_leaders(refinement.vertexCount()), m_sizes(refinement.vertexCount(), 1) {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
    }

    /// Joins those members of a class that a symmetry exchanges. False if the effort ran out.
    bool settle(std::span<const Index> members, const Progress& progress) {
        // In a tree, looking alike is being symmetric.
        if (const Part& part = m_parts[partOf(members.front())]; part.ties + 2 == 2 * part.vertices.size()) {
            std::ranges::for_each(members, [&](Index vertex) { join(members.front(), vertex); });
            return true;
        }
        std::vector<Index> unlike;
        for (const Index vertex : members) {
            progress.checkpoint();
            m_effort -= std::ssize(unlike);
            const auto isJoined = [&](Index other) { return leaderOf(other) == leaderOf(vertex); };
            if (std::ranges::none_of(unlike, isJoined) &&
                std::ranges::none_of(unlike, [&](Index other) { return m_effort >= 0 && exchange(other, vertex); })) {
                unlike.push_back(vertex);
            }
            if (m_effort < 0) {
                return false;
            }
        }
        return true;
    }

    Index orbitSize(Index vertex) { return m_sizes[leaderOf(vertex)]; }

private:
    /// Vertices that telling ties connect.
    struct Part {
        std::vector<Index> vertices;
        std::size_t ties = 0;
    };

    struct Place {
        Index part = none;
        Index within = 0;
    };

    /// A part is gathered when it is first asked for, and then adds to the effort that may be spent.
    Index partOf(Index vertex) {
        constexpr qint64 searchesOfAPart = 16;
        if (m_places[vertex].part == none) {
            m_places[vertex].part = Index(m_parts.size());
            Part& part = m_parts.emplace_back(Part{.vertices = {vertex}});
            for (std::size_t at = 0; at < part.vertices.size(); ++at) {
                for (const Tie& tie : m_ties[part.vertices[at]]) {
                    ++part.ties;
                    if (m_places[tie.vertex].part == none) {
                        m_places[tie.vertex] = {m_places[vertex].part, Index(part.vertices.size())};
                        part.vertices.push_back(tie.vertex);
                    }
                }
            }
            m_effort += searchesOfAPart * stepsOfRefining * qint64(part.vertices.size() + part.ties);
        }
        return m_places[vertex].part;
    }

    /// Looks for a symmetry that takes one vertex to the other, and joins all that it exchanges.
    bool exchange(Index one, Index other) {
        const std::array numbers{partOf(one), partOf(other)};
        const std::array parts{&m_parts[numbers[0]], &m_parts[numbers[1]]};
        const auto half = Index(parts[0]->vertices.size());
        if (parts[1]->vertices.size() != half) {
            return false;
        }
        const auto vertexAt = [&](Index place) { return parts.at(place / half)->vertices[place % half]; };
        std::vector<quint64> colours(2 * std::size_t(half));
        const auto fill = [&](const auto& add) {
            for (Index place = 0; place < 2 * half; ++place) {
                colours[place] = m_refinement.classOf(vertexAt(place));
                for (const Tie& tie : m_ties[vertexAt(place)]) {
                    add(place, Tie{place / half * half + m_places[tie.vertex].within, tie.salt});
                }
            }
        };
        Grouped<Tie> ties(colours.size(), fill);
        colours[m_places[one].within] = colours[half + m_places[other].within] = none;
        m_effort -= 2 * stepsOfRefining * qint64(half + parts[0]->ties);
        const std::optional<std::vector<Index>> images = findIsomorphism({colours, std::move(ties)}, m_effort);
        for (Index place = 0; images && place < half; ++place) {
            join(vertexAt(place), vertexAt((*images)[place]));
        }
        return images.has_value();
    }

    Index leaderOf(Index vertex) {
        while (m_leaders[vertex] != vertex) {
            vertex = m_leaders[vertex] = m_leaders[m_leaders[vertex]];
        }
        return vertex;
    }

    void join(Index one, Index other) {
        if (const auto [kept, joined] = std::pair(leaderOf(one), leaderOf(other)); kept != joined) {
            m_leaders[joined] = kept;
            m_sizes[kept] += m_sizes[joined];
        }
    }

    const Refinement& m_refinement;
    Grouped<Tie> m_ties;
    std::vector<Part> m_parts;
    std::vector<Place> m_places;
    std::vector<Index> m_leaders;
    std::vector<Index> m_sizes;
    qint64 m_effort = 50'000'000;
};

} // namespace

std::optional<std::vector<Index>> findIsomorphism(const Refinement& both, qint64& effort) {
    if (!splitsEvenly(both)) {
        return std::nullopt;
    }
    const Index half = both.vertexCount() / 2;
    std::vector<Branch> branches;
    Refinement paired = both;
    while (!descend(paired, branches, effort)) {
        while (!branches.empty() && ++branches.back().taken == branches.back().count) {
            branches.pop_back();
        }
        effort -= stepsOfRefining * qint64(both.vertexCount() + both.tieCount());
        if (branches.empty() || effort < 0) {
            return std::nullopt;
        }
        paired = both;
    }
    std::vector<Index> bearers(paired.classCount());
    std::vector<Index> images(half);
    for (Index vertex = half; vertex < 2 * half; ++vertex) {
        bearers[paired.classOf(vertex)] = vertex;
    }
    for (Index vertex = 0; vertex < half; ++vertex) {
        images[vertex] = bearers[paired.classOf(vertex)];
    }
    return images;
}

std::vector<OrbitSize> orbitSizes(const Refinement& refinement, const Progress& progress) {
    const Grouped<Index> classes(refinement.classCount(), [&](const auto& add) {
        for (Index vertex = 0; vertex < refinement.vertexCount(); ++vertex) {
            add(refinement.classOf(vertex), vertex);
        }
    });
    OrbitSearch search(refinement);
    std::vector<OrbitSize> sizes(refinement.vertexCount());
    for (Index each = 0; each < classes.size(); ++each) {
        const bool isSettled = classes[each].size() < 2 || search.settle(classes[each], progress);
        for (const Index vertex : classes[each]) {
            const Index shown = search.orbitSize(vertex);
            sizes[vertex] = {.least = shown, .most = isSettled ? shown : refinement.classSize(vertex)};
        }
    }
    return sizes;
}

} // namespace lw::graphs

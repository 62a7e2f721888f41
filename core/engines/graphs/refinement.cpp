#include "core/engines/graphs/refinement.h"

#include <utility>

namespace lw::graphs {

Refinement::Refinement(const std::vector<quint64>& colours, Grouped<Tie> ties)
    : m_ties(std::move(ties)), m_views(colours.size()), m_isTouched(colours.size()) {
    Numbering numbering(colours.size());
    for (const quint64 colour : colours) {
        m_classes.push_back(numbering.add(colour));
        m_sizes.resize(numbering.size());
        ++m_sizes[m_classes.back()];
    }
    for (Index vertex = 0; vertex < colours.size(); ++vertex) {
        for (const Tie& tie : m_ties[vertex]) {
            m_views[tie.vertex] += combine(tie.salt, m_classes[vertex]);
            touch(tie.vertex);
            ++m_tieCount;
        }
    }
    refine();
}

std::vector<Index> Refinement::singleOut(Index one, Index other) {
    m_moved.clear();
    m_sizes.push_back(0);
    move(one, classCount() - 1);
    move(other, classCount() - 1);
    refine();
    return m_moved;
}

void Refinement::move(Index vertex, Index toClass) {
    const Index fromClass = std::exchange(m_classes[vertex], toClass);
    --m_sizes[fromClass];
    ++m_sizes[toClass];
    m_moved.push_back(vertex);
    for (const Tie& tie : m_ties[vertex]) {
        m_views[tie.vertex] += combine(tie.salt, toClass) - combine(tie.salt, fromClass);
        touch(tie.vertex);
    }
}

void Refinement::touch(Index vertex) {
    if (!m_isTouched[vertex]) {
        m_isTouched[vertex] = true;
        m_touched.push_back(vertex);
    }
}

void Refinement::refine() {
    while (!m_touched.empty()) {
        std::vector<Index> touched = std::exchange(m_touched, {});
        std::ranges::sort(touched, {}, [&](Index vertex) { return std::pair(m_classes[vertex], m_views[vertex]); });
        std::vector<std::pair<Index, Index>> moves;
        for (auto first = touched.begin(); first != touched.end();) {
            const auto last =
                std::find_if(first, touched.end(), [&](Index vertex) { return classOf(vertex) != classOf(*first); });
            split({first, last}, moves);
            first = last;
        }
        for (const Index vertex : touched) {
            m_isTouched[vertex] = false;
        }
        for (const auto& [vertex, toClass] : moves) {
            move(vertex, toClass);
        }
    }
}

void Refinement::split(std::span<const Index> touched, std::vector<std::pair<Index, Index>>& moves) {
    std::vector<std::span<const Index>> parts;
    for (auto first = touched.begin(); first != touched.end();) {
        const auto last =
            std::find_if(first, touched.end(), [&](Index vertex) { return m_views[vertex] != m_views[*first]; });
        parts.emplace_back(first, last);
        first = last;
    }
    // The untouched keep the class. If there are none, the largest part does.
    if (touched.size() == classSize(touched.front())) {
        parts.erase(std::ranges::max_element(parts, {}, &std::span<const Index>::size));
    }
    for (const std::span<const Index> part : parts) {
        for (const Index vertex : part) {
            moves.emplace_back(vertex, classCount());
        }
        m_sizes.push_back(0);
    }
}

} // namespace lw::graphs

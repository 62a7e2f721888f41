#include "core/engines/rules/engine/links.h"

namespace lw::rules {

Links LinkAlgebra::product(Links first, Links second) const {
    if (first.empty() || second.empty()) {
        return first.empty() ? std::move(second) : std::move(first);
    }
    Links all;
    for (const Link& left : first) {
        for (const Link& right : second) {
            Link both;
            both.reserve(left.size() + right.size());
            std::ranges::set_union(left, right, std::back_inserter(both));
            all.insert(all.end(), std::move(both));
        }
        checkCount(all.size());
    }
    return all;
}

void LinkAlgebra::unite(Links& links, Links more) const {
    links.merge(more);
    checkCount(links.size());
}

void LinkAlgebra::checkCount(std::size_t count) const {
    if (count > m_most) {
        throw TooManyLinks();
    }
}

} // namespace lw::rules

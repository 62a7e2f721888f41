#pragma once

#include "core/engines/rules/language/value.h"

#include <set>

namespace lw::rules {

/// A variable and the record that it stands for.
struct Binding {
    /// Among RulePlan::variables.
    int variable = 0;
    qint64 record = 0;
    /// Valid only while the record is in its pattern.
    const Context* context = nullptr;

    bool operator==(const Binding& other) const { return variable == other.variable && record == other.record; }
    std::strong_ordering operator<=>(const Binding& other) const {
        return variable != other.variable ? variable <=> other.variable : record <=> other.record;
    }
};

/// Sorted, and without repeats.
using Link = std::vector<Binding>;
using Links = std::set<Link>;

/// Thrown when a rule has more links or findings than it may.
class TooManyLinks : public std::exception {};

/// The operations on sets of links. Each throws TooManyLinks before a set grows far past the limit.
class LinkAlgebra {
public:
    explicit LinkAlgebra(std::size_t mostLinks) : m_most(mostLinks) {}

    /// Every union of a link of one with a link of the other; if one is empty, the other.
    Links product(Links first, Links second) const;
    void unite(Links& links, Links more) const;
    void checkCount(std::size_t count) const;

private:
    std::size_t m_most;
};

/// Calls the functions for the links that are only in the first set, and for those only in the second.
template <typename Gone, typename New>
void compareLinks(const Links& before, const Links& after, const Gone& gone, const New& arrived) {
    auto old = before.begin();
    for (const Link& link : after) {
        for (; old != before.end() && *old < link; ++old) {
            gone(*old);
        }
        if (old != before.end() && *old == link) {
            ++old;
        } else {
            arrived(link);
        }
    }
    std::for_each(old, before.end(), gone);
}

} // namespace lw::rules

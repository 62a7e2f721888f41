#pragma once

#include "core/engines/rules/engine/links.h"
#include "core/engines/rules/engine/members.h"

namespace lw::rules {

/// Works out the truth and the links of a rule's steps from nothing, for the members as they are. Link generation is
/// minimised: truth comes first, and links are built only in those parts whose links are used.
class Evaluation {
public:
    Evaluation(const RulePlan& plan, const std::vector<Members>& members, std::size_t mostLinks, Progress progress);

    Evaluator& evaluator() { return m_evaluator; }
    const LinkAlgebra& algebra() const { return m_algebra; }

    /// The truth of a step, given a function for the truth of the quantifiers that are outermost in it.
    template <typename Truth>
    bool truthWith(int index, const Truth& ofQuantifier) {
        const Step& step = m_plan.step(index);
        switch (step.kind) {
        case Step::Kind::Test:
            return m_evaluator.holds(*step.test);
        case Step::Kind::And:
            return truthWith(step.left, ofQuantifier) && truthWith(step.right, ofQuantifier);
        case Step::Kind::Or:
            return truthWith(step.left, ofQuantifier) || truthWith(step.right, ofQuantifier);
        default:
            return ofQuantifier(step.quantifier);
        }
    }

    /// The links of a step whose truth is known, given functions for the truth of its outermost quantifiers and for
    /// the links of those that have witnesses.
    template <typename Truth, typename Witnesses>
    Links linksWith(int index, bool truth, const Truth& ofQuantifier, const Witnesses& linksOfQuantifier) {
        const Step& step = m_plan.step(index);
        if (step.kind == Step::Kind::Test) {
            return {};
        }
        if (step.kind == Step::Kind::Quantifier) {
            return m_plan.quantifier(step.quantifier).isExists == truth ? linksOfQuantifier(step.quantifier) : Links();
        }
        const auto linksOf = [&](int side) { return linksWith(side, truth, ofQuantifier, linksOfQuantifier); };
        if ((step.kind == Step::Kind::And) == truth) {
            return m_algebra.product(linksOf(step.left), linksOf(step.right));
        }
        Links links;
        for (const int side : {step.left, step.right}) {
            if (m_plan.step(side).kind != Step::Kind::Test && truthWith(side, ofQuantifier) == truth) {
                m_algebra.unite(links, linksOf(side));
            }
        }
        return links;
    }

    /// Calls the function, with the variable bound, for each member that the lookup gives, until it gives true.
    template <typename Visit>
    bool any(const Lookup& lookup, const Visit& visit) {
        return m_members[std::size_t(lookup.quantifier)].any(lookup.join, m_evaluator, [&](Seat seat) {
            if (++m_visits % visitsBetweenCheckpoints == 0) {
                m_progress.checkpoint();
            }
            return visit(seat);
        });
    }

    bool truthOf(int quantifier);
    qint64 countWitnesses(int quantifier);
    /// These three are about the context that is bound to the quantifier's variable.
    bool isWitness(int quantifier);
    Links linksOfWitness(int quantifier);
    Links withBinding(int quantifier, Links links) const;

private:
    static constexpr quint64 visitsBetweenCheckpoints = 4096;

    Links linksOfWitnesses(int quantifier);

    const RulePlan& m_plan;
    const std::vector<Members>& m_members;
    LinkAlgebra m_algebra;
    Progress m_progress;
    Evaluator m_evaluator;
    quint64 m_visits = 0;
};

} // namespace lw::rules

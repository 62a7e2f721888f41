// A branch is a member of an outermost quantifier. It keeps a count of the witnesses of each quantifier directly in
// it, and its links if it is a witness itself; nothing is kept for a pair of contexts. A change goes backwards through
// the joins to the few branches on which it may bear. There it moves a count by one, or, if it happened deeper down,
// has the branch counted again. That and all other work on a branch waits for the check, so a batch does it once.
#include "core/engines/rules/engine/checker.h"
#include "core/engines/rules/engine/evaluation.h"

namespace lw::rules {
namespace {

class IncrementalChecker : public Checker {
public:
    explicit IncrementalChecker(const Task& task)
        : m_plan(task.plan), m_ledger(task.ledger), m_members(membersFor(task.plan, true)),
          m_evaluation(task.plan, m_members, task.mostLinks, task.progress), m_trunks(task.plan.quantifiers.size()),
          m_rootIsQuantifier(task.plan.step(task.plan.root).kind == Step::Kind::Quantifier) {}

    void apply(const Change& change) override {
        // Effects are worked out while the context is a member everywhere: after it enters, and before it leaves.
        forQuantifiersOver(change.pattern, [&](int index, Members& members) {
            const bool isMember =
                change.adds ? members.add(change, m_evaluation.evaluator()) : members.contains(change.seat);
            if (isMember && m_plan.quantifier(index).isOutermost()) {
                change.adds ? grow(index, change.seat) : cut(index, change.seat);
            }
        });
        forQuantifiersOver(change.pattern, [&](int index, const Members& members) {
            if (!m_plan.quantifier(index).isOutermost() && members.contains(change.seat)) {
                propagate(index, change);
            }
        });
        if (!change.adds) {
            forQuantifiersOver(change.pattern, [&](int, Members& members) { members.remove(change.seat); });
        }
    }

    bool check() override {
        for (const auto [quantifier, seat] : m_waiting) {
            refresh(quantifier, seat);
        }
        m_waiting.clear();
        if (std::exchange(m_rootHasChanged, false)) {
            refreshRoot();
        }
        return m_truth;
    }

private:
    struct Branch {
        enum class State : quint8 { Absent, Current, NeedsLinks, NeedsCounts };

        State state = State::Absent;
        bool isWitness = false;
        /// For each quantifier directly in it.
        QVarLengthArray<qint64, 2> counts;
        /// Null unless the root uses them.
        std::unique_ptr<Links> links;
    };

    /// An outermost quantifier.
    struct Trunk {
        std::vector<Branch> branches;
        std::set<Seat> witnesses;
        std::size_t linkCount = 0;
    };

    struct Waiting {
        int quantifier = 0;
        Seat seat = 0;
    };

    template <typename Visit>
    void forQuantifiersOver(int pattern, const Visit& visit) {
        for (std::size_t at = 0; at < m_members.size(); ++at) {
            if (m_plan.quantifiers[at].pattern == pattern) {
                visit(int(at), m_members[at]);
            }
        }
    }

    Trunk& trunkOf(int quantifier) { return m_trunks[std::size_t(quantifier)]; }

    qint64& countIn(Branch& branch, int inner) const {
        const std::vector<int>& siblings = m_plan.quantifier(m_plan.quantifier(inner).path.front()).inner;
        return branch.counts[std::ranges::find(siblings, inner) - siblings.begin()];
    }

    void bindBranch(int quantifier, Seat seat) {
        m_evaluation.evaluator().bind(quantifier, m_members[std::size_t(quantifier)].at(seat));
    }

    void postpone(int quantifier, Seat seat, Branch::State need) {
        Branch& branch = trunkOf(quantifier).branches[seat];
        if (branch.state <= Branch::State::Current) {
            m_waiting.push_back({quantifier, seat});
        }
        branch.state = std::max(branch.state, need);
    }

    void grow(int quantifier, Seat seat) {
        std::vector<Branch>& branches = trunkOf(quantifier).branches;
        branches.resize(std::max<std::size_t>(branches.size(), seat + 1));
        branches[seat].counts.resize(qsizetype(m_plan.quantifier(quantifier).inner.size()));
        postpone(quantifier, seat, Branch::State::NeedsCounts);
    }

    void cut(int quantifier, Seat seat) {
        settle(quantifier, seat, false);
        trunkOf(quantifier).branches[seat].state = Branch::State::Absent;
    }

    void propagate(int index, const Change& change) {
        const Quantifier& changed = m_plan.quantifier(index);
        const int outermost = changed.path.front();
        m_evaluation.evaluator().bind(index, change.context);
        m_reached.clear();
        reach(changed.backward);
        if (changed.backward.size() > 1) {
            std::ranges::sort(m_reached);
            m_reached.erase(std::ranges::unique(m_reached).begin(), m_reached.end());
        }
        for (const Seat seat : m_reached) {
            const Branch::State state = trunkOf(outermost).branches[seat].state;
            if (state == Branch::State::Absent || state == Branch::State::NeedsCounts) {
                continue;
            }
            bindBranch(outermost, seat);
            if (changed.path.size() == 2 && !changed.repeatsInside) {
                moveCount(index, seat, change.adds);
            } else if (witnessesAnywhere(std::span(changed.path).subspan(1))) {
                postpone(outermost, seat, Branch::State::NeedsCounts);
            }
        }
    }

    void reach(std::span<const Lookup> lookups) {
        m_evaluation.any(lookups.front(), [&](Seat seat) {
            lookups.size() == 1 ? m_reached.push_back(seat) : reach(lookups.subspan(1));
            return false;
        });
    }

    /// Whether the context bound to the path's last quantifier is a witness of it, for any members of the others.
    bool witnessesAnywhere(std::span<const int> path) {
        if (path.size() == 1) {
            return m_evaluation.isWitness(path.front());
        }
        return m_evaluation.any(m_plan.quantifier(path.front()).forward,
                                [&](Seat) { return witnessesAnywhere(path.subspan(1)); });
    }

    void moveCount(int inner, Seat seat, bool adds) {
        const int outermost = m_plan.quantifier(inner).path.front();
        Branch& branch = trunkOf(outermost).branches[seat];
        qint64& count = countIn(branch, inner);
        if ((!adds && count == 0) || !m_evaluation.isWitness(inner)) {
            return;
        }
        count += adds ? 1 : -1;
        const bool truthHasChanged = count == (adds ? 1 : 0);
        if (truthHasChanged || (branch.links && branch.counts.size() > 1)) {
            postpone(outermost, seat, Branch::State::NeedsLinks);
        } else if (branch.state == Branch::State::Current && branch.links && branch.links->begin()->size() > 1) {
            // The branch's links are those of this one quantifier, so the context brings or takes just its own.
            for (const Link& link : m_evaluation.withBinding(outermost, m_evaluation.linksOfWitness(inner))) {
                adds ? gain(outermost, *branch.links->insert(link).first)
                     : lose(outermost, branch.links->extract(link).value());
            }
        }
    }

    void refresh(int quantifier, Seat seat) {
        Branch& branch = trunkOf(quantifier).branches[seat];
        if (branch.state <= Branch::State::Current) {
            return;
        }
        const Quantifier& plan = m_plan.quantifier(quantifier);
        bindBranch(quantifier, seat);
        if (branch.state == Branch::State::NeedsCounts) {
            std::ranges::transform(plan.inner, branch.counts.begin(),
                                   [&](int inner) { return m_evaluation.countWitnesses(inner); });
        }
        branch.state = Branch::State::Current;
        const bool truth = m_evaluation.truthWith(
            plan.body, [&](int inner) { return (countIn(branch, inner) > 0) == m_plan.quantifier(inner).isExists; });
        settle(quantifier, seat, truth == plan.isExists);
    }

    /// Notes whether a branch is a witness, and renews its links. Below a connective, they wait until they are used.
    void settle(int quantifier, Seat seat, bool isWitness) {
        Trunk& trunk = trunkOf(quantifier);
        Branch& branch = trunk.branches[seat];
        if (!isWitness && !branch.isWitness) {
            return;
        }
        m_rootHasChanged = true;
        branch.isWitness = isWitness;
        if (isWitness) {
            trunk.witnesses.insert(seat);
        } else {
            trunk.witnesses.erase(seat);
        }
        renewLinks(quantifier, branch, isWitness && m_rootIsQuantifier);
    }

    void renewLinks(int quantifier, Branch& branch, bool areWanted) {
        const Links before = branch.links ? std::move(*branch.links) : Links();
        branch.links = areWanted ? std::make_unique<Links>(m_evaluation.linksOfWitness(quantifier)) : nullptr;
        const Links nothing;
        compareLinks(
            before, branch.links ? *branch.links : nothing, [&](const Link& link) { lose(quantifier, link); },
            [&](const Link& link) { gain(quantifier, link); });
    }

    void gain(int quantifier, const Link& link) {
        m_rootHasChanged = true;
        m_evaluation.algebra().checkCount(++trunkOf(quantifier).linkCount);
        if (m_rootIsQuantifier) {
            m_ledger.appear(link, !m_plan.quantifier(quantifier).isExists);
        }
    }

    void lose(int quantifier, const Link& link) {
        m_rootHasChanged = true;
        --trunkOf(quantifier).linkCount;
        if (m_rootIsQuantifier) {
            m_ledger.vanish(link, !m_plan.quantifier(quantifier).isExists);
        }
    }

    void refreshRoot() {
        const auto truthOf = [this](int quantifier) {
            return trunkOf(quantifier).witnesses.empty() != m_plan.quantifier(quantifier).isExists;
        };
        m_truth = m_evaluation.truthWith(m_plan.root, truthOf);
        if (!m_rootIsQuantifier) {
            const auto linksOf = [this](int quantifier) { return linksOfTrunk(quantifier); };
            m_ledger.replace(m_evaluation.linksWith(m_plan.root, m_truth, truthOf, linksOf), !m_truth);
            m_rootHasChanged = false;
        }
    }

    Links linksOfTrunk(int quantifier) {
        Links links;
        for (const Seat seat : trunkOf(quantifier).witnesses) {
            Branch& branch = trunkOf(quantifier).branches[seat];
            if (!branch.links) {
                bindBranch(quantifier, seat);
                renewLinks(quantifier, branch, true);
            }
            m_evaluation.algebra().unite(links, *branch.links);
        }
        return links;
    }

    const RulePlan& m_plan;
    Ledger& m_ledger;
    std::vector<Members> m_members;
    Evaluation m_evaluation;
    std::vector<Trunk> m_trunks;
    bool m_rootIsQuantifier;
    std::vector<Waiting> m_waiting;
    std::vector<Seat> m_reached;
    bool m_rootHasChanged = true;
    bool m_truth = true;
};

} // namespace

std::unique_ptr<Checker> makeIncrementalChecker(const Checker::Task& task) {
    return std::make_unique<IncrementalChecker>(task);
}

} // namespace lw::rules

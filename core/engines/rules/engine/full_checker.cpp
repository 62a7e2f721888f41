#include "core/base/parallel.h"
#include "core/engines/rules/engine/checker.h"
#include "core/engines/rules/engine/evaluation.h"

namespace lw::rules {
namespace {

class FullChecker : public Checker {
public:
    FullChecker(const Task& task, bool usesPlan, int threads)
        : m_task(task), m_members(membersFor(task.plan, usesPlan)), m_threads(threads),
          m_witnesses(task.plan.quantifiers.size()) {
        for (int worker = 0; worker < threads; ++worker) {
            m_workers.emplace_back(task.plan, m_members, task.mostLinks, task.progress);
        }
    }

    void apply(const Change& change) override {
        for (std::size_t at = 0; at < m_members.size(); ++at) {
            if (m_task.plan.quantifiers[at].pattern != change.pattern) {
                continue;
            }
            if (change.adds) {
                m_members[at].add(change, m_workers.front().evaluator());
            } else {
                m_members[at].remove(change.seat);
            }
        }
    }

    bool check() override {
        for (Members& members : m_members) {
            members.settle(m_workers.front().evaluator());
        }
        for (const Quantifier& quantifier : m_task.plan.quantifiers) {
            if (quantifier.isOutermost()) {
                findWitnesses(quantifier.path.front());
            }
        }
        const auto truthOf = [this](int quantifier) {
            return m_witnesses[std::size_t(quantifier)].empty() != m_task.plan.quantifier(quantifier).isExists;
        };
        Evaluation& evaluation = m_workers.front();
        const bool truth = evaluation.truthWith(m_task.plan.root, truthOf);
        m_task.ledger.replace(
            evaluation.linksWith(m_task.plan.root, truth, truthOf, [this](int each) { return linksOf(each); }), !truth);
        return truth;
    }

private:
    void findWitnesses(int quantifier) {
        // Starting a thread costs as much as some thousands of tests.
        constexpr std::size_t grain = 64;
        const Members& members = m_members[std::size_t(quantifier)];
        std::vector<quint8> isWitness(members.seats().size());
        parallelFor(isWitness.size(), grain, m_threads, [&](const Chunk& chunk) {
            m_task.progress.checkpoint();
            Evaluation& evaluation = m_workers[chunk.worker];
            for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
                evaluation.evaluator().bind(quantifier, members.at(members.seats()[at]));
                isWitness[at] = evaluation.isWitness(quantifier) ? 1 : 0;
            }
        });
        std::vector<const Context*>& witnesses = m_witnesses[std::size_t(quantifier)];
        witnesses.clear();
        for (std::size_t at = 0; at < isWitness.size(); ++at) {
            if (isWitness[at] != 0) {
                witnesses.push_back(members.at(members.seats()[at]));
            }
        }
    }

    Links linksOf(int quantifier) {
        Evaluation& evaluation = m_workers.front();
        Links links;
        for (const Context* witness : m_witnesses[std::size_t(quantifier)]) {
            evaluation.evaluator().bind(quantifier, witness);
            evaluation.algebra().unite(links, evaluation.linksOfWitness(quantifier));
        }
        return links;
    }

    Task m_task;
    std::vector<Members> m_members;
    /// Only says how many threads to use: the task's progress counts records, not members.
    Progress m_threads;
    std::deque<Evaluation> m_workers;
    std::vector<std::vector<const Context*>> m_witnesses;
};

} // namespace

std::unique_ptr<Checker> makeFullChecker(const Checker::Task& task, bool usesPlan, int threads) {
    return std::make_unique<FullChecker>(task, usesPlan, threads);
}

} // namespace lw::rules

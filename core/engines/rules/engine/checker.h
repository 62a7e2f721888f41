#pragma once

#include "core/engines/rules/engine/ledger.h"

namespace lw::rules {

/// Follows one rule through changes, and tells a ledger of its root's links. Throws TooManyLinks.
class Checker {
public:
    /// What every checker works with. All of it outlives the checker.
    struct Task {
        const RulePlan& plan;
        Ledger& ledger;
        std::size_t mostLinks = 0;
        Progress progress;
    };

    Checker() = default;
    virtual ~Checker() = default;
    Q_DISABLE_COPY_MOVE(Checker)

    virtual void apply(const Change& change) = 0;
    /// Brings the ledger up to date with the changes applied, and gives the rule's truth.
    virtual bool check() = 0;
};

/// Evaluates from nothing at each check, on so many threads.
std::unique_ptr<Checker> makeFullChecker(const Checker::Task& task, bool usesPlan, int threads);
/// Keeps each outermost member's truth and links, and revisits only those on which a change bears.
std::unique_ptr<Checker> makeIncrementalChecker(const Checker::Task& task);

} // namespace lw::rules

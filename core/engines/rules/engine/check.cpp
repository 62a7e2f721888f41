#include "core/engines/rules/engine/check.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

namespace lw::rules {
namespace {

/// Long enough to be worth the threads, and short enough to stay in the processor's cache.
constexpr std::size_t recordsAtOnce = 4096;

/// Fills in what the earlier result knows, and gives what is left to check.
Selection takeOver(const Result& earlier, const Program& program, Result& result) {
    QHash<std::size_t, std::shared_ptr<const RuleResult>> knownRules;
    for (const auto& rule : earlier.rules) {
        if (!rule->crowdedOut) {
            knownRules.insert(rule->signature, rule);
        }
    }
    QHash<std::size_t, PatternResult> knownPatterns;
    for (const PatternResult& pattern : earlier.patterns) {
        knownPatterns.insert(pattern.signature, pattern);
    }
    Selection left;
    std::set<int> patterns;
    for (const RulePlan& plan : program.rules()) {
        if (!knownRules.contains(plan.signature)) {
            left.rules.push_back(int(result.rules.size()));
            patterns.insert(plan.patterns.begin(), plan.patterns.end());
        }
        result.rules.push_back(knownRules.value(plan.signature));
    }
    for (const PatternPlan& plan : program.patterns()) {
        if (!knownPatterns.contains(plan.signature)) {
            patterns.insert(int(result.patterns.size()));
        }
        result.patterns.push_back(knownPatterns.value(plan.signature));
    }
    left.patterns.assign(patterns.begin(), patterns.end());
    return left;
}

} // namespace

Check::Check(const Program& program, const Selection& selection, const Options& options, const Progress& progress)
    : m_program(program), m_selection(selection), m_progress(progress),
      m_ruleThreads(options.approach.rulesInParallel ? progress.threads() : 1), m_intake(program, selection),
      m_windows(program),
      m_room{options.mostFindingsInAll, options.mostFindingsInAll / std::max<qint64>(std::ssize(program.rules()), 1)},
      m_rulesOfPattern(program.patterns().size()) {
    for (const int index : selection.rules) {
        const RulePlan& plan = program.rules()[std::size_t(index)];
        RuleRun& run = *m_rules.emplace_back(
            std::make_unique<RuleRun>(plan, program.specification().kind, options, m_room, progress));
        for (const int pattern : plan.patterns) {
            m_rulesOfPattern[std::size_t(pattern)].push_back(&run);
        }
    }
}

void Check::keepRules(const std::function<bool(const RulePlan&)>& stays) {
    const auto goes = [&](const auto& run) { return !stays(run->plan()); };
    for (std::vector<RuleRun*>& runs : m_rulesOfPattern) {
        std::erase_if(runs, goes);
    }
    std::erase_if(m_rules, goes);
}

void Check::feed(std::span<const RecordPointer> records) {
    for (std::size_t at = 0; at < records.size(); at += recordsAtOnce) {
        std::vector<Arrival> arrivals =
            m_intake.take(records.subspan(at, std::min(recordsAtOnce, records.size() - at)), m_progress);
        for (Arrival& arrival : arrivals) {
            erase_if(arrival.patterns, [&](int pattern) { return m_rulesOfPattern[std::size_t(pattern)].empty(); });
        }
        apply(m_windows.admit(arrivals));
    }
}

void Check::finish() {
    apply(m_windows.drain());
    // Each spreads its own work over the threads.
    std::ranges::for_each(m_rules, &RuleRun::finish);
}

void Check::throwIfStopped() const {
    for (const auto& run : m_rules) {
        if (run->stopped()) {
            throw Error(*run->stopped());
        }
    }
}

void Check::apply(const Changes& changes) {
    for (const Change& change : changes.list) {
        for (RuleRun* run : m_rulesOfPattern[std::size_t(change.pattern)]) {
            run->expect(change);
        }
    }
    constexpr std::size_t worthThreads = 512;
    const std::size_t grain = changes.list.size() < worthThreads ? m_rules.size() + 1 : 1;
    parallelFor(m_rules.size(), grain, m_ruleThreads, [&](const Chunk& chunk) {
        for (std::size_t rule = chunk.begin; rule < chunk.end; ++rule) {
            m_progress.checkpoint();
            m_rules[rule]->catchUp(changes.moments);
        }
    });
}

Result Check::result() {
    return resultWith(&Ledger::findings);
}

Result Check::takeNew() {
    return resultWith(&Ledger::takeNew);
}

Result Check::forget(std::size_t keepForEachRule) {
    Result gone;
    std::optional<std::unordered_set<qint64>> present;
    for (const auto& run : m_rules) {
        if (run->ledger().size() > 2 * keepForEachRule) {
            if (!present) {
                present = m_windows.present();
            }
            gone.rules.push_back(
                std::make_shared<RuleResult>(run->result(run->ledger().forget(keepForEachRule, *present))));
        }
    }
    return gone;
}

Result Check::resultWith(const std::function<std::vector<Finding>(Ledger&)>& findingsIn) {
    Result result{.recordCount = m_intake.recordCount(), .fields = m_intake.fields()};
    for (const auto& run : m_rules) {
        result.rules.push_back(std::make_shared<RuleResult>(run->result(findingsIn(run->ledger()))));
    }
    for (const int index : m_selection.patterns) {
        const PatternPlan& plan = m_program.patterns()[std::size_t(index)];
        result.patterns.push_back({plan.pattern->id, m_intake.matched(index), plan.signature});
    }
    return result;
}

Result check(const Program& program, const Data& data, const Options& options, const Progress& progress,
             const Result& earlier) {
    Result result;
    const Selection left = takeOver(earlier, program, result);

    progress.begin(Tr::tr("Checking rules"), qint64(data.records.size()));
    Check run(program, left, options, progress);
    for (const auto& known : result.rules) {
        run.reserve(known ? std::ssize(known->findings) : 0);
    }
    run.feed(data.records);
    run.finish();

    Result fresh = run.result();
    for (std::size_t at = 0; at < left.rules.size(); ++at) {
        result.rules[std::size_t(left.rules[at])] = fresh.rules[at];
    }
    for (std::size_t at = 0; at < left.patterns.size(); ++at) {
        result.patterns[std::size_t(left.patterns[at])] = fresh.patterns[at];
    }
    result.recordCount = fresh.recordCount;
    result.fields = std::move(fresh.fields);
    return result;
}

} // namespace lw::rules

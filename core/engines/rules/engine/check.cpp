#include "core/engines/rules/engine/check.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <QScopeGuard>

namespace lw::rules {
namespace {

/// Long enough to be worth the threads, and short enough to stay in the processor's cache.
constexpr std::size_t recordsAtOnce = 4096;

/// Fills in what the earlier result knows, and gives what is left to check.
Selection takeOver(const Result& earlier, const Program& program, Result& result) {
    QHash<std::size_t, std::shared_ptr<const RuleResult>> knownRules;
    for (const auto& rule : earlier.rules) {
        // An error says where the rule stood.
        if (!rule->crowdedOut && !rule->error) {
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
      m_windows(program), m_room(options.mostFindingsInAll, std::ssize(program.rules())),
      m_sets(program, selection.rules, options, progress), m_rulesOfPattern(program.patterns().size()) {
    for (const int index : selection.rules) {
        const RulePlan& plan = program.rules()[std::size_t(index)];
        if (plan.sets) {
            continue;
        }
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
    m_sets.keepRules(stays);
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
    inRound(m_rules.size() + 1, &RuleRun::finish);
    m_sets.finish(findingsOfPatternRules());
}

qint64 Check::findingsOfPatternRules() const {
    qint64 count = m_reserved;
    for (const auto& run : m_rules) {
        count += qint64(run->ledger().size());
    }
    return count;
}

void Check::inRound(std::size_t grain, const std::function<void(RuleRun&)>& work) {
    m_room.beginRound(findingsOfPatternRules(), m_rules.size());
    parallelFor(m_rules.size(), grain, m_ruleThreads, [&](const Chunk& chunk) {
        for (std::size_t turn = chunk.begin; turn < chunk.end; ++turn) {
            Ledger& ledger = m_rules[turn]->ledger();
            ledger.beginRound(turn);
            const QScopeGuard end([&] { m_room.endTurn(turn, ledger.gainInRound()); });
            m_progress.checkpoint();
            work(*m_rules[turn]);
        }
    });
}

void Check::apply(const Changes& changes) {
    for (const Change& change : changes.list) {
        for (RuleRun* run : m_rulesOfPattern[std::size_t(change.pattern)]) {
            run->expect(change);
        }
    }
    constexpr std::size_t worthThreads = 512;
    inRound(changes.list.size() < worthThreads ? m_rules.size() + 1 : 1,
            [&](RuleRun& run) { run.catchUp(changes.moments); });
}

Result Check::result() {
    return resultWith(false);
}

Result Check::takeNew() {
    return resultWith(true);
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
    for (const auto& run : m_sets.runs()) {
        if (std::vector<Finding> over = run->forget(keepForEachRule); !over.empty()) {
            gone.rules.push_back(std::make_shared<RuleResult>(run->result(std::move(over))));
        }
    }
    return gone;
}

Result Check::resultWith(bool onlyNew) {
    m_sets.catchUp(findingsOfPatternRules());
    std::map<const RulePlan*, RuleResult> inOrder;
    for (const auto& run : m_rules) {
        RuleResult& rule = inOrder[&run->plan()] =
            run->result(onlyNew ? run->ledger().takeNew() : run->ledger().findings());
        rule.checked = run->plan().quantifiers.empty() ? 0 : m_intake.matched(run->plan().quantifier(0).pattern);
    }
    for (const auto& run : m_sets.runs()) {
        inOrder[&run->plan()] = m_sets.resultOf(*run, onlyNew ? run->takeNew() : run->findings());
    }
    Result result{.recordCount = std::max(m_intake.recordCount(), m_sets.rowCount()), .fields = m_intake.fields()};
    for (auto& [plan, rule] : inOrder) {
        result.rules.push_back(std::make_shared<RuleResult>(std::move(rule)));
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
    if (!data.sets.empty() || std::ranges::any_of(program.rules(), &Rule::isOverData, &RulePlan::rule)) {
        for (const SharedTable& table : setsOf(data, program.specification(), progress.threads())) {
            run.take(table);
        }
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

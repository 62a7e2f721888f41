#include "core/engines/rules/engine/rule_run.h"

#include "core/base/mapped.h"

namespace lw::rules {
namespace {

std::unique_ptr<Checker> checkerFor(const Checker::Task& task, const Approach& approach, bool checksOnce) {
    switch (approach.checker) {
    case Approach::Checker::Full:
        return makeFullChecker(task, false, 1);
    case Approach::Checker::Parallel:
        return makeFullChecker(task, false, task.progress.threads());
    case Approach::Checker::Incremental:
        break;
    }
    // A single check has nothing to reuse.
    return checksOnce ? makeFullChecker(task, true, approach.rulesInParallel ? task.progress.threads() : 1)
                      : makeIncrementalChecker(task);
}

} // namespace

RuleRun::RuleRun(const RulePlan& plan, DataKind kind, const Options& options, FindingRoom& room,
                 const Progress& progress)
    : m_plan(plan), m_checksOnce(kind == DataKind::Tables), m_options(options),
      m_ledger(std::make_unique<Ledger>(plan, options.mostFindings, room)), m_scheduler(plan, options.approach.batches),
      m_checker(
          checkerFor({plan, *m_ledger, std::size_t(options.mostFindings), progress}, options.approach, m_checksOnce)),
      m_truth(m_checker->check()) {}

void RuleRun::catchUp(const std::vector<Instant>& moments) {
    if (!m_expected.empty()) {
        guarded([&] { applyExpected(moments); });
        m_expected.clear();
    }
}

void RuleRun::finish() {
    if (m_checksOnce) {
        m_ledger->beginMoment(m_timeless);
        m_ledger->beginChange(m_last);
        guarded([&] { settle(m_checker->check()); });
    }
}

void RuleRun::applyExpected(const std::vector<Instant>& moments) {
    m_inDrain = moments.front().inDrain;
    const Change* previous = nullptr;
    for (const Change& change : m_expected) {
        const bool startsMoment = !previous || previous->moment != change.moment;
        const bool isDue = m_scheduler.checksBefore(change) || (startsMoment && m_options.timeline);
        if (previous && isDue) {
            check(startsMoment);
        }
        if (startsMoment) {
            m_ledger->beginMoment(moments[change.moment]);
        }
        m_ledger->beginChange(change);
        m_checker->apply(change);
        previous = &change;
    }
    m_last = m_expected.back();
    check(true);
}

void RuleRun::check(bool endsMoment) {
    if (m_checksOnce) {
        return;
    }
    const bool truth = m_checker->check();
    if (endsMoment && !m_inDrain) {
        settle(truth);
    }
}

void RuleRun::settle(bool truth) {
    m_hasLinks = m_ledger->hasLinks();
    m_hasLapsed = m_hasLapsed || (m_truth && !truth && !m_hasLinks);
    m_truth = truth;
}

void RuleRun::guarded(const std::function<void()>& work) {
    if (m_stopped) {
        return;
    }
    const auto start = std::chrono::steady_clock::now();
    try {
        work();
    } catch (const TooManyLinks&) {
        m_stopped = stopAtLimit(*m_plan.rule, m_options, false);
        m_checker.reset();
    } catch (const NoRoomForFindings&) {
        m_stopped = stopAtLimit(*m_plan.rule, m_options, true);
        m_crowdedOut = true;
        m_checker.reset();
    }
    m_time += std::chrono::steady_clock::now() - start;
}

RuleResult RuleRun::result(std::vector<Finding> findings) const {
    QStringList variables;
    for (const Quantifier& quantifier : m_plan.quantifiers) {
        variables << m_plan.variables[quantifier.name];
    }
    variables.removeDuplicates();
    const auto places =
        mapped<std::vector<int>>(m_plan.variables, [&](const QString& name) { return int(variables.indexOf(name)); });
    for (Finding& finding : findings) {
        for (Finding::Bound& bound : finding.records) {
            bound.variable = places[std::size_t(bound.variable)];
        }
    }
    return {.id = m_plan.rule->id,
            .variables = variables,
            .findings = std::move(findings),
            .truth = m_truth,
            .falseWithoutLinks = !m_stopped && (m_hasLapsed || (!m_truth && !m_hasLinks)),
            .stopped = m_stopped,
            .crowdedOut = m_crowdedOut,
            .seconds = m_time.count(),
            .signature = m_plan.signature,
            .description = m_plan.rule->description,
            .isWarning = m_plan.rule->isWarning};
}

} // namespace lw::rules

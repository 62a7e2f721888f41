#include "core/engines/rules/sets/set_run.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <QElapsedTimer>

#include <set>

namespace lw::rules {
namespace {

std::vector<Finding> inOrder(std::vector<Finding> findings) {
    std::ranges::stable_sort(findings, [](const Finding& first, const Finding& second) {
        const auto place = [](const Finding::Bound& bound) { return std::pair(bound.variable, bound.record->number); };
        return first.unreadable.isEmpty() != second.unreadable.isEmpty()
                   ? second.unreadable.isEmpty()
                   : std::ranges::lexicographical_compare(first.records, second.records, {}, place, place);
    });
    return findings;
}

} // namespace

void SetRun::judge(const RowSets& sets, const std::map<QString, Renewal>& renewals, const Moment& moment,
                   std::size_t mostFindings) {
    QElapsedTimer timer;
    timer.start();
    const SetPlan& plan = *m_plan.sets;
    m_evaluator.use(sets, moment.horizon);
    const Judge judge(m_plan, m_evaluator, m_library, mostFindings - std::min(mostFindings, m_findings.size()));
    std::set<std::pair<QString, quint32>> unreadable;
    for (const Screen& screen : plan.screens) {
        const QString& data = plan.variable(screen.variable).data;
        const auto renewal = renewals.find(data);
        const std::vector<quint32> rows =
            renewal != renewals.end() ? renewal->second.fresh : rowsUpTo(m_hasBegun ? 0 : sets.at(data)->size());
        for (Hit& hit : judge.screened(screen, rows).hits) {
            if (unreadable.emplace(data, hit.rows.front().second).second) {
                m_hits.push_back(std::move(hit));
            }
        }
    }
    const bool slides = plan.pace == SetPlan::Pace::Sliding;
    Judgements judged =
        slides ? slide(judge, renewals.at(plan.variable(plan.root->variable).data), moment) : judge.everything();
    m_hasMetPartner = m_hasMetPartner || !plan.hasPartner || !judged.hits.empty() || judge.isAnyPartnered();
    std::ranges::move(judged.hits, std::back_inserter(m_hits));
    m_result.checked += judged.checked;
    m_result.skipped += judged.skipped;
    m_hasBegun = true;
    m_isOver = !slides || moment.isEnd;
    if (m_isOver) {
        m_evaluator.forgetIndexes();
    }
    m_result.seconds += double(timer.nsecsElapsed()) / 1e9;
}

Judgements SetRun::slide(const Judge& judge, const Renewal& renewal, const Moment& moment) {
    const SetPlan& plan = *m_plan.sets;
    const std::span<const double> times = m_evaluator.rowsOf(plan.root->variable).times();
    const auto isOtherStream = [&](const Search& search) {
        return search.window &&
               plan.variable((*search.window)[0].variable).data != plan.variable((*search.window)[1].variable).data;
    };
    // The sum of several windows may round otherwise than the times at their ends.
    const double finalUpTo =
        moment.isEnd ? qInf() : moment.horizon - plan.reachAfter - (plan.reachAfter > 0 ? 0.001 : 0);
    double dueUpTo = std::ranges::any_of(plan.searches, isOtherStream) ? moment.horizon : moment.clock;
    dueUpTo = moment.isEnd || !plan.looksAround ? qInf() : plan.judgesEarly ? dueUpTo : finalUpTo;

    std::vector<quint32> due;
    std::vector<quint32> late;
    due.reserve(m_waiting.size() + renewal.fresh.size());
    for (const quint32 row : std::exchange(m_waiting, {})) {
        (times[renewal.moved[row]] <= dueUpTo ? due : m_waiting).push_back(renewal.moved[row]);
    }
    for (const quint32 row : renewal.fresh) {
        (plan.looksAround && times[row] < moment.forgotten ? late
         : times[row] <= dueUpTo                           ? due
                                                           : m_waiting)
            .push_back(row);
    }
    Judgements judged =
        judge.leadingRows(due, plan.reachAfter > 0 || !plan.judgesEarly || plan.looksAround ? finalUpTo : qInf());
    const Judgements tooLate = judge.leadingRows(late, qInf());
    judged.skipped += tooLate.checked + tooLate.skipped;
    m_waiting.insert(m_waiting.end(), judged.waiting.begin(), judged.waiting.end());
    std::ranges::sort(m_waiting);
    return judged;
}

void SetRun::admit(std::size_t most, const std::function<Error()>& cause, bool isCrowdedOut) {
    if (m_hits.size() > most) {
        m_hits.resize(most);
        m_result.stopped = cause();
        m_result.crowdedOut = isCrowdedOut;
        m_isOver = true;
    }
    const Judge judge(m_plan, m_evaluator, m_library, most);
    const std::size_t first = m_findings.size();
    m_findings.resize(first + m_hits.size());
    constexpr std::size_t grain = 256;
    parallelFor(m_hits.size(), grain, m_evaluator.progress().quiet(), [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            m_findings[first + at] = judge.findingOf(m_hits[at]);
        }
    });
    m_result.truth = m_result.truth && m_hits.empty();
    m_hits = std::vector<Hit>();
}

void SetRun::markNeeded(const QString& stream, double clock, std::vector<quint8>& isNeeded, double& from) const {
    const SetPlan& plan = *m_plan.sets;
    if (m_isOver || !m_hasBegun || std::ranges::count(plan.use.variables, stream, &RecordVariable::data) == 0) {
        return;
    }
    const std::span<const double> times = m_evaluator.rowsOf(plan.root->variable).times();
    const double earliest = m_waiting.empty() ? clock : std::min(clock, times[m_waiting.front()]);
    from = std::min(from, earliest - plan.reachBefore - 1);
    for (const Search& search : plan.searches) {
        if (!search.over->isOver(Expression::Fold::Previous) || plan.variable(search.over->variable).data != stream) {
            continue;
        }
        // Of each key, the last record before the earliest that is still to be judged, and all that follow it.
        const auto index = m_evaluator.indexOf(search, 0, 0);
        for (quint32 bucket = 0; bucket < index->rows->bucketCount(); ++bucket) {
            const auto [begin, end] = index->rows->rangeOf(bucket);
            for (quint32 at = end; at > begin && (at == end || times[index->rows->rows()[at]] >= earliest); --at) {
                isNeeded[index->rows->rows()[at - 1]] = 1;
            }
        }
    }
}

void SetRun::fail(const Error& error) {
    m_result = {.error = error};
    m_findings.clear();
    m_taken = 0;
    m_isOver = true;
}

RuleResult SetRun::result(std::vector<Finding> findings) const {
    RuleResult result = m_result;
    result.id = m_plan.rule->id;
    result.variables = m_plan.variables;
    result.findings = std::move(findings);
    result.signature = m_plan.signature;
    result.description = m_plan.rule->description;
    result.isWarning = m_plan.rule->isWarning;
    if (result.error) {
        result.unchecked = result.error->cause();
    } else if (result.truth && result.checked == 0 && result.skipped > 0) {
        result.unchecked = Tr::plural("{Its one record was|All of its %Ln records were} skipped, because of an empty "
                                      "field or an open window.",
                                      result.skipped);
    } else if (result.truth && result.checked == 0) {
        const SetPlan& plan = *m_plan.sets;
        const QString& data = plan.variable(plan.root->op == Expression::Op::Over ? plan.root->variable : 0).data;
        result.unchecked = Tr::tr("There is no record of %1 that the rule applies to.").arg(data);
    } else if (result.truth && !m_hasMetPartner) {
        const SetPlan& plan = *m_plan.sets;
        result.unchecked =
            Tr::tr("No record of %1 has a partner in %2.")
                .arg(plan.variable(plan.root->variable).data, plan.variable(plan.hasPartner->variable).data);
    }
    return result;
}

std::vector<Finding> SetRun::findings() const {
    return inOrder(m_findings);
}

std::vector<Finding> SetRun::takeNew() {
    return inOrder({m_findings.begin() + std::ptrdiff_t(std::exchange(m_taken, m_findings.size())), m_findings.end()});
}

std::vector<Finding> SetRun::forget(std::size_t keep) {
    const auto end = m_findings.end() - std::ptrdiff_t(m_findings.size() > 2 * keep ? keep : m_findings.size());
    std::vector<Finding> gone(std::make_move_iterator(m_findings.begin()), std::make_move_iterator(end));
    m_findings.erase(m_findings.begin(), end);
    m_taken = m_findings.size();
    return inOrder(std::move(gone));
}

} // namespace lw::rules

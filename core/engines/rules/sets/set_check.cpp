#include "core/engines/rules/sets/set_check.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <cmath>

namespace lw::rules {

std::vector<SharedTable> setsOf(const Data& data, const Specification& specification, int threads) {
    if (!data.sets.empty()) {
        return data.sets;
    }
    std::vector<SharedTable> tables;
    const auto add = [&](const QString& name, const auto& belongs) {
        tables.push_back(tableOfRecords(name, filtered<Records>(data.records, belongs), threads));
    };
    for (const QString& name : data.tables) {
        add(name, [group = name.toStdString()](const RecordPointer& record) { return record->group == group; });
    }
    if (data.kind == DataKind::Stream && specification.streams.size() == 1) {
        add(specification.streams.front().name, [](const RecordPointer& record) { return record->time.has_value(); });
    }
    return tables;
}

std::map<QString, QStringList> fieldsWantedBy(const std::vector<RulePlan>& plans) {
    std::map<QString, QStringList> wanted;
    for (const RulePlan& plan : plans) {
        for (std::size_t at = 0; plan.sets && at < plan.sets->searches.size(); ++at) {
            forEachPart(plan.sets->searches[at].over, [&](const Expression& part) {
                if (part.op == Expression::Op::Over) {
                    wanted[plan.sets->variable(part.variable).data];
                } else if (part.isNamedField()) {
                    QStringList& fields = wanted[plan.sets->variable(part[0].variable).data];
                    fields << toQString(part[1].constant.text());
                    fields.removeDuplicates();
                }
            });
        }
    }
    return wanted;
}

SetCheck::SetCheck(const Program& program, const std::vector<int>& rules, const Options& options,
                   const Progress& progress)
    : m_program(program), m_options(options), m_progress(progress.quiet()) {
    std::vector<RulePlan> plans;
    for (const int index : rules) {
        if (const RulePlan& plan = program.rules()[std::size_t(index)]; plan.sets) {
            plans.push_back(plan);
            m_runs.push_back(std::make_unique<SetRun>(plan, *program.specification().predicates.library, m_progress));
        }
    }
    for (const auto& [name, fields] : fieldsWantedBy(plans)) {
        m_inputs[name].wanted = fields;
        m_inputs[name].isRead = true;
    }
    for (const Stream& stream : program.specification().streams) {
        m_inputs[stream.name].isStream = true;
        m_inputs[stream.name].timeField = stream.timeFields.size() == 1 ? stream.timeFields.first() : QString();
    }
}

void SetCheck::take(const SharedTable& table) {
    Input& input = m_inputs[table->name()];
    // A step costs as much as the rows that it keeps, so it waits for as many new ones.
    if (!m_options.isLive && input.queuedRows > input.keptRows) {
        step(false);
    }
    input.wasGiven = true;
    input.rowCount += qint64(table->rowCount());
    input.fields << table->fields();
    input.fields.removeDuplicates();
    m_hasNews = true;
    if (!input.isStream) {
        table->prepare(input.wanted);
        input.rows = std::make_shared<const RowSet>(table, QString());
        return;
    }
    if (table->times().size() != table->rowCount()) {
        throw Error(Tr::tr("The records of the stream %1 have no times.").arg(table->name()));
    }
    for (const double time : table->times()) {
        if (m_options.isLive) {
            m_clock.observe(time);
        }
        input.lastTime = std::max(input.lastTime, time);
    }
    if (!input.isRead) {
        return;
    }
    input.queued.push_back(table);
    input.queuedRows += table->rowCount();
    bool keepsAll = false;
    for (const auto& run : m_runs) {
        const SetPlan& plan = *run->plan().sets;
        if (plan.pace != SetPlan::Pace::AtEnd || run->isOver() ||
            std::ranges::count(plan.use.variables, table->name(), &RecordVariable::data) == 0) {
            continue;
        }
        constexpr qint64 mostKeptOfFeed = 1'000'000;
        if (m_options.isLive && input.rowCount > mostKeptOfFeed) {
            run->fail(
                Error(run->plan().rule->location,
                      Tr::tr("The rule %1 needs the whole stream, and the feed has passed the limit of %L2 records "
                             "that are kept for that. Give the rule a window, or check the data as a file.")
                          .arg(run->plan().rule->id)
                          .arg(mostKeptOfFeed)));
        } else {
            keepsAll = true;
        }
    }
    if (keepsAll) {
        input.all.push_back(table);
    } else {
        input.all.clear();
    }
}

void SetCheck::passTime(double milliseconds) {
    m_clock.pass(milliseconds);
    m_hasNews = true;
}

void SetCheck::catchUp(qint64 findingsElsewhere) {
    m_findingsElsewhere = findingsElsewhere;
    if (m_hasNews && !m_hasEnded) {
        step(false);
    }
}

void SetCheck::finish(qint64 findingsElsewhere) {
    m_findingsElsewhere = findingsElsewhere;
    m_hasEnded = true;
    step(true);
}

Moment SetCheck::momentNow(bool isEnd) const {
    double slowest = qInf();
    double furthest = -qInf();
    for (const auto& [name, input] : m_inputs) {
        if (input.isStream) {
            slowest = input.isRead ? std::min(slowest, input.lastTime) : slowest;
            furthest = std::max(furthest, input.lastTime);
        }
    }
    if (isEnd) {
        return {.horizon = m_options.isLive ? m_clock.end() : furthest, .forgotten = m_forgotten};
    }
    // Another record may still come at this very time.
    const double clock = m_options.isLive ? m_clock.now() : slowest;
    return {clock, std::nextafter(clock, -qInf()), m_forgotten, false};
}

SharedRows SetCheck::wholeOf(const Input& stream, const std::vector<SharedTable>& runs) const {
    if (runs.size() == 1 && std::ranges::is_sorted(runs.front()->times())) {
        runs.front()->prepare(stream.wanted);
        return std::make_shared<const RowSet>(runs.front(), stream.timeField);
    }
    return std::make_shared<const RowSet>(nullptr, std::span<const quint32>(), 0, runs, stream.wanted, stream.timeField,
                                          m_progress.threads());
}

Renewal SetCheck::renew(const QString& name, Input& stream) {
    const std::vector<SharedTable> runs = std::exchange(stream.queued, {});
    stream.queuedRows = 0;
    if (!stream.rows) {
        stream.rows = wholeOf(stream, runs);
        return {.fresh = rowsUpTo(stream.rows->size())};
    }
    if (runs.empty()) {
        return {.moved = rowsUpTo(stream.rows->size())};
    }
    std::vector<quint8> isNeeded(stream.rows->size());
    double from = qInf();
    for (const auto& run : m_runs) {
        run->markNeeded(name, m_lastClock, isNeeded, from);
    }
    const std::span<const double> times = stream.rows->times();
    const auto kept = lanesWhere(times.size(), [&](quint32 row) { return isNeeded[row] != 0 || times[row] >= from; });
    stream.keptRows = kept.size();
    const auto straggling = std::size_t(std::ranges::count_if(kept, [&](quint32 row) { return times[row] < from; }));
    Renewal renewal{.moved = std::vector<quint32>(times.size(), noCode)};
    stream.rows = std::make_shared<const RowSet>(stream.rows.get(), kept, straggling, runs, stream.wanted,
                                                 stream.timeField, m_progress.threads());
    for (quint32 row = 0; row < stream.rows->size(); ++row) {
        if (const quint32 arrival = stream.rows->arrivalOf(row); arrival < kept.size()) {
            renewal.moved[kept[arrival]] = row;
        } else {
            renewal.fresh.push_back(row);
        }
    }
    return renewal;
}

std::optional<Error> SetCheck::faultOf(const SetPlan& plan, bool isEnd) const {
    const auto isLacking = [&](const QString& name) {
        const Input& input = m_inputs.at(name);
        return !input.wasGiven && (!input.isStream || (isEnd && !m_options.isLive));
    };
    const auto lackOf = [&](const QString& name, const Location& location) {
        QStringList given;
        for (const auto& [other, input] : m_inputs) {
            given += input.wasGiven ? QStringList{other} : QStringList();
        }
        return Error(location, Tr::tr("There is no data called %1.").arg(name) + hintAt(name, given, true));
    };
    for (const RecordVariable& variable : plan.use.variables) {
        if (isLacking(variable.data)) {
            return lackOf(variable.data,
                          m_program.specification().predicates.library->locationOf(variable.declaration->operands[0]));
        }
    }
    // With a stream's name misspelt, previous() would silently go by the order of the lines.
    const auto goesByLines = [&](const Search& search) {
        return search.over->isOver(Expression::Fold::Previous) &&
               !m_inputs.at(plan.variable(search.over->variable).data).isStream;
    };
    for (const Stream& stream : m_program.specification().streams) {
        if (isLacking(stream.name) && std::ranges::any_of(plan.searches, goesByLines)) {
            return lackOf(stream.name, stream.location);
        }
    }
    for (const DataUse::Field& field : plan.use.fields) {
        const QString& data = plan.variable(field.variable).data;
        const Input& input = m_inputs.at(data);
        const bool isThere =
            input.fields.contains(field.name) || (!field.needsValue && namesObject(field.name, input.fields));
        if (!isThere && !input.fields.isEmpty() && (isEnd || !input.isStream)) {
            return Error(field.location, Tr::tr("No record of %1 has the field \"%2\".").arg(data, field.name) +
                                             hintAt(field.name, input.fields, true));
        }
    }
    return std::nullopt;
}

void SetCheck::step(bool isEnd) {
    m_hasNews = false;
    std::vector<SetRun*> due;
    for (const auto& run : m_runs) {
        if (const auto fault = faultOf(*run->plan().sets, isEnd)) {
            run->fail(*fault);
        } else if (!run->isOver() && (isEnd || run->plan().sets->pace != SetPlan::Pace::AtEnd)) {
            due.push_back(run.get());
        }
    }
    const Moment moment = momentNow(isEnd);
    RowSets sliding;
    RowSets whole;
    std::map<QString, Renewal> renewals;
    for (auto& [name, input] : m_inputs) {
        const bool isFirst = !input.rows;
        if (input.isStream && !m_runs.empty()) {
            renewals[name] = renew(name, input);
        }
        sliding[name] = input.rows;
        whole[name] = isEnd && !isFirst && !input.all.empty() ? wholeOf(input, input.all) : input.rows;
    }
    // On a feed, a record may be a little late.
    m_lastClock = m_options.isLive ? m_clock.latestRecord() - FeedClock::tolerance : moment.clock;
    m_forgotten = m_options.isLive ? m_lastClock : -qInf();

    // Each rule spreads its own work over the threads too, but for making its indexes.
    constexpr int mostRulesAtOnce = 4;
    const std::map<QString, Renewal> noRenewals;
    parallelFor(due.size(), 1, Progress(std::min(m_progress.threads(), mostRulesAtOnce)), [&](const Chunk& chunk) {
        SetRun& run = *due[chunk.begin];
        const bool slides = run.plan().sets->pace == SetPlan::Pace::Sliding;
        try {
            run.judge(slides ? sliding : whole, slides ? renewals : noRenewals, moment,
                      std::size_t(m_options.mostFindings));
        } catch (const Error& error) {
            run.fail(Error(run.plan().rule->location, error.cause()));
        }
    });
    admitHits();
}

/// In the order of the rules, so that the limit for all strikes alike at any number of threads.
void SetCheck::admitHits() {
    qint64 taken = m_findingsElsewhere;
    for (const auto& run : m_runs) {
        taken += qint64(run->findingCount());
    }
    const qint64 share = m_options.mostFindingsInAll / std::max<qint64>(std::ssize(m_program.rules()), 1);
    for (const auto& run : m_runs) {
        const auto held = qint64(run->findingCount());
        const qint64 ownRoom = std::max<qint64>(m_options.mostFindings - held, 0);
        const qint64 sharedRoom = std::max({share - held, m_options.mostFindingsInAll - taken, qint64(0)});
        const bool isCrowded = sharedRoom < ownRoom;
        run->admit(
            std::size_t(std::min(ownRoom, sharedRoom)),
            [&] { return stopAtLimit(*run->plan().rule, m_options, isCrowded); }, isCrowded);
        taken += qint64(run->findingCount()) - held;
    }
}

void SetCheck::keepRules(const std::function<bool(const RulePlan&)>& stays) {
    std::erase_if(m_runs, [&](const auto& run) { return !stays(run->plan()); });
}

RuleResult SetCheck::resultOf(const SetRun& run, std::vector<Finding> findings) const {
    RuleResult result = run.result(std::move(findings));
    if (const auto fault = faultOf(*run.plan().sets, true); fault && !result.error) {
        result.unchecked = fault->cause();
    } else if (m_options.isLive && !run.isOver() && run.plan().sets->pace == SetPlan::Pace::AtEnd) {
        result.unchecked = Tr::tr("It needs the whole stream, so it is judged when the feed ends.");
    }
    for (const RecordVariable& variable : run.plan().sets->use.variables) {
        const Input& input = m_inputs.at(variable.data);
        if (result.unchecked.isEmpty() && result.truth && !input.isStream && input.rowCount == 0) {
            result.unchecked = Tr::tr("The table %1 has no records.").arg(variable.data);
        }
    }
    return result;
}

qint64 SetCheck::rowCount() const {
    qint64 count = 0;
    for (const auto& [name, input] : m_inputs) {
        count += input.rowCount;
    }
    return count;
}

qint64 SetCheck::heldRows() const {
    qint64 count = 0;
    for (const auto& [name, input] : m_inputs) {
        if (input.isStream) {
            count +=
                input.all.empty() ? qint64(input.queuedRows) + (input.rows ? input.rows->size() : 0) : input.rowCount;
        }
    }
    return count;
}

} // namespace lw::rules

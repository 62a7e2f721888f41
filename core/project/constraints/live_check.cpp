#include "core/project/constraints/live_check.h"

namespace lw::project {
namespace {

void keepLatestFindings(constraints::Result& result) {
    std::vector<qint64> lines;
    for (const auto& [rule, finding] : rowsOf(result)) {
        lines.push_back(finding->began.line);
    }
    if (lines.size() <= LiveCheck::mostFindings) {
        return;
    }
    const auto last = lines.begin() + LiveCheck::mostFindings - 1;
    std::ranges::nth_element(lines, last, std::greater());
    // One line may cause any number, so those of the earliest line that is kept share what room is left.
    auto room = std::count(lines.begin(), last + 1, *last);
    for (auto& rule : result.rules) {
        auto kept = std::make_shared<constraints::RuleResult>(*rule);
        std::erase_if(kept->findings, [&](const constraints::Finding& finding) {
            return finding.began.line < *last || (finding.began.line == *last && room-- <= 0);
        });
        rule = std::move(kept);
    }
}

/// The line after which the check's list is whole.
qint64 lastLineCutFrom(const RuleCheck& check) {
    const auto lineOf = [](const Inconsistency& each) { return each.finding->began.line; };
    return check.inconsistencies.size() < LiveCheck::mostFindings
               ? 0
               : lineOf(*std::ranges::min_element(check.inconsistencies, {}, lineOf));
}

/// Without the changes to patterns that an edit has taken away.
constraints::Records recordsSuiting(const constraints::Program& program, constraints::Records records) {
    std::erase_if(records, [&](const constraints::RecordPointer& record) {
        return !record->time && program.findPattern(constraints::toQString(record->group)) == constraints::none;
    });
    return records;
}

/// Those that are in a pattern after the last, and the last itself, which says how late it is.
constraints::Records recordsStillPresent(const constraints::Program& program, constraints::Records records,
                                         const Progress& progress) {
    constraints::Intake intake(program, constraints::Selection::everything(program));
    constraints::Windows windows(program);
    windows.admit(intake.take(records, progress));
    const std::unordered_set<qint64> present = windows.present();
    const qint64 last = records.empty() ? 0 : records.back()->number;
    std::erase_if(records, [&](const constraints::RecordPointer& record) {
        return record->number != last && !present.contains(record->number);
    });
    return records;
}

bool giveSameResult(const RuleCheck& first, const RuleCheck& second) {
    const auto signature = [](const auto& plan) { return plan.signature; };
    return first.setup.settings == second.setup.settings &&
           first.program->specification().kind == second.program->specification().kind &&
           std::ranges::equal(first.program->rules(), second.program->rules(), {}, signature, signature) &&
           std::ranges::equal(first.program->patterns(), second.program->patterns(), {}, signature, signature);
}

} // namespace

LiveCheck::LiveCheck(std::unique_ptr<constraints::Feed> feed, const RuleCheck& draft) : m_feed(std::move(feed)) {
    m_snapshot.kind = draft.program->specification().kind;
    change(draft);
    m_thread = std::jthread([this] {
        const Outcome outcome = attempt([this] { run(); });
        m_feed.reset();
        m_check.reset();
        const std::scoped_lock lock(m_mutex);
        m_snapshot.records = m_count;
        m_snapshot.end = outcome;
    });
}

LiveCheck::~LiveCheck() {
    m_life.cancel();
}

void LiveCheck::change(const RuleCheck& draft) {
    const std::scoped_lock lock(m_mutex);
    m_change = {.setup = draft.setup, .program = draft.program, .isOfFeed = true};
}

LiveCheck::Snapshot LiveCheck::snapshot() const {
    const std::scoped_lock lock(m_mutex);
    return m_snapshot;
}

bool LiveCheck::takeChange() {
    std::unique_lock lock(m_mutex);
    std::optional<RuleCheck> change = std::exchange(m_change, std::nullopt);
    lock.unlock();
    if (change) {
        m_draft = *change;
    }
    if (const auto kind = m_feed->kind(); kind && kind != m_draft.program->specification().kind) {
        m_draft.program = programOf(m_draft.setup, {.kind = *kind});
        return true;
    }
    return change.has_value();
}

void LiveCheck::run() {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds betweenSnapshots(250);
    Clock::time_point published;
    bool hasNews = false;
    while (true) {
        m_life.checkpoint();
        if (takeChange()) {
            if (!m_check || !giveSameResult(m_running, m_draft)) {
                restart();
            }
            hasNews = true;
        }
        if (m_stops) {
            m_feed->close();
        }
        const auto records = m_feed->next(*m_running.program);
        if (!records) {
            return;
        }
        take(*records);
        hasNews = hasNews || !records->empty();
        if (hasNews && Clock::now() - published >= betweenSnapshots) {
            publish();
            published = Clock::now();
            hasNews = false;
        }
        const std::scoped_lock lock(m_mutex);
        m_snapshot.records = m_count;
        m_snapshot.losses = m_feed->losses();
        m_snapshot.kind = m_feed->kind().value_or(m_draft.program->specification().kind);
    }
}

void LiveCheck::restart() {
    m_run = {.before = m_count > 0 ? checkSoFar(m_running) : nullptr};
    m_check.reset();
    m_running = m_draft;
    const constraints::Program& program = *m_running.program;
    m_check = std::make_unique<constraints::Check>(program, constraints::Selection::everything(program),
                                                   constraints::optionsFrom(m_running.setup.settings), m_life);
    m_warmUp.clear();
    for (const constraints::RecordPointer& record : m_older) {
        m_warmUp.insert(record->line);
    }
    if (!m_running.setup.sources.usesJava()) {
        m_check->feed(recordsSuiting(program, keptRecords()));
    }
    if (m_run.before) {
        m_run.now = checkSoFar(m_running);
        m_run.compare(std::max({m_older.empty() ? qint64(0) : m_older.back()->line, lastLineCutFrom(*m_run.before),
                                lastLineCutFrom(*m_run.now)}));
    }
}

void LiveCheck::take(const constraints::Records& records) {
    const bool checks = !m_running.setup.sources.usesJava();
    if (checks) {
        m_check->feed(records);
        m_check->forget(mostFindings);
    }
    m_count += std::ssize(records);
    m_latest.insert(m_latest.end(), records.begin(), records.end());
    // Many at a time, as each time goes through all the older ones.
    if (m_latest.size() < mostRecords + mostRecords / 10) {
        return;
    }
    const auto cut = m_latest.end() - qint64(mostRecords);
    if (checks) {
        const constraints::Program& program = *m_running.program;
        m_older.insert(m_older.end(), m_latest.begin(), cut);
        m_older = recordsStillPresent(program, recordsSuiting(program, std::exchange(m_older, {})), m_life);
    }
    m_latest.erase(m_latest.begin(), cut);
}

constraints::Records LiveCheck::keptRecords() const {
    constraints::Records records = m_older;
    records.insert(records.end(), m_latest.begin(), m_latest.end());
    return records;
}

SharedCheck LiveCheck::checkSoFar(RuleCheck draft) {
    draft.result = m_check->result();
    // The older records come without their fellows, so what ended among them may never have been.
    for (auto& rule : draft.result.rules) {
        auto kept = std::make_shared<constraints::RuleResult>(*rule);
        std::erase_if(kept->findings, [this](const constraints::Finding& finding) {
            return finding.ended && m_warmUp.contains(finding.ended->line);
        });
        rule = std::move(kept);
    }
    keepLatestFindings(draft.result);
    draft.data = std::make_shared<LoadedData>(constraints::Data{
        .kind = draft.program->specification().kind, .records = recordsSuiting(*draft.program, keptRecords())});
    draft.name(nullptr, m_life);
    return std::make_shared<RuleCheck>(std::move(draft));
}

void LiveCheck::publish() {
    m_run.now = checkSoFar(m_draft);
    auto run = std::make_shared<RulesRun>(m_run);
    const std::scoped_lock lock(m_mutex);
    m_snapshot.run = std::move(run);
}

} // namespace lw::project

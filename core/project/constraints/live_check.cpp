#include "core/project/constraints/live_check.h"

#include "core/constraints/check.h"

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

} // namespace

LiveCheck::LiveCheck(std::unique_ptr<constraints::Feed> feed, const RuleCheck& draft) : m_feed(std::move(feed)) {
    change(draft);
    m_thread = std::jthread([this] {
        const Outcome outcome = attempt([this] { run(); });
        m_feed.reset();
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
    // Declared first, as the check must end before its program.
    std::shared_ptr<const constraints::Program> program;
    std::optional<constraints::Check> check;
    Clock::time_point published;
    bool hasNews = false;
    while (true) {
        m_life.checkpoint();
        if (takeChange()) {
            check.reset();
            program = m_draft.program;
            check.emplace(*program, constraints::Selection::everything(*program),
                          constraints::optionsFrom(m_draft.setup.settings), m_life);
            check->feed(m_draft.setup.sources.usesJava() ? constraints::Records()
                                                         : constraints::Records(m_latest.begin(), m_latest.end()));
            hasNews = true;
        }
        if (m_stops) {
            m_feed->close();
        }
        const auto records = m_feed->next(*program);
        if (!records) {
            return;
        }
        if (!m_draft.setup.sources.usesJava()) {
            check->feed(*records);
            check->forget(mostFindings);
        }
        m_count += std::ssize(*records);
        m_latest.insert(m_latest.end(), records->begin(), records->end());
        m_latest.erase(m_latest.begin(), m_latest.end() - qint64(std::min(m_latest.size(), mostRecords)));
        hasNews = hasNews || !records->empty();
        if (hasNews && Clock::now() - published >= betweenSnapshots) {
            publish(check->result());
            published = Clock::now();
            hasNews = false;
        }
        const std::scoped_lock lock(m_mutex);
        m_snapshot.records = m_count;
        m_snapshot.losses = m_feed->losses();
    }
}

void LiveCheck::publish(constraints::Result result) {
    keepLatestFindings(result);
    RuleCheck now = m_draft;
    now.data = std::make_shared<LoadedData>(
        constraints::Data{.kind = now.program->specification().kind, .records = {m_latest.begin(), m_latest.end()}});
    now.result = std::move(result);
    now.name(nullptr, m_life);
    auto run = std::make_shared<RulesRun>(RulesRun{.now = std::make_shared<RuleCheck>(std::move(now))});
    const std::scoped_lock lock(m_mutex);
    m_snapshot.run = std::move(run);
}

} // namespace lw::project

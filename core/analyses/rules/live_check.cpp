#include "core/analyses/rules/live_check.h"

#include "core/base/tr.h"
#include "core/engines/rules/engine/check.h"

namespace lw::analyses {
namespace {

/// The line after which the check's list is whole.
qint64 lastLineCutFrom(const RuleCheck& check) {
    const auto lineOf = [](const NamedFinding& each) { return each.finding->began.line; };
    return check.findings.size() < LiveCheck::mostFindings
               ? 0
               : lineOf(*std::ranges::min_element(check.findings, {}, lineOf));
}

/// Those that are in a pattern after the last, and the last itself, which says how late it is.
rules::Records recordsStillPresent(const rules::Program& program, rules::Records records, const Progress& progress) {
    rules::Intake intake(program, rules::Selection::everything(program));
    rules::Windows windows(program);
    windows.admit(intake.take(records, progress));
    const std::unordered_set<qint64> present = windows.present();
    const qint64 last = records.empty() ? 0 : records.back()->number;
    std::erase_if(records, [&](const rules::RecordPointer& record) {
        return record->number != last && !present.contains(record->number);
    });
    return records;
}

/// Returns numbers that change whenever silence has a rule judge a record, or begins or ends a finding.
QList<qint64> talliesOf(const rules::Result& result) {
    QList<qint64> tallies;
    for (const auto& rule : result.rules) {
        tallies << rule->checked << std::ssize(rule->findings)
                << std::ranges::count_if(rule->findings, [](const auto& each) { return each.ended.has_value(); });
    }
    return tallies;
}

bool haveSameClasses(const RuleCheck& first, const RuleCheck& second) {
    return first.setup.sources.predicateClass == second.setup.sources.predicateClass &&
           first.setup.sources.matcherClass == second.setup.sources.matcherClass;
}

bool giveSameResult(const RuleCheck& first, const RuleCheck& second) {
    const auto signature = [](const auto& plan) { return plan.signature; };
    return first.setup.settings == second.setup.settings && first.setup.mayRunJava == second.setup.mayRunJava &&
           haveSameClasses(first, second) && tablesBesideFeed(first) == tablesBesideFeed(second) &&
           first.program->specification().kind == second.program->specification().kind &&
           std::ranges::equal(first.program->rules(), second.program->rules(), {}, signature, signature) &&
           std::ranges::equal(first.program->patterns(), second.program->patterns(), {}, signature, signature);
}

} // namespace

LiveCheck::LiveCheck(std::unique_ptr<rules::Feed> feed, const RuleCheck& draft) : m_feed(std::move(feed)) {
    m_snapshot.kind = m_news.kind = m_feed->kind();
    change(draft);
    m_thread = std::jthread([this] {
        std::jthread checking([this] {
            attempt([this] { run(); });
            m_check.reset();
        });
        const Outcome outcome = attempt([this] { takeIn(); });
        m_feed.reset();
        // The end of the check is of no use: the whole of the data is checked next.
        std::unique_lock lock(m_mutex);
        m_life.cancel();
        m_work.cancel();
        lock.unlock();
        checking.join();
        lock.lock();
        m_snapshot.end = outcome;
    });
}

LiveCheck::~LiveCheck() {
    stop();
}

void LiveCheck::change(const RuleCheck& draft) {
    const std::scoped_lock lock(m_mutex);
    m_changeCame = m_news.change ? m_changeCame : Clock::now();
    m_news.change = {.setup = draft.setup, .data = draft.data, .program = draft.program, .isOfFeed = true};
    m_latestProgram = draft.program;
    m_hasNews.notify_one();
}

LiveCheck::Snapshot LiveCheck::snapshot() const {
    const std::scoped_lock lock(m_mutex);
    return m_snapshot;
}

void LiveCheck::takeIn() {
    constexpr std::chrono::seconds patienceOfAnEdit(5);
    constexpr std::size_t mostWaiting = 5 * mostRecords;
    while (true) {
        if (m_stops) {
            m_feed->close();
        }
        std::unique_lock lock(m_mutex);
        const auto program = m_latestProgram;
        lock.unlock();
        const auto records = m_feed->next(*program);
        if (!records) {
            return;
        }
        lock.lock();
        m_news.areTooMany = m_news.delivery.records.size() > mostWaiting;
        if (m_news.areTooMany || (m_news.change && Clock::now() - m_changeCame > patienceOfAnEdit)) {
            m_work.cancel();
        }
        m_news.delivery.add(*m_feed, *records);
        m_snapshot.kind = m_news.kind = m_feed->kind();
        m_snapshot.records += std::ssize(*records);
        m_snapshot.losses = m_feed->losses();
        m_hasNews.notify_one();
    }
}

LiveCheck::News LiveCheck::awaitNews() {
    std::unique_lock lock(m_mutex);
    m_snapshot.failure = m_failure;
    m_snapshot.editedFrom = m_editedFrom;
    m_hasNews.wait_for(lock, rules::Feed::patience,
                       [this] { return m_news.change || !m_news.delivery.records.empty(); });
    m_life.checkpoint();
    News news = std::exchange(m_news, {.kind = m_news.kind});
    const bool wasGivenUp = m_work.isCancelled();
    if (wasGivenUp) {
        m_work = Progress();
    }
    lock.unlock();
    if (wasGivenUp) {
        m_check.reset();
    }
    return news;
}

void LiveCheck::run() {
    constexpr std::chrono::milliseconds betweenSnapshots(250);
    Clock::time_point published;
    bool isDue = false;
    while (true) {
        const News news = awaitNews();
        const bool hasChanged = std::exchange(m_kind, news.kind) != news.kind || news.change;
        m_draft = news.change.value_or(m_draft);
        if (hasChanged) {
            guarded([this] { followDraft(); });
        } else if (news.areTooMany && !m_failure) {
            m_failure = Error(Tr::tr("The rules cannot keep up with the feed. Simplify a rule whose plan uses no "
                                     "index, or slow the feed down."));
        }
        if (!news.delivery.isEmpty()) {
            take(news.delivery);
        }
        isDue = isDue || hasChanged || !news.delivery.records.empty();
        // Once a check has ended, the findings until then stay.
        const bool hasEnded =
            !m_check && (m_failure || m_running.setup.mayRunJava || !m_running.setup.sources.usesJava());
        const bool mayBeOverdue = m_check && m_count > 0 && news.delivery.silenceAfter > 0;
        if ((isDue || mayBeOverdue) && !hasEnded && Clock::now() - published >= betweenSnapshots) {
            guarded([&] { publish(!isDue); });
            published = Clock::now();
            isDue = false;
        }
    }
}

/// A check that fails ends, and the feed and its recording go on.
void LiveCheck::guarded(const std::function<void()>& work) {
    if (const Outcome outcome = attempt(work); !outcome.succeeded()) {
        m_check.reset();
        m_failure = outcome.error;
    }
}

void LiveCheck::followDraft() {
    m_failure.reset();
    if (m_kind && m_kind != m_draft.program->specification().kind) {
        m_draft.program = programOf(m_draft.setup, {.kind = *m_kind});
    }
    if (m_check && giveSameResult(m_running, m_draft)) {
        return;
    }
    m_run = {.before = m_check && m_count > 0 ? checkSoFar(m_running) : nullptr};
    if (!haveSameClasses(m_running, m_draft) || (m_draft.setup.sources.usesJava() && !m_draft.setup.mayRunJava)) {
        m_check.reset();
    }
    m_running = m_draft;
    if (m_running.setup.sources.usesJava() && !m_running.setup.mayRunJava) {
        return;
    }
    if (!m_check) {
        startCheck();
    }
    m_check->change(m_running, {m_older, {m_latest.begin(), m_latest.end()}, m_silence});
    m_editedFrom = m_count > std::ssize(m_latest) ? m_latest.front()->line : 0;
    if (m_run.before) {
        m_run.now = checkSoFar(m_running);
        m_run.compare(std::max({m_editedFrom - 1, lastLineCutFrom(*m_run.before), lastLineCutFrom(*m_run.now)}));
    }
}

void LiveCheck::startCheck() {
    std::unique_lock lock(m_mutex);
    const Progress work = m_work;
    lock.unlock();
    m_check = m_running.setup.sources.usesJava()
                  ? checkFeedInChild(m_running.setup, [work] { return work.isCancelled(); })
                  : checkFeedHere(work);
}

void LiveCheck::take(const rules::Delivery& delivery) {
    if (m_check) {
        guarded([&] { m_check->take(delivery); });
    }
    const rules::Records& records = delivery.records;
    m_silence = delivery.silenceAfter + (records.empty() ? m_silence : 0);
    m_count += std::ssize(records);
    m_latest.insert(m_latest.end(), records.begin(), records.end());
    // Many at a time, as each time goes through all the older ones.
    if (m_latest.size() < mostRecords + mostRecords / 10) {
        return;
    }
    const auto cut = m_latest.end() - qint64(mostRecords);
    const rules::Program& program = *m_draft.program;
    // Only a child can tell which records a Java matcher takes.
    if (m_draft.setup.sources.matcherClass.isEmpty() &&
        program.specification().kind == m_kind.value_or(program.specification().kind)) {
        m_older.insert(m_older.end(), m_latest.begin(), cut);
        m_older = recordsStillPresent(program, recordsSuiting(program, std::exchange(m_older, {})), m_life);
    }
    m_latest.erase(m_latest.begin(), cut);
}

SharedCheck LiveCheck::checkSoFar(RuleCheck draft) {
    if (m_check) {
        draft.result = m_check->result();
    }
    rules::Records records = m_older;
    records.insert(records.end(), m_latest.begin(), m_latest.end());
    const rules::Specification& specification = draft.program->specification();
    rules::Data data{.kind = specification.kind,
                     .records = recordsSuiting(*draft.program, std::move(records)),
                     .sets = tablesBesideFeed(draft)};
    if (specification.streams.size() == 1 && data.kind == rules::DataKind::Stream && !data.records.empty()) {
        data.sets.push_back(rules::tableOfRecords(specification.streams.front().name, data.records, 1));
    }
    draft.data = std::make_shared<LoadedData>(std::move(data));
    draft.name(nullptr, m_life);
    return std::make_shared<RuleCheck>(std::move(draft));
}

void LiveCheck::publish(bool onlyIfOther) {
    if (onlyIfOther && m_run.now && talliesOf(m_check->result()) == talliesOf(m_run.now->result)) {
        return;
    }
    m_run.now = checkSoFar(m_draft);
    auto run = std::make_shared<RulesRun>(m_run);
    const std::scoped_lock lock(m_mutex);
    m_snapshot.run = std::move(run);
}

} // namespace lw::analyses

#include "core/engines/rules/live/follow.h"

#include "core/base/tr.h"

#include <QDateTime>

namespace lw::rules {
namespace {

/// A pattern's records expire in silence only this long after their deadline, since a record may be on its way.
constexpr qint64 delayOfPunctualRecord = 2000;

/// A time without a zone may be this computer's local time.
bool isPunctual(qint64 time) {
    const QDateTime now = QDateTime::currentDateTime();
    const qint64 delay = now.toMSecsSinceEpoch() - time;
    return std::min(std::abs(delay), std::abs(delay + 1000LL * now.offsetFromUtc())) <= delayOfPunctualRecord;
}

Options forFeed(Options options) {
    options.isLive = true;
    return options;
}

} // namespace

const Stream* streamOfFeed(const Specification& specification) {
    const std::vector<Stream>& streams = specification.streams;
    if (streams.size() > 1) {
        throw Error(streams[1].location, Tr::tr("A feed brings one stream, but the rules declare a second one here."));
    }
    if (streams.empty() && std::ranges::any_of(specification.rules, &Rule::isOverData)) {
        throw Error(Tr::tr("The rules do not say which data the feed brings. Declare it, with the field that holds "
                           "its time, as in: stream log time ts"));
    }
    return streams.empty() ? nullptr : &streams.front();
}

QStringList notesOnFeed(const Program& program) {
    QStringList notes;
    for (const RulePlan& plan : program.rules()) {
        if (plan.sets && plan.sets->pace == SetPlan::Pace::AtEnd) {
            notes << Tr::tr("The rule %1 needs the whole stream, so it is judged only when the feed ends. To have it "
                            "judged meanwhile, give it a window with \"within\".")
                         .arg(plan.rule->id);
        }
    }
    return notes;
}

void Delivery::add(const Feed& feed, const Records& more) {
    silenceAfter += feed.silence();
    if (!more.empty()) {
        silenceBefore += std::exchange(silenceAfter, 0);
        records.insert(records.end(), more.begin(), more.end());
        fields << feed.fields();
        fields.removeDuplicates();
    }
}

FedCheck::FedCheck(const Program& program, const Selection& selection, const Options& options,
                   const std::vector<SharedTable>& tables, const Progress& progress)
    : Check(program, selection, forFeed(options), progress), m_stream(streamOfFeed(program.specification())),
      m_hasPatterns(!program.patterns().empty()) {
    for (const SharedTable& table : tables) {
        if (table->kind() == DataKind::Tables && (!m_stream || table->name() != m_stream->name)) {
            take(table);
        }
    }
}

void FedCheck::deliver(const Delivery& delivery) {
    const Records& records = delivery.records;
    if (!records.empty()) {
        passTime(std::chrono::milliseconds(delivery.silenceBefore));
        if (m_stream && records.front()->time) {
            take(tableOfRecords(m_stream->name, records, 1, delivery.fields));
        }
        if (m_hasPatterns || !m_stream) {
            feed(records);
        }
        const std::optional<qint64> time = records.back()->time;
        m_punctualTime = time && isPunctual(*time) ? time : std::nullopt;
        m_silence = 0;
    }
    if (delivery.silenceAfter > 0) {
        passSilence(delivery.silenceAfter);
    }
}

/// To INFUSE only records tell the time. If they are stamped as they are sent, the next one would expire all that is
/// expired here. A sender of old records may pause at any point, so its patterns wait for it.
void FedCheck::passSilence(qint64 milliseconds) {
    passTime(std::chrono::milliseconds(milliseconds));
    m_silence += milliseconds;
    if (m_punctualTime) {
        expireUpTo(*m_punctualTime + m_silence - delayOfPunctualRecord);
    }
}

void follow(Feed& feed, const Program& program, FedCheck& check, const Progress& stop,
            const std::function<void(const Records&)>& publish) {
    using Clock = std::chrono::steady_clock;
    const bool hasSteps = std::ranges::any_of(program.rules(), &Rule::isOverData, &RulePlan::rule);
    Delivery delivery;
    const auto deliver = [&] {
        check.deliver(delivery);
        return std::exchange(delivery, {}).records;
    };
    Clock::time_point due;
    while (const auto records = feed.next(program)) {
        delivery.add(feed, *records);
        // A step of rules over data costs as much as the rows in their windows, however few are new.
        constexpr qint64 fewestWorthAStep = 16'384;
        if (const Clock::time_point start = Clock::now();
            !hasSteps || start >= due || std::ssize(delivery.records) >= std::max(check.heldRows(), fewestWorthAStep)) {
            publish(deliver());
            const Clock::time_point end = Clock::now();
            due = end + std::max<Clock::duration>(Feed::patience, 3 * (end - start));
        }
        if (stop.isCancelled()) {
            feed.close();
        }
    }
    const Records last = deliver();
    check.finish();
    publish(last);
}

} // namespace lw::rules

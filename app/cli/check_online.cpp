#include "app/cli/check_inputs.h"
#include "app/cli/console.h"
#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/java/java_functions.h"
#include "core/engines/rules/live/follow.h"
#include "core/io/growing_file.h"
#include "core/io/table_spool.h"

#include <QBuffer>

namespace lw::cli {
namespace {

/// The result file of a feed. Unlike other outputs it grows, so that it can be watched.
class GrowingResult {
public:
    GrowingResult(const QString& path, const Invocation& invocation) : m_file(path), m_invocation(invocation) {}

    void add(const rules::Result& news, rules::ResultWriter& writer) {
        QBuffer lines;
        lines.open(QIODevice::WriteOnly);
        m_lines += writer.write(news, lines);
        m_file.append(lines.data());
        for (const auto& [rule, finding] : rules::rowsOf(news)) {
            if (finding->violated) {
                m_violated << rule->id;
            }
            if (finding->began.inDrain) {
                m_invocation.note({Tr::tr("Found only after the last record: %1")
                                       .arg(QString::fromUtf8(resultLine(*rule, *finding)))});
            }
        }
        for (const auto& rule : news.rules) {
            if (rule->stopped && !m_stopped.contains(rule->id)) {
                m_stopped << rule->id;
                m_invocation.note({rule->stopped->message()});
            }
        }
    }

    qint64 lines() const { return m_lines; }
    const QSet<QString>& violatedRules() const { return m_violated; }
    const QStringList& stoppedRules() const { return m_stopped; }

private:
    io::GrowingFile m_file;
    const Invocation& m_invocation;
    qint64 m_lines = 0;
    QSet<QString> m_violated;
    QStringList m_stopped;
};

rules::ListenSettings listenSettingsOf(const QVariantMap& settings, std::optional<rules::DataKind> kind) {
    const rules::ListenSettings defaults;
    return {.address = settings.value("bind", defaults.address).toString(),
            .port = quint16(settings.value("port", defaults.port).toUInt()),
            .idleSeconds = settings.value("idle").toDouble(),
            .recording = settings.value("record-out").toString(),
            .kind = kind};
}

std::unique_ptr<rules::Program> programFor(rules::Specification specification, rules::DataKind kind) {
    specification.kind = kind;
    return std::make_unique<rules::Program>(std::move(specification));
}

/// For a feed that may be of either kind. Changes need no freshness and no matchers, so some files suit only them.
std::unique_ptr<rules::Program> programForEither(const rules::Specification& specification, QStringList& notes) {
    try {
        return programFor(specification, rules::DataKind::Stream);
    } catch (const Error& error) {
        auto program = programFor(specification, rules::DataKind::Changes);
        notes << Tr::tr("These rules can check a feed of changes, but not one of raw data: %1").arg(error.message());
        return program;
    }
}

/// None if the feed ends before a good datagram has come.
std::optional<rules::DataKind> awaitKind(rules::Feed& feed, const rules::Program& program, const Progress& stop,
                                         const std::function<void()>& afterWait) {
    while (!feed.kind() && feed.next(program)) {
        afterWait();
        if (stop.isCancelled()) {
            feed.close();
        }
    }
    return feed.kind();
}

/// Says how the rules fared over the whole feed. The last result alone lacks the findings that were over before.
std::vector<analyses::RuleOutcome> sayResultOfFeed(const Invocation& invocation, const rules::Program& program,
                                                   const rules::Result& last, const GrowingResult& written) {
    auto outcomes = analyses::outcomesOf(program, last, analyses::RecordSource::Files);
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        const rules::RuleResult& rule = *last.rules[at];
        if (written.violatedRules().contains(rule.id) &&
            (rule.stopped || outcomes[at].kind == analyses::RuleOutcome::Kind::Passed)) {
            outcomes[at] = {.kind = analyses::RuleOutcome::Kind::Failed};
        }
    }
    analyses::Answer answer = analyses::answerOf(last, outcomes, written.lines(), analyses::RecordSource::Files);
    // Why a rule was stopped was said when it happened.
    answer.warnings = warningsOf(last);
    invocation.result(answer, namesOfUnpassed(last, outcomes));
    return outcomes;
}

/// Reports the first loss, and later ones ever more rarely.
void noteLosses(const rules::FeedLosses& losses, rules::FeedLosses& reported, const Invocation& invocation) {
    if (losses.bad > 10 * reported.bad || losses.dropped > 10 * reported.dropped) {
        reported = losses;
        invocation.note(losses.sentences());
    }
}

} // namespace

Status checkOnline(const Invocation& invocation, const CheckInputs& inputs) {
    const CheckOutputs outputs = checkOutputsOf(invocation);
    // A signal cancels the invocation's progress, which here only ends the feed: what has come is still checked.
    const Progress work(invocation.progress.threads());
    std::optional<rules::DataReader> replayed;
    std::optional<rules::DataKind> kind = rules::kindOfLines(inputs.settings);
    if (invocation.settings.contains("replay")) {
        kind = replayed.emplace(QStringList{invocation.settings["replay"].toString()}, inputs.settings, work)
                   .outline()
                   .kind;
    }
    if (kind == rules::DataKind::Tables) {
        throw Error(Tr::tr("A table can be replayed only if its rows have times. Name its time column with --time."));
    }
    const rules::Specification specification = specificationOf(inputs.sources, {}, rules::loadJavaClass);
    if (std::ranges::any_of(specification.rules, &rules::Rule::isOverData) || !outputs.summary.isEmpty()) {
        throw Error(Tr::tr("A feed can be checked only by rules over patterns, and without --summary-out."));
    }
    QStringList greeting;
    auto compiled = kind ? programFor(specification, *kind) : programForEither(specification, greeting);

    std::unique_ptr<rules::Feed> feed;
    if (replayed) {
        feed = rules::replayOf([&] { return replayed->next(); }, invocation.settings.value("speed", 1).toDouble());
    } else {
        const rules::ListenSettings settings = listenSettingsOf(invocation.settings, kind);
        auto socket = listenOn(settings);
        greeting.prepend(
            Tr::tr("Listening on %1, UDP port %2.").arg(settings.address, QString::number(socket->port())));
        feed = std::move(socket);
    }
    std::optional<io::TableSpool> details;
    if (!outputs.details.isEmpty()) {
        details.emplace(outputs.details);
    }
    GrowingResult result(outputs.result, invocation);
    // A feed may run for days, so from here on nothing waits for the result.
    invocation.console.release(greeting +
                               (replayed ? replayed->outline().notes : rules::notesOnIdleOptions({}, inputs.settings)));

    rules::FeedLosses reported;
    const auto report = [&] { noteLosses(feed->losses(), reported, invocation); };
    if (const auto heard = kind ? kind : awaitKind(*feed, *compiled, invocation.progress, report);
        heard && heard != compiled->specification().kind) {
        compiled = programFor(specification, *heard);
    }
    const rules::Program& program = *compiled;
    rules::Check check(program, rules::Selection::everything(program), checkOptionsOf(inputs, outputs), work);
    rules::ResultWriter writer(program.specification().kind);
    bool hasRecords = false;
    follow(*feed, program, check, invocation.progress, [&](const rules::Records& records) {
        hasRecords = hasRecords || !records.empty();
        result.add(inputs.withoutDismissed(check.takeNew(), program), writer);
        constexpr std::size_t slack = 4096;
        if (const rules::Result over = check.forget(slack); details && !over.rules.empty()) {
            details->add(inputs.detailsOf(over, program));
        }
        report();
    });

    const rules::Result last = check.result();
    QString detailsPath;
    if (details) {
        details->add(inputs.detailsOf(last, program));
        detailsPath = details->write(work);
    }
    const rules::Result counted = inputs.withoutDismissed(last, program);
    const auto outcomes = sayResultOfFeed(invocation, program, counted, result);
    invocation.note(feed->losses().sentences());
    if (detailsPath != outputs.details) {
        invocation.note(
            {Tr::tr("The details have too many rows for an xlsx sheet, so they were written to %1.").arg(detailsPath)});
    }
    noteOutputs(invocation, {.result = outputs.result, .details = detailsPath});
    if (!hasRecords && feed->losses().bad > 0) {
        throw Error(Tr::tr("Nothing was checked, because every datagram was invalid."));
    }
    if (!result.stoppedRules().isEmpty()) {
        throw Error(Tr::tr("The result is incomplete, because these rules were stopped early: %1.")
                        .arg(result.stoppedRules().join(", ")));
    }
    return statusOf(invocation, counted, outcomes);
}

} // namespace lw::cli

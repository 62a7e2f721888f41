#include "app/cli/check_inputs.h"
#include "core/base/tr.h"
#include "core/constraints/formats/data_input.h"
#include "core/constraints/formats/result_output.h"
#include "core/constraints/java/java_functions.h"
#include "core/constraints/live/follow.h"

namespace lw::cli {
namespace {

/// The result file of a feed. Unlike other outputs it grows, so that it can be watched.
class GrowingResult {
public:
    GrowingResult(const QString& path, constraints::DataKind kind, const Invocation& invocation)
        : m_path(path), m_file(path), m_writer(kind), m_invocation(invocation) {
        if (!(path == u"-" ? m_file.open(stdout, QIODevice::WriteOnly) : m_file.open(QIODevice::WriteOnly))) {
            throw unwritable();
        }
    }

    void add(const constraints::Result& news) {
        m_lines += m_writer.write(news, m_file);
        if (m_file.error() != QFile::NoError || !m_file.flush()) {
            throw unwritable();
        }
        for (const auto& [rule, finding] : constraints::rowsOf(news)) {
            m_anyViolated = m_anyViolated || finding->violated;
            if (finding->began.inDrain) {
                m_invocation.note(
                    {Tr::tr("Only in the final drain: %1").arg(QString::fromUtf8(resultLine(*rule, *finding)))});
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
    bool anyViolated() const { return m_anyViolated; }
    const QStringList& stoppedRules() const { return m_stopped; }

private:
    Error unwritable() const { return {{m_path}, Tr::tr("cannot be written: %1").arg(m_file.errorString())}; }

    QString m_path;
    QFile m_file;
    constraints::ResultWriter m_writer;
    const Invocation& m_invocation;
    qint64 m_lines = 0;
    bool m_anyViolated = false;
    QStringList m_stopped;
};

constraints::ListenSettings listenSettingsOf(const QVariantMap& settings) {
    const constraints::ListenSettings defaults;
    return {.address = settings.value("bind", defaults.address).toString(),
            .port = quint16(settings.value("port", defaults.port).toUInt()),
            .idleSeconds = settings.value("idle").toDouble(),
            .recording = settings.value("record-out").toString()};
}

} // namespace

Status checkOnline(const Invocation& invocation, const CheckInputs& inputs) {
    const CheckOutputs outputs = checkOutputsOf(invocation, inputs);
    // A signal cancels the invocation's progress, which here only ends the feed: what has come is still checked.
    const Progress work(invocation.progress.threads());
    std::optional<constraints::DataReader> replayed;
    constraints::Data outline{.kind =
                                  constraints::kindOfLines(inputs.settings).value_or(constraints::DataKind::Stream)};
    if (inputs.settings.contains("replay")) {
        outline = replayed.emplace(QStringList{inputs.settings["replay"].toString()}, inputs.settings, work).outline();
    }
    if (outline.kind == constraints::DataKind::Tables) {
        throw Error(Tr::tr("A table has no pace to replay. Name its time column with --time."));
    }
    const constraints::Program program(specificationOf(inputs.sources, outline, constraints::loadJavaClass));

    std::unique_ptr<constraints::Feed> feed;
    QStringList greeting;
    if (replayed) {
        feed =
            constraints::replayOf([&] { return replayed->next(); }, invocation.settings.value("speed", 1).toDouble());
    } else {
        const constraints::ListenSettings settings = listenSettingsOf(invocation.settings);
        auto socket = listenOn(settings);
        greeting << Tr::tr("Listening on %1, UDP port %2.").arg(settings.address, QString::number(socket->port()));
        feed = std::move(socket);
    }
    GrowingResult result(outputs.result, outline.kind, invocation);
    invocation.note(greeting);

    constraints::Check check(program, constraints::Selection::everything(program), checkOptionsOf(inputs, outputs),
                             work);
    constraints::FeedLosses reported;
    follow(*feed, program, check, invocation.progress, [&](const constraints::Records&) {
        result.add(inputs.withoutDismissed(check.takeNew(), program));
        if (outputs.details.isEmpty()) {
            constexpr std::size_t slack = 4096;
            check.forget(slack);
        }
        // At the first, and then ever more rarely.
        if (const auto losses = feed->losses();
            losses.bad > 10 * reported.bad || losses.dropped > 10 * reported.dropped) {
            reported = losses;
            invocation.note(losses.sentences());
        }
    });

    const constraints::Result last = check.result();
    if (!outputs.details.isEmpty()) {
        io::writeTable(outputs.details, inputs.detailsOf(last, program), work);
    }
    invocation.note(warningsOf(last) + feed->losses().sentences());
    invocation.note({Tr::tr("Records: %1. Findings: %2.").arg(last.recordCount).arg(result.lines())});
    if (!result.stoppedRules().isEmpty()) {
        throw Error(Tr::tr("The result lacks the later findings of: %1.").arg(result.stoppedRules().join(", ")));
    }
    const bool fails = result.anyViolated() || hasFailures(inputs.withoutDismissed(last, program));
    return fails && inputs.settings.value("fail-on-findings").toBool() ? Status::Findings : Status::Success;
}

} // namespace lw::cli

#include "app/cli/check_inputs.h"
#include "app/cli/check_triage.h"
#include "app/cli/console.h"
#include "app/cli/opened_feed.h"
#include "core/analyses/rules/rule_summary.h"
#include "core/engines/rules/java/java_functions.h"
#include "core/engines/rules/live/follow.h"
#include "core/io/output/growing_file.h"
#include "core/io/writers/table_spool.h"

#include <QBuffer>
#include <QDeadlineTimer>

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
            constexpr qint64 mostKept = 20;
            if (finding->violated && ++m_tallies[rule->id].count <= mostKept) {
                m_tallies[rule->id].first.push_back(*finding);
            }
            if (finding->began.inDrain) {
                m_invocation.note({Tr::tr("Found only after the last record: %1")
                                       .arg(QString::fromUtf8(resultLine(*rule, *finding)))});
            }
        }
        for (const auto& rule : news.rules) {
            if (const auto& end = rule->error ? rule->error : rule->stopped; end && !m_ended.contains(rule->id)) {
                m_ended << rule->id;
                m_invocation.note({end->message()});
            }
        }
    }

    /// Names the rules that have checked nothing yet, since a feed may never end.
    void noteUnchecked(const rules::Result& news) {
        for (const auto& rule : news.rules) {
            if (!rule->unchecked.isEmpty() && !m_ended.contains(rule->id)) {
                m_invocation.note(
                    {Tr::tr("The rule %1 has not been checked so far. %2").arg(rule->id, rule->unchecked)});
            }
        }
    }

    qint64 lines() const { return m_lines; }
    qint64 countOf(const QString& rule) const { return m_tallies.value(rule).count; }

    /// Returns the result with each rule's first findings of the whole feed in place of those that it still holds.
    rules::Result withFirstFindings(rules::Result last) const {
        for (auto& rule : last.rules) {
            auto whole = std::make_shared<rules::RuleResult>(*rule);
            whole->findings = m_tallies.value(rule->id).first;
            rule = std::move(whole);
        }
        return last;
    }

private:
    struct Tally {
        qint64 count = 0;
        std::vector<rules::Finding> first;
    };

    io::GrowingFile m_file;
    const Invocation& m_invocation;
    qint64 m_lines = 0;
    QHash<QString, Tally> m_tallies;
    QStringList m_ended;
};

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

/// Reports the first loss, and later ones ever more rarely.
void noteLosses(const rules::FeedLosses& losses, rules::FeedLosses& reported, const Invocation& invocation) {
    if (losses.bad > 10 * reported.bad || losses.dropped > 10 * reported.dropped) {
        reported = losses;
        invocation.note(losses.sentences());
    }
}

/// Writes what a feed's check finds, without what is dismissed or does not pass the filter.
class FeedOutputs {
public:
    FeedOutputs(const Invocation& invocation, const CheckInputs& inputs, CheckOutputs paths)
        : m_invocation(invocation), m_inputs(inputs), m_paths(std::move(paths)),
          m_details(m_paths.details.isEmpty() ? nullptr : std::make_unique<io::TableSpool>(m_paths.details)),
          m_result(m_paths.result, invocation) {}

    void begin(const rules::Program& program, const std::vector<rules::SharedTable>& tables) {
        m_program = &program;
        m_writer.emplace(program.specification().kind);
        m_filter.emplace(m_invocation, program);
        for (const rules::SharedTable& table : tables) {
            m_filter->see(*table);
        }
    }

    void publish(rules::Check& check, const rules::Records& records) {
        if (!m_hasRecords && !records.empty()) {
            m_hasRecords = true;
            constexpr std::chrono::seconds graceOfRules(10);
            m_grace.setRemainingTime(graceOfRules);
        }
        m_filter->see(records);
        const rules::Result news = check.takeNew();
        const rules::Result passing = m_filter->passing(news);
        const std::size_t count = rowsOf(passing).size();
        m_filteredOut += qint64(rowsOf(news).size() - count);
        const rules::Result counted = count == 0 ? passing : m_inputs.withoutDismissed(passing, *m_program);
        m_dismissed += qint64(count - rowsOf(counted).size());
        m_result.add(counted, *m_writer);
        if (m_grace.hasExpired()) {
            m_grace = QDeadlineTimer::Forever;
            m_result.noteUnchecked(counted);
        }
        constexpr std::size_t slack = 4096;
        if (const rules::Result over = check.forget(slack); !over.rules.empty()) {
            addDetails(over);
        }
    }

    /// Writes what waits for the end, and says how the rules fared over the whole feed.
    Status finish(const rules::Result& last, const rules::FeedLosses& losses, const Progress& work) {
        addDetails(last);
        const QString detailsPath = m_details ? m_details->write(work) : QString();
        const rules::Result whole = m_result.withFirstFindings(last);
        const auto outcomes = analyses::outcomesOf(*m_program, whole, analyses::RecordSource::Files);
        if (!m_paths.summary.isEmpty()) {
            const auto count = [&](const auto& rule) { return m_result.countOf(rule->id); };
            analyses::writeRuleSummary(m_paths.summary, whole, outcomes,
                                       mapped<std::vector<qint64>>(whole.rules, count), losses.bad + losses.dropped);
        }
        analyses::Answer answer = analyses::answerOf(whole, outcomes, m_result.lines(), analyses::RecordSource::Files);
        // Why a rule was stopped was said when it happened.
        answer.warnings = warningsOf(last);
        if (m_dismissed > 0) {
            answer.limits << Tr::plural("%Ln dismissed {finding does|findings do} not count.", m_dismissed);
        }
        if (m_filteredOut > 0) {
            answer.headline +=
                u' ' + Tr::plural("That is without %Ln {finding|findings} that the filter left out.", m_filteredOut);
        }
        m_invocation.result(answer, namesOfUnpassed(whole, outcomes));
        m_invocation.note(losses.sentences());
        if (detailsPath != m_paths.details) {
            m_invocation.note({Tr::tr("The details have too many rows for an xlsx sheet, so they were written to %1.")
                                   .arg(detailsPath)});
        }
        noteOutputs(m_invocation, {.result = m_paths.result, .details = detailsPath, .summary = m_paths.summary});
        if (!m_hasRecords && losses.bad > 0) {
            throw Error(losses.areLines ? Tr::tr("Nothing was checked, because every line was invalid.")
                                        : Tr::tr("Nothing was checked, because every datagram was invalid."));
        }
        m_filter->throwIfFieldIsUnknown();
        QStringList stopped;
        for (const auto& rule : last.rules) {
            stopped += rule->stopped && !rule->isWarning ? QStringList{rule->id} : QStringList();
        }
        if (!stopped.isEmpty()) {
            throw Error(Tr::tr("The result is incomplete, because these rules were stopped early: %1.")
                            .arg(stopped.join(", ")));
        }
        const Status status = statusOf(m_invocation, whole, outcomes);
        if (status == Status::Success && m_filteredOut > 0 && countFindings(whole) == 0) {
            m_invocation.note(m_filter->verifyValues());
        }
        const bool isGate = m_invocation.settings.value("fail-on-findings").toBool();
        return isGate && losses.bad + losses.dropped > 0 ? Status::Findings : status;
    }

private:
    void addDetails(const rules::Result& result) {
        if (m_details) {
            m_details->add(m_inputs.detailsOf(m_filter->passing(result), *m_program));
        }
    }

    const Invocation& m_invocation;
    const CheckInputs& m_inputs;
    CheckOutputs m_paths;
    std::unique_ptr<io::TableSpool> m_details;
    GrowingResult m_result;
    const rules::Program* m_program = nullptr;
    std::optional<rules::ResultWriter> m_writer;
    std::optional<FeedFilter> m_filter;
    qint64 m_dismissed = 0;
    qint64 m_filteredOut = 0;
    bool m_hasRecords = false;
    QDeadlineTimer m_grace{QDeadlineTimer::Forever};
};

} // namespace

Status checkOnline(const Invocation& invocation, const CheckInputs& inputs) {
    const CheckOutputs paths = checkOutputsOf(invocation);
    lists::parseFilter(invocation.filterText());
    // A signal cancels the invocation's progress, which here only ends the feed: what has come is still checked.
    const Progress work(invocation.progress.threads());
    const rules::Specification specification = specificationOf(inputs.sources, {}, rules::loadJavaClass);
    OpenedFeed opened = openFeed(invocation, inputs, streamOfFeed(specification), work);
    rules::Feed& feed = *opened.feed;
    auto compiled =
        opened.kind ? programFor(specification, *opened.kind) : programForEither(specification, opened.greeting);
    FeedOutputs outputs(invocation, inputs, paths);
    // A feed may run for days, so from here on nothing waits for the result.
    invocation.console.release(opened.greeting + warningsOnCost(*compiled) + notesOnFeed(*compiled));

    rules::FeedLosses reported;
    const auto report = [&] { noteLosses(feed.losses(), reported, invocation); };
    if (const auto heard = opened.kind ? opened.kind : awaitKind(feed, *compiled, invocation.progress, report);
        heard && heard != compiled->specification().kind) {
        compiled = programFor(specification, *heard);
    }
    const rules::Program& program = *compiled;
    rules::FedCheck check(program, rules::Selection::everything(program), checkOptionsOf(inputs, paths), opened.tables,
                          work);
    outputs.begin(program, opened.tables);
    follow(feed, program, check, invocation.progress, [&](const rules::Records& records) {
        outputs.publish(check, records);
        report();
    });
    return outputs.finish(check.result(), feed.losses(), work);
}

} // namespace lw::cli

#include "core/analyses/bridges/project_rules.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/record_labels.h"
#include "core/base/tr.h"
#include "core/document/chapter.h"
#include "core/handover/privacy.h"

#include <ranges>

namespace lw::analyses {

using namespace document;
namespace {

/// A finding's series in the charts. A verdict on an earlier form of the rule leaves it to review.
enum class FindingState : quint8 { ToReview, Confirmed, Dismissed };

Row standingSeries() {
    return {{Tr::tr("To review"), {}, Tone::Accent},
            {Tr::tr("Confirmed"), {}, Tone::Good},
            {Tr::tr("Dismissed"), {}, Tone::Bad}};
}

SharedCheck checkOf(const Brief& brief, RecordSource source) {
    RuleCheck draft{.setup = rulesSetupOf(brief.state, source)};
    if (!draft.setup.sources.usesJava()) {
        return runProjectRules(brief.state, source, brief.progress);
    }
    if (!brief.runsJava) {
        throw Error(Tr::tr("The rules use Java classes, which a report runs only when it is asked to (--run-java)."));
    }
    draft.setup.mayRunJava = true;
    draft.data = loadData(draft.setup, brief.progress);
    draft.program = programOf(draft.setup, draft.data->data);
    return runRules(std::move(draft), nullptr, nullptr, brief.progress)->now;
}

/// One for each of the check's inconsistencies.
std::vector<FindingState> standingsOf(const RuleCheck& check, const store::History& history) {
    QHash<QString, QString> fingerprints;
    for (const auto& rule : check.result.rules) {
        fingerprints.insert(rule->id, check.fingerprintOf(rule->id));
    }
    std::vector<FindingState> standings;
    for (const Inconsistency& each : check.inconsistencies) {
        const store::Judgement judgement = history.judgementOn(each.subject);
        const bool stands =
            judgement.verdict != Verdict::Undecided &&
            judgement.fingerprint == fingerprintOfFinding(each, *check.program, fingerprints.value(each.rule->id));
        standings.push_back(stands ? FindingState(judgement.verdict) : FindingState::ToReview);
    }
    return standings;
}

Block ruleChart(const RuleCheck& check, const std::vector<FindingState>& standings) {
    Block chart{.kind = Block::Kind::Bars, .title = Tr::tr("Findings by rule"), .series = standingSeries()};
    std::size_t at = 0;
    for (const auto& rule : check.result.rules) {
        chart.bars.append({rule->id, {0, 0, 0}});
        for (const std::size_t end = at + rule->findings.size(); at < end; ++at) {
            ++chart.bars.last().counts[int(standings[at])];
        }
    }
    return chart;
}

/// Without bars unless the findings began at several times.
Block timeHistogram(const RuleCheck& check, const std::vector<FindingState>& standings) {
    constexpr qint64 minute = 60'000;
    constexpr qint64 day = 1440 * minute;
    constexpr qint64 mostBins = 20;
    Block chart{.kind = Block::Kind::Histogram, .title = Tr::tr("Findings over time"), .series = standingSeries()};
    std::vector<std::pair<qint64, FindingState>> timed;
    for (std::size_t at = 0; at < standings.size(); ++at) {
        if (const std::optional<qint64> time = check.inconsistencies[at].finding->began.time; time && *time >= 0) {
            timed.emplace_back(*time, standings[at]);
        }
    }
    if (timed.empty()) {
        return chart;
    }
    const auto [first, last] = std::ranges::minmax(timed | std::views::keys);
    qint64 step = day * ((last - first) / (day * (mostBins - 2)) + 1);
    for (const qint64 minutes : {720, 360, 180, 60, 30, 15, 10, 5, 2, 1}) {
        step = last / (minutes * minute) - first / (minutes * minute) < mostBins ? minutes * minute : step;
    }
    const qint64 start = first / step;
    if (last / step == start) {
        return chart;
    }
    chart.text = Tr::tr("By when they began, from %1 to %2.").arg(timeText(first), timeText(last));
    for (qint64 bin = start; bin <= last / step; ++bin) {
        const QString time = timeText(bin * step);
        const bool isNamed = (bin - start) % 4 == 0 && (bin == start || bin + 2 <= last / step);
        chart.bars.append({!isNamed             ? QString()
                           : step >= day        ? time.section(u' ', 0, 0)
                           : last - first < day ? time.right(5)
                                                : time.right(11),
                           {0, 0, 0}});
    }
    for (const auto& [time, standing] : timed) {
        ++chart.bars[time / step - start].counts[int(standing)];
    }
    return chart;
}

QString recordsText(const Inconsistency& each, const RecordLabels& labels, bool hidesContent) {
    if (!hidesContent) {
        return labels.of(each).replace(QLatin1String("); "), QLatin1String(")\n"));
    }
    QStringList names;
    for (const auto& [variable, record] : each.finding->records) {
        const QString id =
            rules::toQString(record->fields.find("id").value_or(record->fields.find("source").value_or("")));
        names << Tr::tr("%1: %2").arg(each.rule->variables[variable],
                                      record->line == 0 ? id : Tr::tr("line %1").arg(record->line));
    }
    return names.join("; ");
}

/// The rules take turns, so that one with many findings does not crowd out the others.
Block findingTable(const Brief& brief, const RuleCheck& check, const std::vector<FindingState>& standings) {
    Block table{.title = Tr::tr("Findings"),
                .text = Tr::tr("Without those that were dismissed."),
                .columns = {{Tr::tr("Rule"), 7}, {Tr::tr("Records"), 16}, {Tr::tr("Verdict"), 4}}};
    std::vector<std::pair<qsizetype, std::size_t>> turns;
    QHash<const rules::RuleResult*, qsizetype> taken;
    for (std::size_t at = 0; at < standings.size(); ++at) {
        if (standings[at] != FindingState::Dismissed) {
            turns.emplace_back(taken[check.inconsistencies[at].rule]++, at);
        }
    }
    std::ranges::sort(turns);
    turns.resize(std::min(turns.size(), std::size_t(brief.mostRows)));
    std::ranges::sort(turns, {}, &std::pair<qsizetype, std::size_t>::second);
    const RecordSource source = check.setup.source;
    const bool hidesContent = brief.hidesTerms() && (source == RecordSource::Release ||
                                                     (source == RecordSource::Files && brief.checksLicensedFiles));
    const RecordLabels labels(*check.program);
    for (const std::size_t at : turns | std::views::values) {
        const Inconsistency& each = check.inconsistencies[at];
        const std::optional<qint64> began = each.finding->began.time;
        table.rows.append(
            {{each.rule->id, each.finding->violated ? (began ? timeText(*began) : QString()) : Tr::tr("satisfied")},
             {recordsText(each, labels, hidesContent)},
             standings[at] == FindingState::ToReview ? Cell{Tr::tr("To review")}
                                                     : standingSeries()[int(standings[at])]});
    }
    return table;
}

void addCheck(Chapter& chapter, const Brief& brief, const RuleCheck& check, const QString& heading) {
    const std::vector<FindingState> standings = standingsOf(check, *brief.state.history);
    const qint64 open = std::ranges::count(standings, FindingState::ToReview);
    const qint64 dismissed = std::ranges::count(standings, FindingState::Dismissed);
    const qint64 all = std::ssize(standings);
    chapter.open += open;
    for (std::size_t at = 0; at < standings.size(); ++at) {
        const store::Subject& subject = check.inconsistencies[at].subject;
        if (standings[at] == FindingState::ToReview &&
            brief.state.history->judgementOn(subject).verdict != Verdict::Undecided) {
            chapter.stale << subject;
        }
    }
    chapter.result += (chapter.result.isEmpty() ? "" : "\n") + (heading.isEmpty() ? heading : heading + ". ") +
                      Tr::tr("Rules: %1. Records: %2. Findings: %3, of which dismissed: %4.")
                          .arg(check.result.rules.size())
                          .arg(check.result.recordCount)
                          .arg(all)
                          .arg(dismissed);
    chapter.addFigures(
        {figure(std::ssize(check.result.rules), Tr::tr("Rules")), figure(check.result.recordCount, Tr::tr("Records")),
         figure(all, Tr::tr("Findings")), figure(all - open - dismissed, Tr::tr("Confirmed"), Tone::Good),
         figure(dismissed, Tr::tr("Dismissed"), Tone::Bad), figure(open, Tr::tr("To review"), Tone::Accent)});
    chapter.blocks.last().title = heading;
    chapter.addWarnings(check.gaps());
    chapter.gaps << check.gaps();
    if (const QStringList notes = check.data->data.notes + warningsOf(check.result); !notes.isEmpty()) {
        chapter.blocks.append({.text = notes.join(u' ')});
    }
    chapter.addChart(ruleChart(check, standings));
    chapter.addChart(timeHistogram(check, standings));
    chapter.addList(findingTable(brief, check, standings), all - dismissed);
}

} // namespace

QList<Block> ruleTextBlocks(const store::ProjectState& state) {
    QList<Block> blocks;
    const QList<RecordSource> checked = sourcesWithRules(state);
    for (const RecordSource source : allRecordSources) {
        for (const RuleText which : allRuleTexts) {
            const QString text = RuleTexts(state, source).text(which).trimmed();
            if (!text.isEmpty() && (source == RecordSource::Files || checked.contains(source))) {
                const QString name = source == RecordSource::Files
                                         ? labelOf(which)
                                         : Tr::tr("%1 (%2)").arg(labelOf(which), labelOf(source));
                blocks.append({.kind = Block::Kind::Code, .title = Tr::tr("Text: %1").arg(name), .text = text});
            }
        }
    }
    return blocks;
}

Chapter rulesChapter(const Brief& brief) {
    const QList<RecordSource> sources = sourcesWithRules(brief.state);
    if (sources.isEmpty()) {
        throw Error(Tr::tr("It needs both rules and data."));
    }
    Chapter chapter;
    for (const RecordSource source : sources) {
        const QString heading =
            sources == QList{RecordSource::Files} ? QString() : Tr::tr("Records: %1").arg(labelOf(source));
        const Outcome outcome = attempt([&] { addCheck(chapter, brief, *checkOf(brief, source), heading); });
        brief.progress.checkpoint();
        if (outcome.error && sources.size() == 1) {
            throw Error(outcome.error->location(), outcome.error->cause());
        }
        if (outcome.error) {
            chapter.gaps << Tr::tr("%1 could not be run: %2").arg(heading, quotedError(brief, *outcome.error));
            chapter.addWarnings({chapter.gaps.last()});
        }
    }
    return chapter;
}

} // namespace lw::analyses

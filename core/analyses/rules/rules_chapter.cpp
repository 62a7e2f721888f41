#include "core/analyses/rules/record_labels.h"
#include "core/analyses/rules/rules_analysis.h"

namespace lw::analyses {

namespace {

/// In the order of Standing. A suspect finding counts among those to review.
Row standingSeries() {
    return {{Tr::tr("To review"), {}, Tone::Accent},
            {Tr::tr("Confirmed"), {}, Tone::Good},
            {Tr::tr("Dismissed"), {}, Tone::Bad}};
}

Block outcomeTable(const rules::Result& result, const std::vector<RuleOutcome>& outcomes) {
    constexpr auto number = document::Column::Style::Number;
    Block table{.kind = Block::Kind::Table,
                .title = Tr::tr("Result of each rule"),
                .columns = {{Tr::tr("Rule"), 12},
                            {Tr::tr("Result"), 7},
                            {Tr::tr("Findings"), 3, number},
                            {Tr::tr("Checked"), 3, number},
                            {Tr::tr("Skipped"), 3, number}}};
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        const rules::RuleResult& rule = *result.rules[at];
        const std::array tones{Tone::Good, rule.isWarning ? Tone::Warning : Tone::Bad, Tone::Warning};
        table.rows.append({{rule.id, rule.description},
                           {outcomes[at].labelFor(rule), outcomes[at].cause, tones.at(std::size_t(outcomes[at].kind))},
                           {QString::number(std::ssize(rule.findings))},
                           {QString::number(rule.checked)},
                           {QString::number(rule.skipped)}});
    }
    return table;
}

Block ruleChart(const RuleCheck& check, const std::vector<Standing>& standings) {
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
Block timeHistogram(const RuleCheck& check, const std::vector<Standing>& standings) {
    constexpr qint64 minute = 60'000;
    constexpr qint64 day = 1440 * minute;
    constexpr qint64 mostBins = 20;
    Block chart{.kind = Block::Kind::Histogram, .title = Tr::tr("Findings over time"), .series = standingSeries()};
    std::vector<std::pair<qint64, Standing>> timed;
    for (std::size_t at = 0; at < standings.size(); ++at) {
        if (const std::optional<qint64> time = check.findings[at].finding->began.time; time && *time >= 0) {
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

QString recordsText(const NamedFinding& each, const RecordLabels& labels, bool hidesContent) {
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
    return names.isEmpty() ? Tr::tr("the data as a whole") : names.join("; ");
}

/// The rules take turns, so that one with many findings does not crowd out the others.
Block findingTable(const Brief& brief, const RuleCheck& check, const std::vector<Standing>& standings) {
    Block table{.title = Tr::tr("Findings"),
                .text = Tr::tr("Dismissed findings are not listed."),
                .columns = {{Tr::tr("Rule"), 7}, {Tr::tr("Records"), 16}, {Tr::tr("Verdict"), 4}}};
    std::vector<std::pair<qsizetype, std::size_t>> turns;
    QHash<const rules::RuleResult*, qsizetype> taken;
    for (std::size_t at = 0; at < standings.size(); ++at) {
        if (standings[at] != Standing::Rejected) {
            turns.emplace_back(taken[check.findings[at].rule]++, at);
        }
    }
    std::ranges::sort(turns);
    turns.resize(std::min(turns.size(), std::size_t(brief.mostRows)));
    std::ranges::sort(turns, {}, &std::pair<qsizetype, std::size_t>::second);
    const RecordSource source = check.setup.source;
    const bool hidesContent = brief.hidesTerms() && (source == RecordSource::Release ||
                                                     (source == RecordSource::Files && brief.readsLicensed));
    const RecordLabels labels(*check.program);
    for (const std::size_t at : turns | std::views::values) {
        const NamedFinding& each = check.findings[at];
        const std::optional<qint64> began = each.finding->began.time;
        table.rows.append(
            {{each.rule->id, each.finding->violated ? (began ? timeText(*began) : QString()) : Tr::tr("satisfied")},
             {recordsText(each, labels, hidesContent)},
             standings[at] == Standing::Open ? Cell{Tr::tr("To review")} : standingSeries()[int(standings[at])]});
    }
    return table;
}

} // namespace

Chapter JudgedFindings::chapter(const Brief& brief) const {
    const ReviewCounts all = counts();
    const qint64 found = std::ssize(check->findings);
    const rules::Result& result = check->result;
    Chapter chapter{.result = Tr::tr("Checking %1 on %2 gave %3, of which %4.")
                                  .arg(Tr::plural("%Ln {rule|rules}", std::ssize(result.rules)),
                                       Tr::plural("%Ln {record|records}", result.recordCount),
                                       Tr::plural("%Ln {finding|findings}", found),
                                       Tr::plural("%Ln {was|were} dismissed", all.rejected)),
                    .gaps = check->gaps()};
    std::vector<Standing> standings;
    for (const NamedFinding& finding : check->findings) {
        if (standings.emplace_back(standingOf(finding)) == Standing::Suspect) {
            chapter.suspects << finding.subject;
            standings.back() = Standing::Open;
        }
    }
    chapter.addFigures(Row{figure(std::ssize(result.rules), Tr::tr("Rules")),
                           figure(result.recordCount, Tr::tr("Records")), figure(found, Tr::tr("Findings"))}
                       << figuresOf(all, Tr::tr("Confirmed"), Tr::tr("Dismissed")));
    chapter.addWarnings(chapter.gaps);
    if (const QStringList notes = check->data->data.notes + warningsOn(result, check->setup.source); !notes.isEmpty()) {
        chapter.blocks.append({.text = notes.join(u' ')});
    }
    chapter.blocks.append(outcomeTable(result, outcomes()));
    chapter.addChart(ruleChart(*check, standings));
    chapter.addChart(timeHistogram(*check, standings));
    chapter.addList(findingTable(brief, *check, standings), found - all.rejected);
    return chapter;
}

} // namespace lw::analyses

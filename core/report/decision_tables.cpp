#include "core/report/report.h"

namespace lw::report {

namespace {

using store::Decision;
using store::SharedDecision;

/// A verdict that stands, or a mere note.
struct StandingEntry {
    SharedDecision latest;
    /// The entry that gave the verdict, which a later note or an undo has only carried on.
    SharedDecision decided;
};

/// Latest first.
std::vector<StandingEntry> standingIn(const store::ProjectState& state, const QString& analysis) {
    const analyses::DecisionPolicy& policy = analyses::policyOf(analysis);
    std::vector<StandingEntry> all;
    for (const store::SharedDecision& entry : state.history->standingIn(analysis)) {
        const bool hasVerdict = entry->judgement.verdict != Verdict::Undecided;
        const bool saysSomething =
            hasVerdict || !entry->judgement.note.isEmpty() || analyses::isDisputed(entry->judgement);
        if (saysSomething && !policy.isDormant(state, entry->subject)) {
            all.push_back({entry, hasVerdict ? policy.originOfVerdict(*state.history, entry) : entry});
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const StandingEntry& each) { return each.decided->time; });
    return all;
}

/// What each other person last said on the subject, which shows both agreement and dispute.
QStringList othersOn(const store::History& history, const Decision& decided) {
    QStringList lines;
    QSet<QString> heard{decided.author};
    for (const SharedDecision& entry : history.trail(decided.subject, history.entries().size())) {
        const Verdict verdict = entry->judgement.verdict;
        if (heard.contains(entry->author) || !entry->judgement.importedFrom.isEmpty()) {
            continue;
        }
        heard << entry->author;
        if (verdict != Verdict::Undecided &&
            analyses::policyOf(decided.subject.analysis).originOfVerdict(history, entry)->author == entry->author) {
            lines << (verdict == decided.judgement.verdict ? Tr::tr("also %1") : Tr::tr("%1 had decided otherwise"))
                         .arg(entry->author);
        }
    }
    return lines;
}

Row rowOfDecision(const Brief& brief, const analyses::Redaction& redaction, const StandingEntry& standing,
                  const QSet<store::Subject>& suspects) {
    const store::Decision& latest = *standing.latest;
    const store::Decision& decided = *standing.decided;
    const store::Decision shown = redaction.of(latest);
    const auto [subject, words] = analyses::policyOf(latest.subject.analysis).inReport(brief.state, shown);
    const Cell verdict{words, suspects.contains(latest.subject) ? Tr::tr("Suspect") : QString(),
                       analyses::toneOf(latest.judgement.verdict)};
    Cell note{shown.judgement.note};
    if (!note.text.isEmpty() && latest.author != decided.author && latest.judgement.note != decided.judgement.note) {
        note.detail = latest.author;
    }
    const QString file = decided.judgement.importedFrom;
    return {subject,
            verdict,
            {file.isEmpty() ? decided.author : file,
             (QStringList{analyses::timeText(decided.time)} + othersOn(*brief.state.history, decided)).join(u'\n')},
            note};
}

} // namespace

QList<Block> decisionTables(const Brief& brief, const analyses::Redaction& redaction, const QString& analysis,
                            const QSet<store::Subject>& suspects, const Progress& progress) {
    const auto columns = [](const QString& who) {
        return QList<Column>{{Tr::tr("Subject"), 17}, {Tr::tr("Verdict"), 6}, {who, 8}, {Tr::tr("Note"), 11}};
    };
    Block own{.title = Tr::tr("Decisions"),
              .text = Tr::tr("All current decisions, latest first."),
              .columns = columns(Tr::tr("Decided by"))};
    Block imported{.title = Tr::tr("Decisions from files"), .columns = columns(Tr::tr("Imported from"))};
    qsizetype allImported = 0;
    for (const StandingEntry& standing : standingIn(brief.state, analysis)) {
        progress.checkpoint();
        if (standing.decided->judgement.importedFrom.isEmpty()) {
            own.rows << rowOfDecision(brief, redaction, standing, suspects);
        } else if (++allImported <= brief.mostRows) {
            imported.rows << rowOfDecision(brief, redaction, standing, suspects);
        }
    }
    Chapter tables;
    tables.addList(own, 0);
    tables.addList(imported, allImported);
    return tables.blocks;
}

Block authorsTable(const store::ProjectState& state) {
    struct Tally {
        std::array<qint64, 3> byVerdict{};
        qint64 latest = 0;
    };
    constexpr auto number = Column::Style::Number;
    Block table{
        .title = Tr::tr("Who decided what"),
        .text = Tr::tr(
            "The current decisions, including suspect ones. An excuse or a confirmed finding counts as accepted, "
            "and a dismissed finding as rejected."),
        .columns = {{Tr::tr("Who"), 9},
                    {Tr::tr("Analysis"), 6},
                    {Tr::tr("Accepted"), 5, number},
                    {Tr::tr("Rejected"), 5, number},
                    {Tr::tr("Note only"), 5, number},
                    {Tr::tr("Last decision"), 7, number}}};
    for (const analyses::AnalysisType* type : analyses::registry()) {
        QMap<std::pair<QString, QString>, Tally> byFileAndAuthor;
        for (const StandingEntry& standing : standingIn(state, type->name())) {
            const Decision& decided = *standing.decided;
            Tally& tally = byFileAndAuthor[{decided.judgement.importedFrom, decided.author}];
            ++tally.byVerdict.at(std::size_t(decided.judgement.verdict));
            tally.latest = std::max(tally.latest, decided.time);
        }
        for (const auto& [who, tally] : byFileAndAuthor.asKeyValueRange()) {
            const auto count = [&counts = tally.byVerdict](Verdict verdict) {
                return Cell{QString::number(counts.at(std::size_t(verdict)))};
            };
            table.rows.append(
                {who.first.isEmpty() ? Cell{who.second} : Cell{who.first, Tr::tr("imported by %1").arg(who.second)},
                 {type->outline().title},
                 count(Verdict::Accepted),
                 count(Verdict::Rejected),
                 count(Verdict::Undecided),
                 {analyses::timeText(tally.latest)}});
        }
    }
    return table;
}

} // namespace lw::report

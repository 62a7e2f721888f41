#include "core/analyses/analyses.h"
#include "core/analyses/requirements/review.h"
#include "core/analyses/rf2/release_wording.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/base/tr.h"
#include "core/document/chapter.h"
#include "core/handover/privacy.h"
#include "core/store/item_store.h"

namespace lw::report {

using namespace document;
namespace {

using store::Decision;
using store::SharedDecision;

/// A verdict that stands, or a mere note.
struct Standing {
    SharedDecision latest;
    /// The entry that gave the verdict, which a later note or an undo has only carried on.
    SharedDecision decided;
};

bool decidesAlike(const store::Judgement& one, const store::Judgement& other) {
    return one.verdict == other.verdict && one.fingerprint == other.fingerprint &&
           one.detail.value("links") == other.detail.value("links");
}

SharedDecision originOfVerdict(const store::History& history, const SharedDecision& latest) {
    SharedDecision origin = latest;
    const std::vector<SharedDecision> trail = history.trail(latest->subject, history.entries().size());
    for (const SharedDecision& entry : std::span(std::ranges::find(trail, latest), trail.end())) {
        const bool isRestored = origin->cause != Decision::Cause::Decided;
        const bool isAlike = decidesAlike(entry->judgement, latest->judgement);
        if (entry != origin && !isRestored &&
            (!isAlike || entry->judgement.note == origin->judgement.note || origin->supersedes != entry->uuid)) {
            break;
        }
        origin = isAlike ? entry : origin;
    }
    return origin;
}

/// Such a decision rests until the item is restored.
bool isOfDeletedItem(const store::ProjectState& state, const store::Subject& subject) {
    if (subject.analysis != analyses::requirementsAnalysis) {
        return false;
    }
    const analyses::Ends ends = analyses::endsOf(subject);
    return state.items->deleted()->find(ends.from) || state.items->deleted()->find(ends.to);
}

/// Latest first.
std::vector<Standing> standingIn(const store::ProjectState& state, const QString& analysis) {
    const store::History& history = *state.history;
    std::vector<Standing> all;
    for (const SharedDecision& entry : history.entries()) {
        const bool hasVerdict = entry->judgement.verdict != Verdict::Undecided;
        if (entry->subject.analysis == analysis && history.current(entry->subject) == entry &&
            (hasVerdict || !entry->judgement.note.isEmpty()) && !isOfDeletedItem(state, entry->subject)) {
            all.push_back({entry, hasVerdict ? originOfVerdict(history, entry) : entry});
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const Standing& each) { return each.decided->time; });
    return all;
}

Cell subjectCell(const Brief& brief, const Standing& standing) {
    const store::Subject& subject = standing.latest->subject;
    if (subject.analysis == analyses::requirementsAnalysis) {
        const analyses::Ends ends = analyses::endsOf(subject);
        const Cell from = itemCell(brief.state, ends.from.source, ends.from.id);
        const Cell to = itemCell(brief.state, ends.to.source, ends.to.id);
        const QString links = analyses::sentencesOf(analyses::linkDetailOf(subject, standing.latest->judgement).links);
        return {links.isEmpty() ? Tr::tr("%1 and %2").arg(from.text, to.text) : links,
                from.text + ": " + from.detail + u'\n' + to.text + ": " + to.detail};
    }
    // Labels may be of files that the project no longer reads, so they lose their terms even beside the sample.
    const QJsonObject detail = brief.withSnomed
                                   ? standing.latest->judgement.detail
                                   : handover::withoutTerms(*standing.latest, brief.checksLicensedFiles).detail;
    if (subject.analysis == analyses::rulesAnalysis) {
        return {detail["rule"].toString(),
                handover::withoutDiscardedTitles(detail, *brief.state.items).value("records").toString()};
    }
    if (subject.analysis == analyses::releaseAnalysis) {
        return {detail["label"].toString(subject.key), Tr::tr("After the release of %1").arg(subject.key.left(8))};
    }
    return {analyses::subjectLabel(brief.state, subject)};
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
        if (verdict != Verdict::Undecided && originOfVerdict(history, entry)->author == entry->author) {
            lines << (verdict == decided.judgement.verdict ? Tr::tr("also %1") : Tr::tr("%1 had decided otherwise"))
                         .arg(entry->author);
        }
    }
    return lines;
}

Row rowOfDecision(const Brief& brief, const Standing& standing, const QSet<store::Subject>& stale) {
    const Decision& latest = *standing.latest;
    const Decision& decided = *standing.decided;
    const bool isOfPair = latest.subject.analysis == analyses::requirementsAnalysis;
    Cell verdict{isOfPair ? analyses::verdictLabel(latest.judgement.verdict) : analyses::judgementLabel(latest),
                 {},
                 toneOf(latest.judgement.verdict)};
    if (const analyses::LinkDecision* pair = isOfPair ? brief.state.review->on(latest.subject) : nullptr;
        (pair && pair->needsAnotherLook) || stale.contains(latest.subject)) {
        verdict.detail = Tr::tr("Needs another look");
    }
    Cell note{brief.withSnomed ? latest.judgement.note
                               : handover::withoutTerms(latest, brief.checksLicensedFiles).note};
    if (!note.text.isEmpty() && latest.author != decided.author && latest.judgement.note != decided.judgement.note) {
        note.detail = latest.author;
    }
    const QString file = decided.judgement.importedFrom;
    return {subjectCell(brief, standing),
            verdict,
            {file.isEmpty() ? decided.author : file,
             (QStringList{timeText(decided.time)} + othersOn(*brief.state.history, decided)).join(u'\n')},
            note};
}

} // namespace

Cell itemCell(const store::ProjectState& state, const QString& source, const QString& id) {
    const store::StoredItem* row = state.items->find({source, id});
    if (!row || row->deleted) {
        return {id, Tr::tr("Not in the project")};
    }
    const requirements::ItemSet& live = *state.items->live();
    // Before the title is cut short, which could hide that a password is one.
    return {live.label(*live.find(row->item.key)), handover::maskedItem(row->item).title()};
}

QList<Block> decisionTables(const Brief& brief, const QString& analysis, const QSet<store::Subject>& stale) {
    const auto columns = [](const QString& who) {
        return QList<Column>{{Tr::tr("Subject"), 17}, {Tr::tr("Verdict"), 6}, {who, 8}, {Tr::tr("Note"), 11}};
    };
    Block own{.title = Tr::tr("Decisions"),
              .text = Tr::tr("All that stand, latest first."),
              .columns = columns(Tr::tr("Decided by"))};
    Block imported{.title = Tr::tr("Decisions from files"), .columns = columns(Tr::tr("Imported from"))};
    qsizetype allImported = 0;
    for (const Standing& standing : standingIn(brief.state, analysis)) {
        brief.progress.checkpoint();
        if (standing.decided->judgement.importedFrom.isEmpty()) {
            own.rows << rowOfDecision(brief, standing, stale);
        } else if (++allImported <= brief.mostRows) {
            imported.rows << rowOfDecision(brief, standing, stale);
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
    Block table{.title = Tr::tr("Who decided what"),
                .text = Tr::tr(
                    "The decisions that stand. A confirmed finding counts as accepted, a dismissed one as rejected."),
                .columns = {{Tr::tr("Who"), 9},
                            {Tr::tr("Analysis"), 6},
                            {Tr::tr("Accepted"), 5, number},
                            {Tr::tr("Rejected"), 5, number},
                            {Tr::tr("Only noted"), 5, number},
                            {Tr::tr("Last decision"), 7, number}}};
    for (const analyses::AnalysisOutline& outline : analyses::analysisOutlines()) {
        QMap<std::pair<QString, QString>, Tally> byFileAndAuthor;
        for (const Standing& standing : standingIn(state, outline.name)) {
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
                 {outline.title},
                 count(Verdict::Accepted),
                 count(Verdict::Rejected),
                 count(Verdict::Undecided),
                 {timeText(tally.latest)}});
        }
    }
    return table;
}

} // namespace lw::report

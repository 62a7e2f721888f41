#include "core/project/wording.h"

#include "core/base/tr.h"
#include "core/project/constraints/finding_verdicts.h"
#include "core/project/graphs/pin_decisions.h"
#include "core/project/requirements/link_wording.h"
#include "core/project/rf2/release_wording.h"

#include <QDateTime>
#include <QLocale>

namespace lw::project {
namespace {

/// Null for an analysis that this program does not have.
const Wording* wordingOf(const Subject& subject) {
    static const std::vector<Wording> wordings{
        linkWording(),
        releaseWording(),
        findingWording(),
        pinWording(),
    };
    const auto found = std::ranges::find(wordings, subject.analysis, &Wording::analysis);
    return found == wordings.end() ? nullptr : &*found;
}

} // namespace

QString verdictLabel(Verdict verdict) {
    switch (verdict) {
    case Verdict::Accepted:
        return Tr::tr("Accepted");
    case Verdict::Rejected:
        return Tr::tr("Rejected");
    default:
        return Tr::tr("Undecided");
    }
}

QString subjectLabel(const ProjectState& state, const Subject& subject) {
    const Wording* wording = wordingOf(subject);
    return wording ? wording->subject(state, subject) : subject.key;
}

QString judgementLabel(const Decision& decision) {
    const Wording* wording = wordingOf(decision.subject);
    return wording ? wording->judgement(decision) : verdictLabel(decision.judgement.verdict);
}

QString trailLabel(const History& history, const Subject& subject) {
    constexpr std::size_t mostEntries = 2;
    constexpr qsizetype longestNote = 300;
    QStringList lines;
    const std::vector<SharedDecision> trail = history.trail(subject, mostEntries);
    if (!trail.empty() && !trail.front()->judgement.note.isEmpty()) {
        lines << Tr::tr("Note: %1").arg(trail.front()->judgement.note.left(longestNote).simplified());
    }
    for (const SharedDecision& entry : trail) {
        QStringList parts{judgementLabel(*entry), entry->author,
                          QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry->time), QLocale::ShortFormat),
                          causeLabel(*entry)};
        parts.removeAll(QString());
        lines << parts.join(" · ");
    }
    return lines.join(u'\n');
}

QString causeLabel(const Decision& decision) {
    switch (decision.cause) {
    case Decision::Cause::Undone:
        return Tr::tr("undo");
    case Decision::Cause::Redone:
        return Tr::tr("redo");
    default:
        const QString& file = decision.judgement.importedFrom;
        return file.isEmpty() ? QString() : Tr::tr("imported from %1").arg(file);
    }
}

} // namespace lw::project

#include "core/analyses/wording.h"

#include "core/analyses/requirements/link_wording.h"
#include "core/analyses/rf2/release_wording.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QLocale>

namespace lw::analyses {
namespace {

/// Null for an analysis that this program does not have.
const Wording* wordingOf(const store::Subject& subject) {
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

QString subjectLabel(const store::ProjectState& state, const store::Subject& subject) {
    const Wording* wording = wordingOf(subject);
    return wording ? wording->subject(state, subject) : subject.key;
}

QString judgementLabel(const store::Decision& decision) {
    const Wording* wording = wordingOf(decision.subject);
    return wording ? wording->judgement(decision) : verdictLabel(decision.judgement.verdict);
}

QString trailLabel(const store::History& history, const store::Subject& subject) {
    constexpr std::size_t mostEntries = 2;
    constexpr qsizetype longestNote = 300;
    QStringList lines;
    const std::vector<store::SharedDecision> trail = history.trail(subject, mostEntries);
    if (!trail.empty() && !trail.front()->judgement.note.isEmpty()) {
        lines << Tr::tr("Note: %1").arg(trail.front()->judgement.note.left(longestNote).simplified());
    }
    for (const store::SharedDecision& entry : trail) {
        QStringList parts{judgementLabel(*entry), entry->author,
                          QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry->time), QLocale::ShortFormat),
                          causeLabel(*entry)};
        parts.removeAll(QString());
        lines << parts.join(" · ");
    }
    return lines.join(u'\n');
}

QString causeLabel(const store::Decision& decision) {
    switch (decision.cause) {
    case store::Decision::Cause::Undone:
        return Tr::tr("undo");
    case store::Decision::Cause::Redone:
        return Tr::tr("redo");
    default:
        const QString& file = decision.judgement.importedFrom;
        return file.isEmpty() ? QString() : Tr::tr("imported from %1").arg(file);
    }
}

} // namespace lw::analyses

#include "core/analyses/privacy.h"
#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/own_finding.h"

namespace lw::analyses {
namespace {

/// Of the latest entry that has one: undoing the first leaves an entry that says nothing.
QJsonObject detailOn(const History& history, const Subject& subject) {
    const std::vector<SharedDecision> trail = history.trail(subject, history.entries().size());
    const auto latest =
        std::ranges::find_if(trail, [](const SharedDecision& entry) { return !entry->judgement.detail.isEmpty(); });
    return latest == trail.end() ? QJsonObject() : (*latest)->judgement.detail;
}

class FindingPolicy : public DecisionPolicy {
public:
    QString subjectLabel(const ProjectState& state, const Subject& subject) const override {
        const QJsonObject detail = detailOn(*state.history, subject);
        return isMute(subject) ? Tr::tr("%1 · %2").arg(scopeLabel(detail), causeLabel(detail))
                               : Tr::tr("%1 · %2").arg(detail["rule"].toString(), detail["records"].toString());
    }

    QString judgementLabel(const Decision& entry) const override {
        if (isMute(entry.subject)) {
            return entry.judgement.verdict == Verdict::Rejected ? Tr::tr("Muted") : Tr::tr("Not muted");
        }
        return withMovement(findingVerdictLabel(entry.judgement.verdict), entry);
    }

    QString formerSubjectOf(const ProjectState& state, const Decision& entry) const override {
        const QJsonObject& detail = entry.judgement.detail;
        const Movement movement = detail.contains("keys") ? movementOf(*state.history, entry) : Movement();
        const QJsonObject present = state.history->judgementOn(entry.subject).detail;
        const bool isAsThen = !present.contains(movements::to) && present["records"] == detail["records"];
        return movement.isClearing || (movement.isRenumberedSince && !isAsThen)
                   ? Tr::tr("%1 · %2 (their ids at that time)")
                         .arg(detail["rule"].toString(), detail["records"].toString())
                   : QString();
    }

    std::pair<Cell, QString> inReport(const ProjectState& state, const Decision& entry) const override {
        const QJsonObject detail = withoutPrivate(state, entry).detail;
        if (isMute(entry.subject)) {
            return {{scopeLabel(detail), causeLabel(detail)}, judgementLabel(entry)};
        }
        return {{detail["rule"].toString(), detail["records"].toString()}, judgementLabel(entry)};
    }

    Judgement withoutLicensed(const Decision& entry, bool readsLicensed) const override {
        Judgement judgement = entry.judgement;
        const RecordSource source = sourceIn(judgement.detail.toVariantMap());
        if (source == RecordSource::Files ? readsLicensed || judgement.detail.contains("rf2")
                                          : source == RecordSource::Release) {
            judgement.note = withoutTerms(judgement.note);
            judgement.detail.remove("records");
            judgement.detail = isMute(entry.subject) ? withoutLicensedValue(judgement.detail) : judgement.detail;
        }
        return judgement;
    }

    /// A finding is named by ids alone if it quotes a title that its item no longer has.
    Judgement withoutPrivate(const ProjectState& state, const Decision& entry) const override {
        Judgement judgement = entry.judgement;
        const OwnFinding finding = OwnFinding::keptIn(judgement.detail);
        const auto presentTitle = [&](const QStringList& key) {
            const StoredItem* row = state.items->find({key.value(0), key.value(1)});
            return row && !row->deleted ? row->item.title() : QString();
        };
        if (!finding.parts.isEmpty() && judgement.detail.value("records") != finding.label(presentTitle)) {
            judgement.detail.insert("records", finding.label());
        }
        return judgement;
    }
};

} // namespace

const DecisionPolicy& findingPolicy() {
    static const FindingPolicy policy;
    return policy;
}

RecordSource sourceOfFinding(const History& history, const Subject& subject) {
    return sourceIn(detailOn(history, subject).toVariantMap());
}

} // namespace lw::analyses

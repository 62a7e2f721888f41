#include "core/analyses/requirements/keepers.h"
#include "core/analyses/requirements/link_edits.h"
#include "core/analyses/requirements/withheld_words.h"

namespace lw::analyses {
namespace {

QString namedItem(const ProjectState& state, const requirements::ItemKey& key) {
    constexpr qsizetype longestTitle = 60;
    const StoredItem* row = state.items->find(key);
    if (!row) {
        return Tr::tr("%1 (not in the project)").arg(key.id);
    }
    if (row->deleted) {
        return Tr::tr("%1 (deleted)").arg(key.id);
    }
    const requirements::ItemSet& live = *state.items->live();
    const QString title = row->item.title();
    return Tr::tr("%1 “%2”").arg(live.label(*live.find(key)),
                                 title.size() > longestTitle ? title.left(longestTitle) + u'…' : title);
}

class LinkPolicy : public DecisionPolicy {
public:
    QString subjectLabel(const ProjectState& state, const Subject& subject) const override {
        const Ends ends = endsOf(subject);
        if (isChoiceToKeep(subject)) {
            return namedItem(state, ends.from);
        }
        return Tr::tr("%1 and %2").arg(namedItem(state, ends.from), namedItem(state, ends.to));
    }

    QString judgementLabel(const Decision& entry) const override {
        if (isChoiceToKeep(entry.subject)) {
            return choiceToKeepLabel(entry.judgement);
        }
        const LinkDetail detail = linkDetailOf(entry.subject, entry.judgement);
        const QString verdict =
            detail.separates ? Tr::tr("Rejected for the whole cluster") : verdictLabel(entry.judgement.verdict);
        const QString judged = withMovement(
            detail.links.isEmpty() ? verdict : Tr::tr("%1: %2").arg(verdict, sentencesOf(detail.links)), entry);
        return detail.others.isEmpty() ? judged
                                       : Tr::tr("%1 (also linked: %2)").arg(judged, sentencesOf(detail.others));
    }

    QString formerSubjectOf(const ProjectState& state, const Decision& entry) const override {
        const Movement movement = movementOf(*state.history, entry);
        const Ends ends = endsOf(entry.subject);
        const bool isFormer = movement.isClearing || (movement.isRenumberedSince &&
                                                      entry.judgement.fingerprint != fingerprintIn(*state.items, ends));
        return isFormer ? Tr::tr("%1 and %2 (their ids at that time)").arg(ends.from.id, ends.to.id) : QString();
    }

    std::pair<Cell, QString> inReport(const ProjectState& state, const Decision& entry) const override {
        const Cell from = itemCell(state, endsOf(entry.subject).from);
        if (isChoiceToKeep(entry.subject)) {
            return {from, choiceToKeepLabel(entry.judgement)};
        }
        const Cell to = itemCell(state, endsOf(entry.subject).to);
        const QString links = sentencesOf(linkDetailOf(entry.subject, entry.judgement).links);
        return {{links.isEmpty() ? Tr::tr("%1 and %2").arg(from.text, to.text) : links,
                 from.text + ": " + from.detail + u'\n' + to.text + ": " + to.detail},
                verdictLabel(entry.judgement.verdict)};
    }

    bool isDormant(const ProjectState& state, const Subject& subject) const override {
        const Ends ends = endsOf(subject);
        return state.items->deleted()->find(ends.from) || state.items->deleted()->find(ends.to);
    }

    bool agree(const Subject& subject, const Judgement& one, const Judgement& other) const override {
        const auto linksOf = [&](const Judgement& judgement) {
            const LinkDetail detail = linkDetailOf(subject, judgement);
            QSet<QString> links;
            for (const Link& link :
                 (judgement.verdict == Verdict::Accepted ? detail.links : QList<Link>()) + detail.others) {
                links << (!link.type.hasDirection() || link.ends == endsOf(subject) ? u'>' : u'<') + link.type.name();
            }
            return links;
        };
        return one.verdict == other.verdict && linksOf(one) == linksOf(other);
    }

    /// Masking an item does not make its pairs suspect.
    Judgement withoutPrivate(const ProjectState& state, const Decision& entry) const override {
        Judgement judgement = entry.judgement;
        const Ends ends = endsOf(entry.subject);
        const StoredItem* from = state.items->find(ends.from);
        const StoredItem* to = state.items->find(ends.to);
        if (from && to && judgement.fingerprint == fingerprintOf(ends, &from->item, &to->item)) {
            const std::array masked{maskedItem(from->item), maskedItem(to->item)};
            judgement.fingerprint = fingerprintOf(ends, &masked.front(), &masked.back());
        }
        return judgement;
    }

    Judgement withPrivate(const ProjectState& state, const Decision& entry) const override {
        Decision whole = entry;
        whole.judgement.fingerprint = fingerprintIn(*state.items, endsOf(entry.subject));
        const bool isOfWhole = whole.judgement == entry.judgement || withoutPrivate(state, whole) == entry.judgement;
        return isOfWhole ? whole.judgement : entry.judgement;
    }
};

} // namespace

const DecisionPolicy& linkPolicy() {
    static const LinkPolicy policy;
    return policy;
}

Cell itemCell(const ProjectState& state, const requirements::ItemKey& key) {
    const StoredItem* row = state.items->find(key);
    if (!row || row->deleted) {
        return {key.id, Tr::tr("Not in the project")};
    }
    const requirements::ItemSet& live = *state.items->live();
    // Before the title is cut short, which could hide that a password is one.
    return {live.label(*live.find(row->item.key)), maskedItem(row->item).title()};
}

} // namespace lw::analyses

#include "core/analyses/requirements/review/excuses.h"
#include "core/analyses/requirements/review/keepers.h"
#include "core/analyses/requirements/review/link_edits.h"
#include "core/analyses/requirements/review/withheld_words.h"
#include "core/base/shortened.h"

namespace lw::analyses {
namespace {

QString namedItem(const ProjectState& state, const requirements::ItemKey& key) {
    constexpr qsizetype longestTitle = 60;
    const StoredItem* row = state.items->find(key);
    if (!row) {
        return Tr::tr("%1 (not in the project)").arg(key.id);
    }
    if (row->deleted) {
        return Tr::tr("%1 (deleted)").arg(state.items->deleted()->labelOf(key));
    }
    const QString title = row->item.title();
    return Tr::tr("%1 “%2”").arg(state.items->live()->labelOf(key), shortened(title, longestTitle));
}

/// Gives the colleague's wording too, if they have judged another.
QString itemInFull(const ProjectState& mine, const ProjectState& theirs, const requirements::ItemKey& key) {
    const StoredItem* own = mine.items->find(key);
    const StoredItem* other = theirs.items->find(key);
    const StoredItem* row = own ? own : other;
    if (!row || row->withheld) {
        return namedItem(mine, key);
    }
    QStringList lines{(own ? mine : theirs).items->live()->labelOf(key), row->item.name, row->item.text};
    if (own && other && !other->withheld &&
        fingerprintOf({}, &other->item, nullptr) != fingerprintOf({}, &own->item, nullptr)) {
        lines << u'\n' + Tr::tr("In your colleague's copy it reads:") << other->item.name << other->item.text;
    }
    QStringList facts = row->item.components;
    for (const requirements::Field& field : row->item.fields) {
        facts << Tr::tr("%1: %2").arg(field.name, field.value);
    }
    lines.removeAll(QString());
    return (lines.join(u'\n') + "\n\n" + facts.join(" · ")).trimmed();
}

QString withWordings(const QString& fingerprint, const QString& other) {
    return wordingsOf(other) + fingerprint.mid(wordingsOf(fingerprint).size());
}

class LinkPolicy : public DecisionPolicy {
public:
    QString subjectLabel(const ProjectState& state, const Subject& subject) const override {
        const Ends ends = endsOf(subject);
        if (isOfOneItem(subject)) {
            return namedItem(state, ends.from);
        }
        return Tr::tr("%1 and %2").arg(namedItem(state, ends.from), namedItem(state, ends.to));
    }

    QString judgementLabel(const Decision& entry) const override { return labelAmong(nullptr, entry); }
    QString judgementLabelIn(const ProjectState& state, const Decision& entry) const override {
        return labelAmong(state.items->live().get(), entry);
    }

    static QString labelAmong(const requirements::ItemSet* items, const Decision& entry) {
        if (isChoiceToKeep(entry.subject)) {
            return choiceToKeepLabel(entry.judgement);
        }
        if (isExcuse(entry.subject)) {
            return excuseLabel(entry);
        }
        const LinkDetail detail = linkDetailOf(entry.subject, entry.judgement);
        const QString verdict =
            detail.separates ? Tr::tr("Rejected for the whole cluster") : verdictLabel(entry.judgement);
        const QString judged = withMovement(
            detail.links.isEmpty() ? verdict : Tr::tr("%1: %2").arg(verdict, sentencesOf(detail.links, items)), entry);
        return detail.others.isEmpty() ? judged
                                       : Tr::tr("%1 (also linked: %2)").arg(judged, sentencesOf(detail.others, items));
    }

    QString formerSubjectOf(const ProjectState& state, const Decision& entry) const override {
        const Movement movement = movementOf(*state.history, entry);
        const Ends ends = endsOf(entry.subject);
        const bool isFormer =
            movement.isClearing || (movement.isRenumberedSince && wordingsOf(entry.judgement.fingerprint) !=
                                                                      wordingsOf(fingerprintIn(*state.items, ends)));
        return isFormer ? Tr::tr("%1 and %2 (their ids at that time)").arg(ends.from.id, ends.to.id) : QString();
    }

    std::pair<Cell, QString> inReport(const ProjectState& state, const Decision& entry) const override {
        const Cell from = itemCell(state, endsOf(entry.subject).from);
        if (isChoiceToKeep(entry.subject)) {
            return {from, choiceToKeepLabel(entry.judgement)};
        }
        if (isExcuse(entry.subject)) {
            return {{from.text, from.detail + u'\n' + excuseLabel(entry)},
                    entry.judgement.verdict == Verdict::Accepted ? Tr::tr("Excused") : excuseLabel(entry)};
        }
        const Cell to = itemCell(state, endsOf(entry.subject).to);
        const QString links =
            sentencesOf(linkDetailOf(entry.subject, entry.judgement).links, state.items->live().get());
        return {{links.isEmpty() ? Tr::tr("%1 and %2").arg(from.text, to.text) : links,
                 from.text + ": " + from.detail + u'\n' + to.text + ": " + to.detail},
                verdictLabel(entry.judgement)};
    }

    bool isDormant(const ProjectState& state, const Subject& subject) const override {
        const Ends ends = endsOf(subject);
        return std::ranges::any_of(std::array{ends.from, ends.to}, [&](const requirements::ItemKey& key) {
            const StoredItem* row = state.items->find(key);
            return row && (row->deleted || row->item.isHeading());
        });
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

    bool judgedTheSame(const Judgement& one, const Judgement& other) const override {
        return wordingsOf(one.fingerprint) == wordingsOf(other.fingerprint);
    }

    /// The link that is in dispute is kept, so that it can be named.
    std::optional<Judgement> disputeOf(const Subject& subject, const Judgement& mine,
                                       const Judgement& theirs) const override {
        if (isExcuse(subject)) {
            return std::nullopt;
        }
        Judgement judgement = mine.verdict == Verdict::Accepted || theirs.verdict == Verdict::Undecided ? mine : theirs;
        LinkDetail detail = linkDetailOf(subject, judgement);
        detail.imported = false;
        judgement.detail = toDetail(detail);
        return asDisputed(judgement);
    }

    QStringList partsInFull(const ProjectState& mine, const ProjectState& theirs,
                            const Subject& subject) const override {
        const Ends ends = endsOf(subject);
        const QStringList first{itemInFull(mine, theirs, ends.from)};
        return isExcuse(subject) ? first : first + QStringList{itemInFull(mine, theirs, ends.to)};
    }

    /// Masking an item does not make its pairs suspect.
    Judgement withoutPrivate(const ProjectState& state, const Decision& entry) const override {
        Judgement judgement = entry.judgement;
        const Ends ends = endsOf(entry.subject);
        const StoredItem* from = state.items->find(ends.from);
        const StoredItem* to = state.items->find(ends.to);
        if (from && to && wordingsOf(judgement.fingerprint) == fingerprintOf(ends, &from->item, &to->item)) {
            const std::array masked{maskedItem(from->item), maskedItem(to->item)};
            judgement.fingerprint =
                withWordings(judgement.fingerprint, fingerprintOf(ends, &masked.front(), &masked.back()));
        }
        return judgement;
    }

    Judgement withPrivate(const ProjectState& state, const Decision& entry) const override {
        const Ends ends = endsOf(entry.subject);
        const StoredItem* from = state.items->find(ends.from);
        const StoredItem* to = state.items->find(ends.to);
        Decision whole = entry;
        whole.judgement.fingerprint = withWordings(
            entry.judgement.fingerprint, fingerprintOf(ends, from ? &from->item : nullptr, to ? &to->item : nullptr));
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
    // Before the title is cut short, which could hide that a password is one.
    return {state.items->live()->labelOf(key), maskedItem(row->item).title()};
}

} // namespace lw::analyses

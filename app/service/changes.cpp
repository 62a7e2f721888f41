#include "app/service/changes.h"

#include "core/analyses/requirements/review/judged_wordings.h"
#include "core/analyses/requirements/review/link_edits.h"
#include "core/engines/requirements/text/pipeline.h"
#include "core/store/decision_edits.h"

namespace lw::service {
namespace {

using requirements::ItemKey;

/// One entry for each key, in order of first mention: the latest, and the first of those that are equally late.
template <typename Entry, typename Key>
class Latest {
public:
    /// Tells whether the key is new.
    bool offer(const Key& key, const Entry& entry, qint64 time) {
        const std::size_t place = m_places.value(key, m_entries.size());
        if (place == m_entries.size()) {
            m_places.insert(key, place);
            m_entries.push_back(entry);
            m_times.push_back(time);
            return true;
        }
        if (time > m_times[place]) {
            m_entries[place] = entry;
            m_times[place] = time;
        }
        return false;
    }

    const std::vector<Entry>& entries() const { return m_entries; }

private:
    QHash<Key, std::size_t> m_places;
    std::vector<Entry> m_entries;
    std::vector<qint64> m_times;
};

/// The entry that takes a decision back. Its note keeps what an analyst wrote, and gains the reason.
store::Decision dropping(const analyses::LinkDecision& decision, const QString& reason) {
    const QLatin1String opening("A decision was dropped, as ");
    QStringList lines = decision.entry->judgement.note.split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([&](const QString& line) { return line.startsWith(opening); });
    lines << opening + reason.simplified();
    return {.subject = decision.entry->subject,
            .judgement = {.detail = analyses::toDetail({.others = decision.detail.others}), .note = lines.join(u'\n')}};
}

/// A dependency that counts.
struct Ruling {
    analyses::Proposal proposal;
    QString status;
};

class Change {
public:
    Change(const ModelOptions& options, store::Draft& draft, Ignored& ignored, const analyses::SharedReview& earlier)
        : m_options(options), m_draft(draft), m_ignored(ignored), m_before(analyses::Review::of(draft.state, earlier)) {
    }

    void putRequirements(const Body& body) {
        Latest<const SentRequirement*, QString> latest;
        for (const SentRequirement& requirement : body.requirements) {
            if (!latest.offer(requirement.id, &requirement, m_options.isClustered() ? requirement.time : 0)) {
                m_ignored.add("repeated requirements", requirement.id);
            }
        }

        std::vector<store::StoredItem> rows;
        for (const SentRequirement* sent : latest.entries()) {
            m_draft.progress.checkpoint();
            const auto index = findId(*m_before->items(), m_options.organization, sent->id);
            const store::StoredItem* old =
                index ? m_draft.state.items->find((*m_before->items())[*index].key) : nullptr;
            if (!sent->isDeleted) {
                rows.push_back(rowFor(*sent, old));
            } else if (old) {
                rows.push_back(*old);
                rows.back().deleted = true;
                m_deleted.insert(old->item.key);
            }
        }
        analyses::putItems(std::move(rows)).apply(m_draft);
    }

    /// Those on a requirement that was deleted, or has other terms now.
    void dropDecisions() {
        std::vector<store::Decision> drops;
        for (const auto& decision : m_before->decisions()) {
            for (const ItemKey& end : {decision->ends.from, decision->ends.to}) {
                if (decision->verdict() != Verdict::Undecided &&
                    (m_deleted.contains(end) || m_renewedAt.contains(end))) {
                    drops.push_back(
                        dropping(*decision, end.id + (m_deleted.contains(end) ? " was deleted." : " changed.")));
                    break;
                }
            }
        }
        store::recordDecisions(std::move(drops)).apply(m_draft);
    }

    void putDependencies(const Body& body) {
        Latest<Ruling, store::Subject> latest;
        for (const SentDependency& sent : body.dependencies) {
            m_draft.progress.checkpoint();
            if (const auto ruling = rulingOf(sent)) {
                latest.offer(analyses::subjectOf(ruling->proposal.link.ends), *ruling, sent.time);
            }
        }
        const QHash<QString, Verdict> verdicts{
            {"accepted", Verdict::Accepted}, {"rejected", Verdict::Rejected}, {"deleted", Verdict::Undecided}};
        std::map<Verdict, std::vector<analyses::Proposal>> decided;
        for (const auto& [proposal, status] : latest.entries()) {
            if (!verdicts.contains(status)) {
                m_ignored.add("dependencies of another status", status);
                continue;
            }
            const store::Subject subject = analyses::subjectOf(proposal.link.ends);
            if (const store::Judgement now = m_draft.state.history->judgementOn(subject);
                now.verdict != verdicts[status]) {
                decided[verdicts[status]].push_back(proposal);
            } else if (now.verdict == Verdict::Accepted && !merges(subject, now)) {
                // In the window it was accepted as a link that the protocol does not know.
                analyses::acceptAs(proposal).apply(m_draft);
            }
        }
        for (auto& [verdict, proposals] : decided) {
            analyses::decideLinks(std::move(proposals), verdict).apply(m_draft);
        }
    }

private:
    static bool merges(const store::Subject& subject, const store::Judgement& judgement) {
        return std::ranges::any_of(analyses::linkDetailOf(subject, judgement).links,
                                   [](const analyses::Link& link) { return link.type.mergesClusters(); });
    }

    QSet<QString> termsOf(const requirements::Item& item) {
        QSet<QString> terms;
        for (const requirements::Term& term :
             m_pipeline->terms(item.name, m_options.compare ? item.text : QString(), m_draft.progress)) {
            terms.insert(term.text);
        }
        return terms;
    }

    store::StoredItem rowFor(const SentRequirement& sent, const store::StoredItem* old) {
        requirements::Item item = old ? old->item : requirements::Item{.key = {m_options.organization, sent.id}};
        item.name = sent.name;
        item.text = sent.text;
        item.components = sent.components;
        item.createdAt = sent.createdAt ? sent.createdAt : item.createdAt;
        if (!old || (item != old->item && termsOf(item) != termsOf(old->item))) {
            m_renewedAt.insert(item.key, sent.time);
        }
        if (old) {
            return {.item = std::move(item), .place = old->place, .addedBy = old->addedBy, .earlier = old->earlier};
        }
        return {.item = std::move(item), .addedBy = store::addedByHand};
    }

    std::optional<Ruling> rulingOf(const SentDependency& sent) {
        const requirements::ItemSet& items = *m_draft.state.items->live();
        const auto from = findId(items, m_options.organization, sent.from);
        const auto to = findId(items, m_options.organization, sent.to);
        const auto isRenewedSince = [&](requirements::ItemIndex end) {
            return sent.time < m_renewedAt.value(items[end].key, sent.time);
        };
        if (sent.type != u"similar" && sent.type != u"duplicates") {
            m_ignored.add("dependencies of another type", sent.type);
        } else if (!from || !to) {
            m_ignored.add("dependencies on an unknown requirement", from ? sent.to : sent.from);
        } else if (from == to) {
            m_ignored.add("dependencies of a requirement on itself", sent.from);
        } else if (isRenewedSince(*from) || isRenewedSince(*to)) {
            m_ignored.add("dependencies older than their requirement", sent.from + " to " + sent.to);
        } else {
            const analyses::Link link{.ends = {items[*from].key, items[*to].key},
                                      .type = requirements::LinkType(sent.type)};
            return Ruling{.proposal = {.link = link, .score = requirements::Score{sent.score, sent.score}},
                          .status = sent.status};
        }
        return std::nullopt;
    }

    const ModelOptions& m_options;
    store::Draft& m_draft;
    Ignored& m_ignored;
    analyses::SharedReview m_before;
    std::unique_ptr<requirements::TextPipeline> m_pipeline = requirements::makePipeline("openreq");
    QSet<ItemKey> m_deleted;
    /// The times of the requirements that are new, or have another set of terms.
    QHash<ItemKey, qint64> m_renewedAt;
};

} // namespace

QString applyChanges(const Body& body, const ModelOptions& options, store::Draft& draft,
                     const analyses::SharedReview& earlier) {
    draft.author = "service";
    Ignored ignored = body.ignored;
    Change change(options, draft, ignored, earlier);
    change.putRequirements(body);
    change.dropDecisions();
    change.putDependencies(body);
    return ignored.sentence();
}

} // namespace lw::service

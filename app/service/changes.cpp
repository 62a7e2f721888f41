#include "app/service/changes.h"

#include "core/project/requirements/item_store.h"
#include "core/project/requirements/link_edits.h"
#include "core/requirements/text/pipeline.h"

#include <QSet>

#include <map>

namespace lw::service {
namespace {

using requirements::ItemKey;

/// One entry for each key, in order of first mention: the latest, and the first of those that are equally late.
template <typename Entry, typename Key>
class Latest {
public:
    void offer(const Key& key, const Entry& entry, qint64 time) {
        const std::size_t place = m_places.value(key, m_entries.size());
        if (place == m_entries.size()) {
            m_places.insert(key, place);
            m_entries.push_back(entry);
            m_times.push_back(time);
        } else if (time > m_times[place]) {
            m_entries[place] = entry;
            m_times[place] = time;
        }
    }

    const std::vector<Entry>& entries() const { return m_entries; }

private:
    QHash<Key, std::size_t> m_places;
    std::vector<Entry> m_entries;
    std::vector<qint64> m_times;
};

/// A dependency that counts.
struct Ruling {
    project::Proposal proposal;
    QString status;
};

class Change {
public:
    Change(const ModelOptions& options, project::Draft& draft)
        : m_options(options), m_draft(draft), m_before(draft.state.review) {}

    void putRequirements(const Body& body) {
        ignore("requirements without an id", body.requirementsWithoutId);
        Latest<const SentRequirement*, QString> latest;
        for (const SentRequirement& requirement : body.requirements) {
            latest.offer(requirement.id, &requirement, m_options.isClustered() ? requirement.time : 0);
        }
        ignore("repeated requirements", std::ssize(body.requirements) - std::ssize(latest.entries()));

        std::vector<project::StoredItem> rows;
        for (const SentRequirement* sent : latest.entries()) {
            m_draft.progress.checkpoint();
            const auto index = findId(*m_before->items(), m_options.organization, sent->id);
            const project::StoredItem* old =
                index ? m_draft.state.items->find((*m_before->items())[*index].key) : nullptr;
            if (!sent->isDeleted) {
                rows.push_back(rowFor(*sent, old));
            } else if (old) {
                rows.push_back(*old);
                rows.back().deleted = true;
                m_deleted.insert(old->item.key);
            }
        }
        project::putItems(std::move(rows)).apply(m_draft);
    }

    /// Those on a requirement that was deleted, or has other terms now.
    void dropDecisions() {
        std::vector<project::Proposal> ofDeleted;
        std::vector<project::Proposal> ofChanged;
        for (const auto& decision : m_before->decisions()) {
            const auto& [from, to] = decision->ends;
            if (decision->verdict() == Verdict::Undecided) {
                continue;
            }
            if (m_deleted.contains(from) || m_deleted.contains(to)) {
                ofDeleted.push_back({.link = {.ends = decision->ends}});
            } else if (m_renewedAt.contains(from) || m_renewedAt.contains(to)) {
                ofChanged.push_back({.link = {.ends = decision->ends}});
            }
        }
        record(std::move(ofDeleted), Verdict::Undecided, "service (requirement deleted)");
        record(std::move(ofChanged), Verdict::Undecided, "service (requirement changed)");
    }

    void putDependencies(const Body& body) {
        Latest<Ruling, project::Subject> latest;
        for (const SentDependency& sent : body.dependencies) {
            m_draft.progress.checkpoint();
            if (const auto ruling = rulingOf(sent)) {
                latest.offer(project::subjectOf(ruling->proposal.link.ends), *ruling, sent.time);
            }
        }
        const QHash<QString, Verdict> verdicts{
            {"accepted", Verdict::Accepted}, {"rejected", Verdict::Rejected}, {"deleted", Verdict::Undecided}};
        std::map<Verdict, std::vector<project::Proposal>> decided;
        for (const auto& [proposal, status] : latest.entries()) {
            if (!verdicts.contains(status)) {
                ignore("dependencies of another status");
                continue;
            }
            const project::Subject subject = project::subjectOf(proposal.link.ends);
            if (const project::Judgement now = m_draft.state.history->judgementOn(subject);
                now.verdict != verdicts[status]) {
                decided[verdicts[status]].push_back(proposal);
            } else if (now.verdict == Verdict::Accepted && !merges(subject, now)) {
                // In the window it was accepted as a link that the protocol does not know.
                m_draft.author = clientAuthor;
                project::acceptAs(proposal).apply(m_draft);
            }
        }
        for (auto& [verdict, proposals] : decided) {
            record(std::move(proposals), verdict, clientAuthor);
        }
    }

    QString ignored() const {
        QStringList parts;
        for (const auto& [what, count] : m_ignored) {
            parts << QStringLiteral("%1: %2").arg(what, QString::number(count));
        }
        return parts.isEmpty() ? QString() : "Ignored " + parts.join("; ") + u'.';
    }

private:
    static constexpr const char* clientAuthor = "service";

    static bool merges(const project::Subject& subject, const project::Judgement& judgement) {
        return std::ranges::any_of(project::linkDetailOf(subject, judgement).links,
                                   [](const project::Link& link) { return link.type.mergesClusters(); });
    }

    void ignore(const char* what, qsizetype count = 1) {
        if (count > 0) {
            m_ignored[what] += count;
        }
    }

    void record(std::vector<project::Proposal> proposals, Verdict verdict, const char* author) {
        m_draft.author = author;
        project::decideLinks(std::move(proposals), verdict).apply(m_draft);
    }

    QSet<QString> termsOf(const requirements::Item& item) {
        QSet<QString> terms;
        for (const requirements::Term& term :
             m_pipeline->terms(item.name, m_options.compare ? item.text : QString(), m_draft.progress)) {
            terms.insert(term.text);
        }
        return terms;
    }

    project::StoredItem rowFor(const SentRequirement& sent, const project::StoredItem* old) {
        requirements::Item item = old ? old->item : requirements::Item{.key = {m_options.organization, sent.id}};
        item.name = sent.name;
        item.text = sent.text;
        item.components = sent.components;
        item.createdAt = sent.createdAt ? sent.createdAt : item.createdAt;
        if (!old || (item != old->item && termsOf(item) != termsOf(old->item))) {
            m_renewedAt.insert(item.key, sent.time);
        }
        return {.item = std::move(item)};
    }

    std::optional<Ruling> rulingOf(const SentDependency& sent) {
        const requirements::ItemSet& items = *m_draft.state.items->live();
        const auto from = findId(items, m_options.organization, sent.from);
        const auto to = findId(items, m_options.organization, sent.to);
        const auto isRenewedSince = [&](requirements::ItemIndex end) {
            return sent.time < m_renewedAt.value(items[end].key, sent.time);
        };
        if (sent.status.isEmpty()) {
            ignore("dependencies without a status");
        } else if (sent.type != u"similar" && sent.type != u"duplicates") {
            ignore("dependencies of another type");
        } else if (!from || !to) {
            ignore("dependencies on an unknown requirement");
        } else if (from == to) {
            ignore("dependencies of a requirement on itself");
        } else if (isRenewedSince(*from) || isRenewedSince(*to)) {
            ignore("dependencies older than their requirement");
        } else {
            const project::Link link{.ends = {items[*from].key, items[*to].key},
                                     .type = requirements::LinkType(sent.type)};
            return Ruling{.proposal = {.link = link, .score = requirements::Score{sent.score, sent.score}},
                          .status = sent.status};
        }
        return std::nullopt;
    }

    const ModelOptions& m_options;
    project::Draft& m_draft;
    project::SharedReview m_before;
    std::unique_ptr<requirements::TextPipeline> m_pipeline = requirements::makePipeline("openreq");
    QSet<ItemKey> m_deleted;
    /// The times of the requirements that are new, or have another set of terms.
    QHash<ItemKey, qint64> m_renewedAt;
    std::map<QString, qsizetype> m_ignored;
};

} // namespace

QString applyChanges(const Body& body, const ModelOptions& options, project::Draft& draft) {
    Change change(options, draft);
    change.putRequirements(body);
    change.dropDecisions();
    change.putDependencies(body);
    return change.ignored();
}

} // namespace lw::service

#include "core/project/requirements/import_plan.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/project/decision_edits.h"
#include "core/project/requirements/item_store.h"
#include "core/project/requirements/review.h"

#include <QSet>

namespace lw::project {
namespace {

/// Works out the rows and decisions that an import comes to.
class ImportPlan {
public:
    ImportPlan(const ProjectState& state, const Import& import, const Progress& progress)
        : m_state(state), m_import(import), m_sources(state.items->sources()) {
        progress.begin(Tr::tr("Comparing"), qint64(import.contents.items.size() + import.contents.links.size()));
        for (const requirements::Item& item : import.contents.items) {
            planItem(item);
            progress.advance();
        }
        countConsequences();
        for (const requirements::LinkRecord& link : import.contents.links) {
            planLink(link);
            progress.advance();
        }
    }

    ImportSummary summary;
    std::vector<StoredItem> rows;
    std::vector<Decision> decisions;

private:
    void planItem(requirements::Item item) {
        item.key.source = m_import.source;
        m_incomingIds.insert(item.key.id);
        const StoredItem* old = m_state.items->find(item.key);
        const bool edited = old && !old->asImported.isEmpty();
        summary.deletedItems += old && old->deleted ? 1 : 0;
        if (old && (old->item == item || (edited && old->asImported == contentHash(item)))) {
            ++summary.unchangedItems;
            return;
        }
        ++(old ? summary.changedItems : summary.newItems);
        summary.replacedEdits += edited ? 1 : 0;
        m_rowOf.insert(item.key, rows.size());
        rows.push_back({.item = std::move(item), .deleted = old && old->deleted});
    }

    void countConsequences() {
        if (m_incomingIds.isEmpty()) {
            return;
        }
        summary.absentItems = std::ranges::count_if(m_state.items->live()->all(), [&](const requirements::Item& item) {
            return item.key.source == m_import.source && !m_incomingIds.contains(item.key.id);
        });
        summary.decisionsToLookAt = std::ranges::count_if(m_state.review->decisions(), [&](const auto& decision) {
            const Ends& ends = decision->ends;
            return decision->pair && !isOpen(decision.get()) &&
                   (m_rowOf.contains(ends.from) || m_rowOf.contains(ends.to)) &&
                   textChanged(decision->entry->judgement.fingerprint, fingerprint(ends));
        });
    }

    /// As it will be after the import.
    const requirements::Item* itemAt(const requirements::ItemKey& key) const {
        if (const auto row = m_rowOf.constFind(key); row != m_rowOf.cend()) {
            return &rows[*row].item;
        }
        const StoredItem* stored = m_state.items->find(key);
        return stored ? &stored->item : nullptr;
    }

    QString fingerprint(const Ends& ends) const { return fingerprintOf(ends, itemAt(ends.from), itemAt(ends.to)); }

    /// An end is an id of the import's source, "source:id", or an id that just one other source has.
    requirements::ItemKey resolve(const QString& end) const {
        requirements::ItemKey own{.source = m_import.source, .id = end};
        if (itemAt(own)) {
            return own;
        }
        QList<requirements::ItemKey> matches;
        for (const QString& source : m_sources) {
            if (end.startsWith(source + u':')) {
                if (requirements::ItemKey key{.source = source, .id = end.mid(source.size() + 1)}; itemAt(key)) {
                    return key;
                }
            }
            if (const requirements::ItemKey key{.source = source, .id = end}; itemAt(key)) {
                matches << key;
            }
        }
        if (matches.size() > 1) {
            throw Error({m_import.fileName},
                        Tr::tr("a link names %1, which both %2 and %3 have. Choose the source it belongs to, or write "
                               "it as %2:%1.")
                            .arg(end, matches[0].source, matches[1].source));
        }
        return matches.value(0, own);
    }

    void planLink(const requirements::LinkRecord& record) {
        const Link link{.ends = {.from = resolve(record.from), .to = resolve(record.to)}, .type = record.type};
        if (record.verdict == Verdict::Undecided || link.ends.from == link.ends.to) {
            ++summary.ignoredLinks;
            return;
        }
        const Subject subject = subjectOf(link.ends);
        const std::size_t place = m_decisionOf.value(subject, decisions.size());
        Judgement judgement =
            place < decisions.size() ? decisions[place].judgement : m_state.history->judgementOn(subject);
        LinkDetail detail = linkDetailOf(subject, judgement);
        const bool sameVerdict = judgement.verdict == record.verdict;
        if (sameVerdict && std::ranges::any_of(detail.links, [&](const Link& known) { return says(known, link); })) {
            ++summary.knownLinks;
            return;
        }
        // A rejection of one type says nothing against a link of another that the pair has.
        const bool besideThePoint =
            judgement.verdict == Verdict::Accepted && record.verdict == Verdict::Rejected &&
            !std::ranges::any_of(detail.links, [&](const Link& known) { return says(known, link); });
        if (isTheAnalysts(judgement) || besideThePoint) {
            ++(besideThePoint ? summary.ignoredLinks : summary.overruledLinks);
            return;
        }

        if (!sameVerdict) {
            detail = {.score = record.score};
            judgement.verdict = record.verdict;
            judgement.fingerprint = fingerprint(link.ends);
        }
        detail.links << link;
        judgement.detail = toDetail(detail);
        judgement.note = judgement.note.isEmpty() ? record.note : judgement.note;
        judgement.importedFrom = m_import.fileName;
        m_decisionOf.insert(subject, place);
        decisions.resize(std::max(decisions.size(), place + 1));
        decisions[place] = {
            .subject = subject, .judgement = judgement, .author = record.author, .time = record.decidedAt.value_or(0)};
        ++summary.newLinks;
        summary.danglingLinks += itemAt(link.ends.from) && itemAt(link.ends.to) ? 0 : 1;
    }

    /// Trackers list a duplicate link from both its ends.
    static bool says(const Link& known, const Link& link) {
        return known == link || (known.type.mergesClusters() && link.type.mergesClusters());
    }

    /// A verdict, or the clearing of one, has a fingerprint; a mere note or an undone import has none.
    static bool isTheAnalysts(const Judgement& judgement) {
        return judgement.importedFrom.isEmpty() && !judgement.fingerprint.isEmpty();
    }

    const ProjectState& m_state;
    const Import& m_import;
    QStringList m_sources;
    QSet<QString> m_incomingIds;
    QHash<requirements::ItemKey, std::size_t> m_rowOf;
    QHash<Subject, std::size_t> m_decisionOf;
};

bool sameWording(const requirements::Item& first, const requirements::Item& second) {
    return (!first.name.isEmpty() && first.name == second.name) || (!first.text.isEmpty() && first.text == second.text);
}

} // namespace

std::optional<QString> sourceOf(const ItemStore& store, std::span<const requirements::Item> items) {
    std::optional<QString> best;
    qsizetype bestAgreeing = 0;
    for (const QString& source : store.sources()) {
        qsizetype shared = 0;
        qsizetype agreeing = 0;
        for (const requirements::Item& item : items) {
            if (const StoredItem* old = store.find({.source = source, .id = item.key.id})) {
                ++shared;
                agreeing += sameWording(old->item, item) ? 1 : 0;
            }
        }
        if (agreeing * 2 >= shared && agreeing > bestAgreeing) {
            best = source;
            bestAgreeing = agreeing;
        }
    }
    return best;
}

QString unusedSource(const QStringList& taken, const QString& name) {
    QString unused = name;
    for (int number = 2; taken.contains(unused, Qt::CaseInsensitive); ++number) {
        unused = QStringLiteral("%1-%2").arg(name, QString::number(number));
    }
    return unused;
}

ImportSummary summarize(const ProjectState& state, const Import& import, const Progress& progress) {
    return ImportPlan(state, import, progress).summary;
}

Edit importContents(std::shared_ptr<const Import> import) {
    return {[import = std::move(import)](Draft& draft) {
        ImportPlan plan(draft.state, *import, draft.progress);
        return inSequence({putItems(std::move(plan.rows)), recordDecisions(std::move(plan.decisions))}).apply(draft);
    }};
}

} // namespace lw::project

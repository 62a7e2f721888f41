#include "views/similarity/candidate_list.h"

#include "core/analyses/requirements/coverage/trace_candidates.h"
#include "views/widgets/table/filter_field.h"

#include <QShortcut>

namespace lw::views {
namespace {

/// The first item of every pair is the selected requirement, so only the second is shown.
class CandidateRows : public analyses::PairRows {
public:
    CandidateRows(std::shared_ptr<const Listing> listing, const analyses::SharedReview& review)
        : PairRows(std::move(listing), review), m_decided(review) {}

    QList<lists::Column> columns() const override {
        QList<lists::Column> all = PairRows::columns();
        for (lists::Column& column : all) {
            column.isOptional = !QStringList{"verdict", "score", "second", "second_title"}.contains(column.key);
            column.counterpart.clear();
            if (column.key.startsWith(u"second")) {
                column.title = column.key == u"second" ? Tr::tr("Item") : Tr::tr("Links and best candidates");
            }
        }
        return all;
    }

    lists::Remark remark(qsizetype row) const override {
        lists::Remark remark = PairRows::remark(row);
        if (const auto* decision = m_decided->on(endsAt(row));
            decision && analyses::isDisputed(decision->entry->judgement)) {
            remark.tag = analyses::verdictLabel(decision->entry->judgement);
        } else if (listing().items->isRemoved(at(row).to)) {
            remark.tag = Tr::tr("removed");
        }
        return remark;
    }

private:
    analyses::SharedReview m_decided;
};

} // namespace

CandidateList::CandidateList(RequirementsAnalysis& analysis)
    : ResultTable(analysis.workspace().jobs(), Tr::tr("Candidates")), m_analysis(analysis), m_query(new QLineEdit),
      m_listingJob(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    m_query->setObjectName("candidateQuery");
    m_query->setAccessibleName(Tr::tr("Find another candidate by its id or words"));
    m_query->setPlaceholderText(m_query->accessibleName());
    m_query->setClearButtonEnabled(true);
    // A filter could only narrow a dozen rows, where this field searches the whole of the other set.
    addControl(m_query);
    filterField().hide();
    filterField().setFocusProxy(m_query);
    auto* escape = new QShortcut(Qt::Key_Escape, m_query);
    escape->setContext(Qt::WidgetShortcut);
    connect(escape, &QShortcut::activated, this, [this] {
        m_query->clear();
        setFocus();
    });
    connect(m_query, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    connect(m_query, &QLineEdit::textChanged, this, [this] { relist(false); });
    connect(&analysis, &RequirementsAnalysis::runChanged, this, [this] { relist(m_listing != nullptr); });
}

void CandidateList::present(analyses::SharedCoverage coverage, std::optional<requirements::ItemIndex> item) {
    const bool isSame = m_coverage && coverage && m_coverage->sets() == coverage->sets() && m_item == item;
    const bool isDecided = std::exchange(m_coverage, std::move(coverage)) != m_coverage;
    m_item = item;
    if (!isSame) {
        m_wanted.reset();
        m_query->clear();
        relist(false);
    } else if (isDecided) {
        if (m_listing) {
            refreshRows(makeRows());
        }
        // A merge or an undo may have brought a link that is not listed yet.
        const auto isListed = [this](const analyses::Coverage::Trace& trace) {
            return m_listing && std::ranges::count(m_listing->pairs, trace.other, &requirements::Pair::to) > 0;
        };
        if (item && !std::ranges::all_of(m_coverage->tracesOf(*item), isListed)) {
            relist(m_listing != nullptr);
        }
    }
}

void CandidateList::reveal(requirements::ItemIndex other) {
    if (m_item && (!m_listing || !select(identityOf(analyses::endsOf(m_coverage->items(), {*m_item, other}))))) {
        m_wanted = other;
        relist(false);
    }
}

void CandidateList::relist(bool keepsRows) {
    m_listingJob.cancel();
    if (!keepsRows) {
        // Until the new rows are there, no key may decide on one of the old.
        m_listing.reset();
        releaseSelection();
    }
    if (!m_coverage || !m_item) {
        setEmptyText(Tr::tr("Select a requirement to see its links and candidates."));
        setRows(nullptr);
        return;
    }
    m_listingJob.start(
        {},
        [coverage = m_coverage, run = m_analysis.run(),
         search = analyses::CandidateSearch{*m_item, m_query->text().trimmed(), m_wanted}](const Progress& progress) {
            return listCandidates(*coverage, run.get(), search, progress);
        },
        [this, keepsRows](analyses::PairRows::Listing listing) { showListing(std::move(listing), keepsRows); });
}

void CandidateList::showListing(analyses::PairRows::Listing listing, bool keepsRows) {
    const std::optional<qsizetype> current = currentRow();
    if (keepsRows && m_listing && current && *current < std::ssize(m_listing->pairs)) {
        const RowOrder selected = selectedRows();
        std::vector<requirements::Pair> kept = m_listing->pairs;
        kept.resize(std::min<std::size_t>(std::ranges::max(selected) + 1, kept.size()));
        for (requirements::Pair& pair : kept) {
            // The row keeps its place, but shows the score that the pane explains.
            if (const auto fresh = std::ranges::find(listing.pairs, pair.to, &requirements::Pair::to);
                fresh != listing.pairs.end()) {
                pair = *fresh;
                listing.pairs.erase(fresh);
            }
        }
        listing.pairs.insert(listing.pairs.begin(), kept.begin(), kept.end());
        listing.unasked.unite(m_listing->unasked);
    } else {
        clearSelection();
    }
    m_listing = std::make_shared<const analyses::PairRows::Listing>(std::move(listing));
    const bool hasRun = m_analysis.run() && m_analysis.run()->items() == m_listing->items;
    setEmptyText(hasRun
                     ? Tr::tr("No item of the other set shares a word with it. Find one by its id or by other words.")
                     : Tr::tr("The candidates have not been found yet."));
    const auto wanted = std::exchange(m_wanted, {});
    setRows(makeRows(), wanted && m_item
                            ? std::optional(identityOf(analyses::endsOf(*m_listing->items, {*m_item, *wanted})))
                            : std::nullopt);
}

SharedRows CandidateList::makeRows() const {
    return std::make_shared<CandidateRows>(m_listing, m_coverage->review());
}

} // namespace lw::views

#pragma once

#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/record_labels.h"
#include "views/widgets/count_bar.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// What the last edit did to a finding. These are also the tab's own counts, in their order.
enum class FindingChange : quint8 { Added, Removed };

struct FindingFilter {
    Stage stage = Stage::All;
    std::optional<FindingChange> change;
    /// Empty for all.
    QString rule;
    bool hidesMomentary = false;
};

/// The inconsistencies that pass a filter: first what the last edit added and removed, then the rest, by rule.
struct FindingListing {

    struct Entry {
        const analyses::NamedFinding* inconsistency = nullptr;
        std::optional<FindingChange> change;
    };

    analyses::SharedRulesRun run;
    std::vector<Entry> entries;

    analyses::RecordLabels labels;

    const analyses::SharedCheck& checkOf(const Entry& entry) const {
        return entry.change == FindingChange::Removed ? run->before : run->now;
    }
};
using SharedFindingListing = std::shared_ptr<const FindingListing>;

SharedFindingListing listFindings(const analyses::SharedRulesRun& run, const FindingFilter& filter,
                                  const store::SharedHistory& history, const Progress& progress);

struct FindingCounts {
    ReviewCounts review;
    qint64 added = 0;
    qint64 removed = 0;
};

/// How many each of the headline counts would list, given the rest of the filter.
FindingCounts countFindings(const analyses::RulesRun& run, const FindingFilter& filter,
                            const store::SharedHistory& history, const Progress& progress);

class InconsistencyRows : public Rows {
public:
    InconsistencyRows(SharedFindingListing listing, const store::SharedHistory& history);

    const SharedFindingListing& listing() const { return m_listing; }
    const FindingListing::Entry& entry(qsizetype row) const { return m_listing->entries[std::size_t(row)]; }

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_listing->entries); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return identityOf(entry(row).inconsistency->subject); }
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    /// A word may also be in any field of the records, and field:word in one of them.
    Test testFor(const FilterTerm& term, const Progress& progress) const override;

    static quint64 identityOf(const store::Subject& subject) { return qHash(subject); }

private:
    bool isTimed() const;

    SharedFindingListing m_listing;
    analyses::FindingVerdicts m_verdicts;
};

/// How long it held: "momentary", "12.5 s", "still holds".
QString durationOf(const rules::Finding& finding);

} // namespace lw::views

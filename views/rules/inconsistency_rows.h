#pragma once

#include "core/analyses/rules/record_labels.h"
#include "core/analyses/rules/rules_run.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// The headline counts, in their order.
enum class Findings : quint8 { All, ToReview, Confirmed, Dismissed, AnotherLook, Added, Removed };
constexpr std::size_t findingsKinds = 7;

struct FindingFilter {
    Findings kind = Findings::All;
    /// Empty for all.
    QString rule;
    bool hidesMomentary = false;
};

/// The inconsistencies that pass a filter: first what the last edit added and removed, then the rest, by rule.
struct FindingListing {
    enum class Change : quint8 { None, Added, Removed };
    struct Entry {
        const analyses::Inconsistency* inconsistency = nullptr;
        Change change = Change::None;
    };

    analyses::SharedRulesRun run;
    std::vector<Entry> entries;
    /// By rule, of the run's own check.
    QHash<QString, QString> fingerprints;
    analyses::RecordLabels labels;

    const analyses::SharedCheck& checkOf(const Entry& entry) const {
        return entry.change == Change::Removed ? run->before : run->now;
    }
    Mark markOf(const analyses::Inconsistency& inconsistency, const store::History& history) const;
};
using SharedFindingListing = std::shared_ptr<const FindingListing>;

SharedFindingListing listFindings(const analyses::SharedRulesRun& run, const FindingFilter& filter,
                                  const store::History& history, const Progress& progress);
/// How many each kind would list, given the rest of the filter.
std::array<qint64, findingsKinds> countFindings(const FindingListing& listing, const FindingFilter& filter,
                                                const store::History& history, const Progress& progress);

class InconsistencyRows : public Rows {
public:
    InconsistencyRows(SharedFindingListing listing, store::SharedHistory history);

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
    store::SharedHistory m_history;
};

/// How long it held: "momentary", "12.5 s", "still holds".
QString durationOf(const rules::Finding& finding);

} // namespace lw::views

#pragma once

#include "core/analyses/rules/finding_verdicts.h"
#include "core/analyses/rules/record_labels.h"
#include "core/base/tr.h"

namespace lw::analyses {

/// What the last edit of the rules did to a finding.
enum class FindingChange : quint8 { Added, Removed };

/// Some of a run's findings, in the order in which they are listed.
struct FindingListing {
    struct Entry {
        const NamedFinding* named = nullptr;
        std::optional<FindingChange> change;
    };

    SharedRulesRun run;
    std::vector<Entry> entries;
    RecordLabels labels;
    /// These two choose the columns. finishListing() works them out once, because that takes a walk through all
    /// entries.
    FieldNames shownFields;
    bool hasRemarks = false;

    const SharedCheck& checkOf(const Entry& entry) const {
        return entry.change == FindingChange::Removed ? run->before : run->now;
    }
};

using SharedFindingListing = std::shared_ptr<const FindingListing>;

SharedFindingListing finishListing(FindingListing listing);
/// Returns all the findings of the check, in the order of their rules.
SharedFindingListing listingOf(const SharedCheck& check);

/// Findings with their verdicts. Each field of the records is a column. Those that the listed rules read are shown at
/// first, or, if they are too many, a summary of the records.
class FindingRows : public Rows {
public:
    FindingRows(SharedFindingListing listing, const SharedHistory& history);

    const SharedFindingListing& listing() const { return m_listing; }
    const FindingListing::Entry& entry(qsizetype row) const { return m_listing->entries[std::size_t(row)]; }
    const rules::Finding& finding(qsizetype row) const { return *entry(row).named->finding; }
    /// Returns the mute that dismisses the row's finding, or null.
    const Mute* mute(qsizetype row) const { return m_verdicts.muteOn(*entry(row).named, entry(row).named->subject); }
    /// Returns the field of the records that the column shows, or nothing for one of the list's own columns.
    QString fieldOf(int column) const;
    static quint64 identityOf(const Subject& subject) { return qHash(subject); }

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_listing->entries); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {finding|findings}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return identityOf(entry(row).named->subject); }
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    QString nameOf(Mark mark) const override;
    /// A finding has the values of all its records.
    Reader reader(int column) const override;
    /// A word is sought in the rule's id, the time, the note and every field of the records.
    Reader wordReader() const override;
    QString noteOnParts() const override;

private:
    const std::vector<rules::Finding::Bound>& recordsOf(qsizetype row) const;
    Reader fieldReader(std::string name) const;
    Reader durationReader() const;

    SharedFindingListing m_listing;
    FindingVerdicts m_verdicts;
};

/// Returns the check's result with only the findings that pass the filter.
rules::Result findingsWhere(const Where& where, const SharedCheck& check, const SharedHistory& history,
                            const Progress& progress);

} // namespace lw::analyses

#include "views/rf2/finding_rows.h"

#include "core/engines/rf2/validation.h"

namespace lw::views {

QString severityText(const analyses::ReleaseRun& run, const rf2::Finding& finding) {
    if (!finding.isError) {
        return Tr::tr("Warning");
    }
    return run.review.waiverOf(*run.diff, finding).isEmpty() ? Tr::tr("Error") : Tr::tr("Waived");
}

FindingRows::FindingRows(analyses::SharedReleaseRun run, std::optional<rf2::Check> check) : m_run(std::move(run)) {
    const std::vector<rf2::Finding>& all = *m_run->findings;
    const auto firstWarning = std::ranges::partition_point(all, &rf2::Finding::isError);
    m_errors = {all.begin(), firstWarning};
    m_warnings = {firstWarning, all.end()};
    if (check) {
        m_errors = std::ranges::equal_range(m_errors, *check, {}, &rf2::Finding::check);
        m_warnings = std::ranges::equal_range(m_warnings, *check, {}, &rf2::Finding::check);
    }
}

const rf2::Finding& FindingRows::at(qsizetype row) const {
    const auto place = std::size_t(row);
    return place < m_errors.size() ? m_errors[place] : m_warnings[place - m_errors.size()];
}

QList<Column> FindingRows::columns() const {
    return {
        {Tr::tr("Verdict"), Column::Kind::Mark},
        {Tr::tr("Severity"), Column::Kind::Short, Tr::tr("An error blocks writing until it is corrected or waived.")},
        {Tr::tr("Check"), Column::Kind::Short},
        {Tr::tr("Finding"), Column::Kind::Long}};
}

QVariant FindingRows::cell(qsizetype row, int column) const {
    switch (column) {
    case 0:
        return markLabel(mark(row));
    case 1:
        return severityText(*m_run, at(row));
    case 2:
        return nameOf(at(row).check).label;
    default:
        return describe(*m_run->diff, at(row));
    }
}

quint64 FindingRows::identity(qsizetype row) const {
    const rf2::Finding& finding = at(row);
    return qHashMulti(0, int(finding.check), quint64(finding.source), quint64(finding.about), finding.previous,
                      finding.current);
}

Remark FindingRows::remark(qsizetype row) const {
    return {.note = m_run->review.waiverOf(*m_run->diff, at(row))};
}

Mark FindingRows::mark(qsizetype row) const {
    if (!at(row).isError) {
        return Mark::None;
    }
    return m_run->review.waiverOf(*m_run->diff, at(row)).isEmpty() ? Mark::Open : Mark::Accepted;
}

} // namespace lw::views

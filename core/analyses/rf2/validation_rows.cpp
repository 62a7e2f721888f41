#include "core/analyses/rf2/validation_rows.h"

#include "core/analyses/rf2/concept_rows.h"
#include "core/engines/rf2/validation.h"

namespace lw::analyses {

QString severityText(const ReleaseRun& run, const rf2::Finding& finding) {
    if (!finding.isError) {
        return Tr::tr("Warning");
    }
    return run.review.waiverOf(*run.diff, finding).isEmpty() ? Tr::tr("Error") : Tr::tr("Waived");
}

ValidationRows::ValidationRows(SharedReleaseRun run, std::optional<rf2::Check> check) : m_run(std::move(run)) {
    const std::vector<rf2::Finding>& all = *m_run->findings;
    const auto firstWarning = std::ranges::partition_point(all, &rf2::Finding::isError);
    m_errors = {all.begin(), firstWarning};
    m_warnings = {firstWarning, all.end()};
    if (check) {
        m_errors = std::ranges::equal_range(m_errors, *check, {}, &rf2::Finding::check);
        m_warnings = std::ranges::equal_range(m_warnings, *check, {}, &rf2::Finding::check);
    }
}

const rf2::Finding& ValidationRows::at(qsizetype row) const {
    const auto place = std::size_t(row);
    return place < m_errors.size() ? m_errors[place] : m_warnings[place - m_errors.size()];
}

QList<lists::Column> ValidationRows::columns() const {
    using enum lists::Column::Kind;
    const auto checks =
        mapped(rf2::checkNames(), [](const rf2::CheckName& name) { return Parameter::Choice{name.key, name.label}; });
    return {lists::verdictColumn(),
            {"severity",
             Tr::tr("Severity"),
             Short,
             Tr::tr("An error blocks writing the release until it is corrected or waived."),
             false,
             {{"error", Tr::tr("Error")}, {"waived", Tr::tr("Waived")}, {"warning", Tr::tr("Warning")}}},
            {"check", Tr::tr("Check"), Short, {}, false, checks},
            {"finding", Tr::tr("Finding"), Long},
            {"concept", Tr::tr("Concept"), Short, {}, true},
            lists::noteColumn()};
}

QVariant ValidationRows::cell(qsizetype row, int column) const {
    switch (column) {
    case 0:
        return markLabel(mark(row));
    case 1:
        return severityText(*m_run, at(row));
    case 2:
        return rf2::nameOf(at(row).check).label;
    case 3:
        return describe(*m_run->diff, at(row));
    case 4:
        return toText(at(row).source);
    default:
        return remark(row).note;
    }
}

quint64 ValidationRows::identity(qsizetype row) const {
    const rf2::Finding& finding = at(row);
    return qHashMulti(0, int(finding.check), quint64(finding.source), quint64(finding.about), finding.previous,
                      finding.current, finding.file);
}

Remark ValidationRows::remark(qsizetype row) const {
    return {.note = m_run->review.waiverOf(*m_run->diff, at(row))};
}

Rows::Test ValidationRows::below(const QString& id, bool includesItself) const {
    return [this, isBelow = conceptsBelow(*m_run->diff, id, includesItself)](qsizetype row) {
        return isBelow(at(row).source);
    };
}

Mark ValidationRows::mark(qsizetype row) const {
    if (!at(row).isError) {
        return Mark::None;
    }
    return m_run->review.waiverOf(*m_run->diff, at(row)).isEmpty() ? Mark::Open : Mark::Accepted;
}

} // namespace lw::analyses

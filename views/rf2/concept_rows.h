#pragma once

#include "core/analyses/rf2/release_run.h"
#include "views/widgets/count_bar.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// The tab's own counts, in their order.
enum class ReleaseList : quint8 { Overridden, Findings, All };

/// What the bars narrow it to: concepts with a row that meets all that is set, or the findings of a check.
struct Facets {
    std::optional<rf2::Change> change;
    std::optional<rf2::Step> step;
    std::optional<rf2::Sctid> module;
    std::optional<rf2::Check> check;
};

/// Concepts, with their changes and the verdicts on them.
class ConceptRows : public Rows {
public:
    using Sources = std::shared_ptr<const std::vector<rf2::Sctid>>;

    ConceptRows(analyses::SharedReleaseRun run, Sources sources)
        : m_run(std::move(run)), m_sources(std::move(sources)) {}

    /// A concept that is only renumbered is listed if the facets ask for that, or the list is of all.
    static Sources select(const analyses::ReleaseRun& run, Stage stage, std::optional<ReleaseList> list,
                          const Facets& facets, const Progress& progress);

    rf2::Sctid at(qsizetype row) const { return (*m_sources)[std::size_t(row)]; }

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(*m_sources); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return quint64(at(row)); }
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    /// A bare word is sought in the id, term and note, and a whole id also among the concept's relationships.
    Test testFor(const FilterTerm& term, const Progress& progress) const override;

private:
    analyses::SharedReleaseRun m_run;
    Sources m_sources;
};

Mark markOfConcept(const analyses::ReleaseRun& run, rf2::Sctid source);
/// "2 new, 1 inactivated".
QString changesText(const rf2::Diff& diff, rf2::Sctid source);
/// The term, or else the id or value.
QString shortName(const rf2::Diff& diff, rf2::Sctid id);

} // namespace lw::views

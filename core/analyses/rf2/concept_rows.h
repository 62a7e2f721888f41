#pragma once

#include "core/analyses/rf2/release_run.h"
#include "core/base/tr.h"
#include "core/lists/subtrees.h"

namespace lw::analyses {

/// Concepts, with their changes and the verdicts on them.
class ConceptRows : public Rows, public lists::Subtrees {
public:
    using Sources = std::shared_ptr<const std::vector<rf2::Sctid>>;

    ConceptRows(SharedReleaseRun run, Sources sources) : m_run(std::move(run)), m_sources(std::move(sources)) {}

    const SharedReleaseRun& run() const { return m_run; }
    rf2::Sctid at(qsizetype row) const { return (*m_sources)[std::size_t(row)]; }

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(*m_sources); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {concept|concepts}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return quint64(at(row)); }
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    /// In the columns of relationships, a concept has the values of all its changed ones.
    Reader reader(int column) const override;
    /// A word is sought in the id, the term, the changes and the note.
    Reader wordReader() const override;
    QString noteOnParts() const override;
    /// A whole id also finds the concepts that have it in a relationship.
    Test alsoFinds(const QString& word) const override;
    Test below(const QString& id, bool includesItself) const override;

private:
    SharedReleaseRun m_run;
    Sources m_sources;
};

/// Returns a test for the concepts of the change report that pass the filter. It is empty if there is no filter.
std::function<bool(const rf2::ConceptDiff&)> conceptsWhere(const Where& where, const ReleaseRun& run,
                                                           const Progress& progress);

/// Returns a test for the concepts that are below this one in either release. Throws Error if it is unknown.
std::function<bool(rf2::Sctid)> conceptsBelow(const rf2::Diff& diff, const QString& id, bool includesItself);

Mark markOfConcept(const ReleaseRun& run, rf2::Sctid source);
/// Returns a change's name as it reads within a sentence.
QString changeTag(rf2::Change change);
/// Returns a text on a concept's relationships, such as "2 new, 1 inactivated".
QString changesText(const rf2::Diff& diff, rf2::Sctid source);
/// Returns a text on the concept as a whole, such as "Renamed, Lost a parent". It may be empty.
QString conceptChangesText(const rf2::Diff& diff, rf2::Sctid source);
/// Returns the term, or else the id or value.
QString shortName(const rf2::Diff& diff, rf2::Sctid id);

} // namespace lw::analyses

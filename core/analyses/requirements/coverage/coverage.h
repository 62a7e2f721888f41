#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/requirements/review/review.h"
#include "core/analyses/requirements/search/traced_sets.h"
#include "core/base/grouped.h"

namespace lw::analyses {

enum class CoverageState : quint8 { Covered, Suspect, Gap, Excused };
constexpr std::array coverageStates{CoverageState::Covered, CoverageState::Suspect, CoverageState::Gap,
                                    CoverageState::Excused};

/// Returns the word that files, filters and rules have for the state in every language.
QString keyOf(CoverageState state);
/// An item of the second set that has no link is called an orphan.
QString labelOf(CoverageState state, Level level = Level::High);
/// Returns a sentence that explains the state.
QString meaningOf(CoverageState state);

/// Says of each item of two sets whether the other set covers it. This is the one definition, which the window, the
/// answer, the exports, the report and the rules all use. It is immutable.
///
/// A requirement is suspect if any link of a covering type to the other set is suspect. Otherwise it is covered if it
/// has such a link to an item that is still there. Otherwise it is excused if it has an excuse, or suspect if it has
/// changed since it was excused. All others are gaps.
class Coverage {
public:
    /// Holds a pair that has a link of a covering type, as one of its items sees it.
    struct Trace {
        const LinkDecision* decision = nullptr;
        requirements::ItemIndex other{};
        /// It is a gap if the other item was removed upstream and the analyst has acknowledged that.
        CoverageState state = CoverageState::Covered;
    };

    /// The review must be of the sets' items.
    Coverage(SharedSets sets, SharedReview review);

    const SharedSets& sets() const { return m_sets; }
    const SharedReview& review() const { return m_review; }
    const requirements::ItemSet& items() const { return *m_review->items(); }

    /// The item must be a member of either set.
    CoverageState stateOf(requirements::ItemIndex item) const { return m_states[position(item)]; }
    qint64 count(Level level, CoverageState state) const {
        return m_counts.at(std::size_t(level)).at(std::size_t(state));
    }
    std::vector<requirements::ItemIndex> membersIn(Level level, CoverageState state) const;
    std::span<const Trace> tracesOf(requirements::ItemIndex item) const { return m_traces[position(item)]; }
    /// Returns those of the pair's links that are of a covering type.
    QList<Link> linksOf(const Trace& trace) const;
    /// Returns the labels of the items whose links to this one are in the state.
    QStringList linkedTo(requirements::ItemIndex item, CoverageState state) const;
    /// Returns the item's excuse, which may be suspect or no longer needed, or null.
    const LinkDecision* excuseOf(requirements::ItemIndex item) const { return m_excuses.value(quint32(item)); }
    /// Returns a sentence for each doubt on a link or an excuse. None quotes a value that the analyst has edited out,
    /// since these go into reports.
    QStringList doubtsOn(const LinkDecision& decision) const;
    /// Returns why the item is suspect, or the reason for which it is excused, or what became of its links.
    QStringList reasonsFor(requirements::ItemIndex item) const;
    /// Returns those of the reasons that name the disputed links, and the rejected ones of a gap.
    QStringList denialsOf(requirements::ItemIndex item) const;
    /// Returns the pairs between the sets that a merge left disputed.
    const std::vector<const LinkDecision*>& disputes() const { return m_disputes; }

    Answer answer() const;

private:
    bool covers(const LinkDecision& decision);
    bool isCovering(const requirements::LinkType& type);
    void findTraces();

    void findExcuses();
    CoverageState findState(requirements::ItemIndex item) const;
    QString warningOnOtherLinks() const;

    SharedSets m_sets;
    SharedReview m_review;
    QHash<QString, bool> m_coveringTypes;
    Grouped<Trace> m_traces;
    /// These pairs between the sets have links, but of no covering type.
    std::vector<const LinkDecision*> m_otherLinks;
    std::vector<const LinkDecision*> m_disputes;
    /// These pairs between the sets were rejected, or are disputed. Each is here under both its items.
    QMultiHash<quint32, const LinkDecision*> m_denied;
    QHash<quint32, const LinkDecision*> m_excuses;
    qint64 m_excusesElsewhere = 0;
    std::vector<CoverageState> m_states;
    std::array<std::array<qint64, coverageStates.size()>, 2> m_counts{};
};

using SharedCoverage = std::shared_ptr<const Coverage>;

/// Returns the exports of the coverage of these sets. Without sets, none of them has anything to write.
QList<Export> coverageExports(const SharedSets& sets, const SharedReview& review, const QString& projectPath);
/// Writes the links and their reviewers for an auditor, as a workbook or else as its first sheet.
void writeTraceMatrix(const QString& path, const Coverage& coverage, const QString& projectPath,
                      const Progress& progress);

/// Returns the section with which a report opens.
document::Section coverageSection(const Coverage& coverage, const Brief& brief);
QList<Block> orphanBlocks(const Coverage& coverage, const Brief& brief);
/// These return a report's blocks on what the last updates changed, and on the files that were imported. An old value
/// may be a secret that was deleted upstream, so it is quoted only for the audit of traced sets.
QList<Block> changeBlocks(const Brief& brief, bool isTracing);
QList<Block> fileBlocks(const Brief& brief);

} // namespace lw::analyses

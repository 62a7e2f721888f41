#pragma once

#include "core/analyses/rf2/release_run.h"
#include "core/engines/rf2/hierarchy_diff.h"
#include "views/jobs/job_slot.h"

#include <QTreeWidget>

namespace lw::views {

/// Shows where in the hierarchy the changes lie: each branch with the number of affected concepts in it, the largest
/// first. A concept that moves counts in its old place and in its new one. Branches are filled when they are opened.
class ChangeTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ChangeTree(Jobs& jobs);

    /// Counts in the background, unless the run affects the same concepts as the last one. The run may be null.
    void present(const analyses::SharedReleaseRun& run);
    /// Selects no branch unless the list's filter names it.
    void followFilter(const QString& filter);

signals:
    /// Is emitted when the tree has other branches, or none.
    void filled();
    /// Asks for the list's filter to be this one, which names the chosen subtree or has let go of it.
    void filterWanted(const QString& filter);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The counts are by Node, and the roots are those with a count.
    struct Branches {
        std::vector<quint32> counts;
        std::vector<rf2::Node> roots;
    };

    static Branches branchesOf(const rf2::Diff& diff, const Progress& progress);
    void fill(analyses::SharedReleaseRun run, Branches branches);
    void addBranches(QTreeWidgetItem& parent, std::vector<rf2::Node> nodes);
    void open(QTreeWidgetItem* branch);
    void toggle(QTreeWidgetItem* branch);
    QString termOf(const QTreeWidgetItem& branch) const;

    analyses::SharedReleaseRun m_run;
    std::vector<quint32> m_counts;
    QString m_filter;
    JobSlot m_counting;
};

} // namespace lw::views

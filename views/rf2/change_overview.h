#pragma once

#include "views/rf2/concept_listing.h"
#include "views/widgets/export_choice.h"

namespace lw::views {

class BarList;
class ChangeTree;
class Jobs;

/// The tab's picture: the tree of where the changes lie, changed rows by kind and by module, concepts by kind of
/// change, and findings by check. Each branch and bar filters.
class ChangeOverview : public QWidget {
    Q_OBJECT

public:
    explicit ChangeOverview(Jobs& jobs);

    ChangeTree& tree() const { return *m_tree; }
    /// The diff may be null. A chart without bars takes no room.
    void present(const rf2::Diff* diff, const ChangeCounts& counts);
    Facets facets() const;
    /// Emits nothing.
    void clearFacets();
    ExportChoice exportChoice();

signals:
    void changesChosen();
    void checkChosen();

private:
    void hideEmptyCharts();

    ChangeTree* m_tree;
    BarList* m_kinds;
    BarList* m_concepts;
    BarList* m_modules;
    BarList* m_checks;
    /// The modules and the findings, which are few, share a column.
    QWidget* m_lastColumn = nullptr;
};

} // namespace lw::views

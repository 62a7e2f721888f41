#pragma once

#include "views/rf2/concept_listing.h"
#include "views/widgets/export_choice.h"

namespace lw::views {

class BarList;

/// The tab's picture: changed rows by kind, by matching step and by module, and findings by check. Each bar filters.
class ChangeOverview : public QWidget {
    Q_OBJECT

public:
    ChangeOverview();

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
    BarList* m_kinds;
    BarList* m_steps;
    BarList* m_modules;
    BarList* m_checks;
};

} // namespace lw::views

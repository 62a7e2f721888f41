#include "app/gui/workbench.h"

#include "views/clusters/clusters_tab.h"
#include "views/shell/preferences.h"
#include "views/similarity/similarity_tab.h"

namespace lw::app {

void applyPreferredLook() {
    views::applyStyle();
    views::applyTheme(views::preferredTheme());
}

Workbench::Workbench()
    : requirements(workspace),
      window(workspace, {new views::SimilarityTab(requirements), new views::ClustersTab(requirements)}) {}

} // namespace lw::app

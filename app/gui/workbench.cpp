#include "app/gui/workbench.h"

#include "views/clusters/clusters_tab.h"
#include "views/handover/handover.h"
#include "views/rf2/release_tab.h"
#include "views/rules/rules_tab.h"
#include "views/shell/preferences.h"
#include "views/shell/window/leaving_guard.h"
#include "views/similarity/similarity_tab.h"
#include "views/trace/trace_tab.h"
#include "views/widgets/flat_style.h"

namespace lw::app {

void applyPreferredLook() {
    views::applyStyle();
    views::applyTheme(views::preferredTheme());
}

Workbench::Workbench()
    : requirements(workspace), release(workspace), rules(workspace), trace(workspace),
      window(workspace, {new views::SimilarityTab(requirements), new views::ClustersTab(requirements),
                         new views::ReleaseTab(release), new views::RulesTab(rules), new views::TraceTab(trace)}) {
    views::addHandover(window, workspace);
    QObject::connect(&rules.editing(), &views::TypedTexts::unsavedChanged, window.findChild<views::LeavingGuard*>(),
                     &views::LeavingGuard::setHasUnsaved);
    // Rules check what the other analyses have, and lead back to it.
    views::OwnRecords& own = rules.ownRecords();
    own.follow(analyses::RecordSource::Release, release);
    own.follow(analyses::RecordSource::Trace, trace);
    const auto passRelease = [&own] { emit own.changed(analyses::RecordSource::Release); };
    QObject::connect(&release, &views::ReleaseAnalysis::runChanged, &own, passRelease);
    QObject::connect(&release, &views::ReleaseAnalysis::reviewChanged, &own, passRelease);
    QObject::connect(&trace, &views::TraceAnalysis::labellingChanged, &own,
                     [&own] { emit own.changed(analyses::RecordSource::Trace); });
    QObject::connect(window.findChild<views::RulesTab*>(), &views::RulesTab::itemWanted, &window,
                     &views::MainWindow::showIn);
}

} // namespace lw::app

#include "views/clusters/cluster_actions.h"

#include "core/analyses/requirements/review/cluster_edits.h"
#include "core/analyses/requirements/review/keepers.h"
#include "views/widgets/parts.h"

namespace lw::views {

void offerMember(QMenu& menu, const requirements::ItemKey& key, OpenCluster& open, Workspace& workspace) {
    const analyses::Review& review = *workspace.review();
    const auto item = review.items()->find(key);
    if (!item || !open.holds(key) || review.clusters().joinedTo(*item).empty()) {
        return;
    }
    const auto offer = [&, label = review.items()->label(*item)](const QString& words,
                                                                 decltype(analyses::keepItem)* edit) {
        QAction* action = menu.addAction(words.arg(asMenuText(label)), &open,
                                         [&workspace, &open, key, edit, step = words.arg(label)] {
                                             if (edit == analyses::takeOutOfCluster) {
                                                 open.stayWithout(key);
                                             }
                                             workspace.perform(step, edit(key, workspace.review()));
                                         });
        action->setEnabled(workspace.isWritable());
        return action;
    };
    const analyses::Keepers keepers(review);
    const requirements::ClusterIndex cluster = review.clusters().clusterOf(*item);

    offer(Tr::tr("Keep %1"), analyses::keepItem)
        ->setDisabled(!workspace.isWritable() || (keepers.isChosen(*item) && keepers.of(cluster) == *item));

    offer(Tr::tr("Take %1 out of the Cluster"), analyses::takeOutOfCluster);
    menu.addSeparator();
}

} // namespace lw::views

#include "views/shell/welcome.h"

#include "core/analyses/registry/registry.h"
#include "views/shell/preferences.h"
#include "views/widgets/parts.h"

#include <QPainter>
#include <QPushButton>

namespace lw::views {
namespace {

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton(action->iconText());
    button->setObjectName(action->objectName());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

Welcome::Welcome(Workspace& workspace) {
    QLabel* sentence =
        plainLabel(Tr::tr("New here? The sample project fills all five tabs with invented data to try them on."));
    QHBoxLayout* row = rowOf({sentence, buttonFor(workspace.commands()[Command::SampleProject]),
                              buttonFor(workspace.commands()[Command::Manual])});
    row->setStretchFactor(sentence, 1);
    row->setContentsMargins(spacing::large, spacing::medium, spacing::medium, spacing::medium);
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();

    const auto follow = [this, &workspace] {
        setVisible(analyses::holdsNothing(workspace.state()) && !hasHadAProject());
    };
    connect(&workspace, &Workspace::opened, this, follow);
    connect(&workspace, &Workspace::changed, this, follow);
}

void Welcome::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), tint(palette().color(QPalette::Highlight), 0.15));
}

} // namespace lw::views

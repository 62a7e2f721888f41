#include "views/shell/window/name_question.h"

#include "core/analyses/registry/registry.h"
#include "views/shell/preferences.h"
#include "views/shell/workspace.h"
#include "views/widgets/parts.h"

#include <QLineEdit>

namespace lw::views {

NameQuestion::NameQuestion(Workspace& workspace) {
    QLabel* question = plainLabel(Tr::tr("Your name, for the record of your decisions:"));
    question->setWordWrap(false);
    auto* name = new QLineEdit(authorName());
    name->setObjectName("reviewerName");
    name->setAccessibleName(question->text());
    name->setFixedWidth(10 * fontMetrics().height());
    name->setFocusPolicy(Qt::ClickFocus);
    QToolButton* keep = iconButton("accept", Tr::tr("Use this name"));
    keep->setObjectName("keepName");
    setLayout(rowOf({question, name, keep}));
    QSizePolicy policy = sizePolicy();
    policy.setVerticalPolicy(QSizePolicy::Ignored);
    setSizePolicy(policy);
    hide();

    const auto answer = [this, name] {
        setAuthorName(name->text().trimmed());
        hide();
        emit answered();
    };
    connect(name, &QLineEdit::returnPressed, this, answer);
    connect(keep, &QToolButton::clicked, this, answer);
    // A name that was typed counts for the next decision, even if nobody confirms it.
    connect(name, &QLineEdit::textEdited, this, [](const QString& text) { setAuthorName(text.trimmed()); });
    const auto follow = [this, name, &workspace] {
        setVisible(workspace.isWritable() && !analyses::holdsNothing(workspace.state()) &&
                   (!hasChosenName() || name->hasFocus()));
    };
    connect(&workspace, &Workspace::opened, this, follow);
    connect(&workspace, &Workspace::changed, this, follow);
}

} // namespace lw::views

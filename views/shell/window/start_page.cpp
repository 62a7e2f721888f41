#include "views/shell/window/start_page.h"

#include "views/shell/preferences.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QDir>
#include <QPushButton>
#include <QScrollArea>

namespace lw::views {
namespace {

/// A button with an icon, a title and a sentence under it.
class CardButton : public QPushButton {
public:
    CardButton(const QString& iconName, const QString& title, const QString& detail) {
        setAccessibleName(title);
        setAccessibleDescription(detail);
        QToolButton* symbol = iconButton(iconName, title);
        symbol->setIconSize(QSize(3, 3) * spacing::medium);
        symbol->setFocusPolicy(Qt::NoFocus);
        QWidget* texts = widgetOf(columnOf({headingLabel(title), mutedLabel(detail)}));
        texts->layout()->setSpacing(0);
        QHBoxLayout* row = rowOf({symbol, texts});
        row->setStretch(1, 1);
        row->setSpacing(spacing::medium);
        row->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
        setLayout(row);
        for (QWidget* part : QWidgetList{symbol, texts}) {
            part->setAttribute(Qt::WA_TransparentForMouseEvents);
        }
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

QWidget* titledColumn(const QString& title, QLayout* cards) {
    cards->setSpacing(spacing::medium);
    QVBoxLayout* column = columnOf({headingLabel(title), widgetOf(cards), nullptr});
    column->setSpacing(spacing::medium);
    return widgetOf(column);
}

} // namespace

StartPage::StartPage(Workspace& workspace, const QList<Tab*>& tabs) : m_recent(widgetOf(columnOf({}))) {
    QVBoxLayout* jobs = columnOf({});
    for (Tab* tab : tabs) {
        const Tab::Description& about = tab->description();
        auto* card = new CardButton(about.name, about.job, about.purpose);
        connect(card, &QPushButton::clicked, this, [this, tab] { emit jobChosen(tab); });
        jobs->addWidget(card);
    }
    const auto cardFor = [&](Command command, const QString& iconName, const QString& title, const QString& detail) {
        QAction* action = workspace.commands()[command];
        auto* card = new CardButton(iconName, title, detail);
        card->setObjectName(action->objectName());
        connect(card, &QPushButton::clicked, action, &QAction::trigger);
        return card;
    };
    m_recent->layout()->setSpacing(spacing::medium);
    QVBoxLayout* projects = columnOf({m_recent,
                                      cardFor(Command::Open, "open", Tr::tr("Open a project"),
                                              Tr::tr("Go on with your own, or with a zip that a colleague sent.")),
                                      cardFor(Command::SampleProject, "run", Tr::tr("Try the sample project"),
                                              Tr::tr("It fills all five tabs with invented data.")),
                                      cardFor(Command::Manual, "info", Tr::tr("Read the manual"),
                                              Tr::tr("It explains every tab, file format and command."))});
    QHBoxLayout* columns =
        rowOf({titledColumn(Tr::tr("Start with your own files"), jobs), titledColumn(Tr::tr("Projects"), projects)});
    columns->setSpacing(2 * spacing::large);
    columns->setStretch(0, 3);
    columns->setStretch(1, 2);

    QVBoxLayout* column = columnOf({nullptr, headlineLabel(Tr::tr("What would you like to do?")),
                                    mutedLabel(Tr::tr("Choose a task, or drop your files anywhere in this window.")),
                                    widgetOf(columns), nullptr});
    column->insertSpacing(3, spacing::large);
    QWidget* page = widgetOf(column);
    page->setMaximumWidth(66 * fontMetrics().height());
    auto* area = new QScrollArea;
    area->setAccessibleName(Tr::tr("Start page"));
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(widgetOf(padded(rowOf({page}))));
    setLayout(columnOf({area}));
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    constexpr qsizetype mostRecent = 5;
    qDeleteAll(m_recent->findChildren<QPushButton*>());
    QStringList paths = recentProjects();
    // An untitled project without contents is the empty one that is open.
    paths.removeIf([](const QString& path) { return isUntitled(path) && contentsOfUntitled(path).isEmpty(); });
    for (const QString& path : paths.mid(0, mostRecent)) {
        const QFileInfo file(path);
        auto* card =
            new CardButton("history", file.completeBaseName(),
                           isUntitled(path) ? contentsOfUntitled(path) : QDir::toNativeSeparators(file.path()));
        connect(card, &QPushButton::clicked, this, [this, path] { emit projectChosen(path); });
        m_recent->layout()->addWidget(card);
    }
    m_recent->setVisible(!paths.isEmpty());
}

} // namespace lw::views

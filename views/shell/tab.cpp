#include "views/shell/tab.h"

#include "views/shell/answer_view.h"
#include "views/shell/settings_zone.h"
#include "views/shell/update_export.h"
#include "views/widgets/empty_state.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/result_table.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

namespace lw::views {
namespace {

/// Scrolls only up and down: it is as wide as its controls need in the user's language, up to a bound.
class SettingsArea : public QScrollArea {
public:
    QSize minimumSizeHint() const override {
        const int line = fontMetrics().height();
        const int needed = widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
        return {std::clamp(needed, 13 * line, 20 * line), QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::event(event);
    }
};

} // namespace

Tab::Tab(Analysis& analysis, Description description)
    : m_analysis(analysis), m_description(std::move(description)), m_banner(new Banner), m_answer(new AnswerView),
      m_showPicture(textButton("picture", {})),
      m_enlarge(iconButton("enlarge", Tr::tr("Let the picture fill the tab"))), m_pages(new QStackedWidget),
      m_answering(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    setObjectName(m_description.name);
    auto* empty = new EmptyState(icon(m_description.name), m_description.purpose, m_description.formats);
    connect(empty, &EmptyState::importWanted, workspace().commands()[Command::Import], &QAction::trigger);
    connect(empty, &EmptyState::sampleWanted, this, [this] { openSample(); });
    m_pages->addWidget(empty);
    connect(&analysis, &Analysis::stalenessChanged, this, [this] {
        m_answer->setStaleness(m_analysis.staleness());
        if (!m_analysis.result()) {
            showAnswer();
        }
    });
    connect(this, &Tab::statusChanged, this, &Tab::showAnswer);
    connect(&workspace(), &Workspace::opened, m_answer, &AnswerView::forgetHeight);
    connect(&workspace(), &Workspace::changed, this, [this](const store::ProjectState& before) {
        if (before.inputs != workspace().state().inputs) {
            m_answer->forgetHeight();
        }
    });
    connect(&analysis, &Analysis::failed, this,
            [this](const QString& message) { report("run", Banner::Kind::Failure, message); });

    QVBoxLayout* column = columnOf({m_banner, m_pages});
    column->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::small);
    setLayout(column);
}

bool Tab::reads(const QString& path) const {
    return m_description.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void Tab::setZones(const Zones& zones) {
    auto* settings = new SettingsArea;
    settings->setAccessibleName(Tr::tr("Inputs and settings"));
    settings->setFocusPolicy(Qt::NoFocus);
    settings->setFrameShape(QFrame::NoFrame);
    settings->setWidgetResizable(true);
    settings->setWidget(zones.settings);
    m_settings = settings;

    m_picture = zones.picture;
    m_list = zones.list;
    connect(&zones.settings->inputs(), &InputList::warning, this,
            [this](const QString& message) { report("inputs", Banner::Kind::Warning, message); });

    m_showPicture->setAccessibleName(zones.pictureName);
    m_showPicture->setToolTip(Tr::tr("Folds this part away to give the list its room, or brings it back."));
    m_showPicture->setObjectName("showPicture");
    m_enlarge->setObjectName("enlargePicture");
    m_showPicture->setText(Tr::tr("Hide %1").arg(zones.pictureName));
    m_enlarge->setCheckable(true);
    connect(m_showPicture, &QToolButton::clicked, this, &Tab::togglePicture);
    connect(m_enlarge, &QToolButton::toggled, this, [this](bool enlarged) {
        m_showsPicture = m_showsPicture || enlarged;
        m_isPictureAside = m_isPictureAside && !enlarged;
        // Left to Qt, the keys would go from the list to some button of the pane, where a space would decide something.
        if (enlarged) {
            m_enlarge->setFocus();
        }
        arrangeZones();
        if (!enlarged) {
            list().setFocus();
        }
    });
    QHBoxLayout* counts = rowOf({zones.counts, m_showPicture, m_enlarge});
    counts->setStretch(0, 1);

    QSplitter* centre = splitterOf("centre", Qt::Vertical, {zones.picture, zones.list},
                                   {zones.picturePercent, 100 - zones.picturePercent});
    QSplitter* panes =
        splitterOf("panes", Qt::Horizontal, {centre, zones.why}, {100 - zones.whyPercent, zones.whyPercent});
    QVBoxLayout* right = columnOf({m_answer, widgetOf(counts), panes});
    right->setStretchFactor(panes, 1);
    m_pages->addWidget(splitterOf("sides", Qt::Horizontal, {settings, widgetOf(right)}, {16, 84}));
}

std::function<analyses::Answer()> Tab::answering() const {
    return [result = m_analysis.result()] { return result ? result->answer() : analyses::Answer(); };
}

void Tab::showAnswer() {
    m_answering.start(
        {}, [find = answering()](const Progress&) { return find(); },
        [this](analyses::Answer answer) {
            const bool hadAnswer = std::exchange(m_hasAnswer, !answer.headline.isEmpty());
            answer.headline = m_hasAnswer ? answer.headline : Tr::tr("There is no result yet.");
            const auto [answerBefore, listBefore] = std::pair(m_answer->height(), m_list->height());
            m_answer->present(std::move(answer));
            // The picture gives up the room for a new warning, so that the list does not move under the cursor.
            m_answer->parentWidget()->layout()->activate();
            if (hadAnswer && m_answer->height() > answerBefore && m_picture->isVisible() && m_list->isVisible()) {
                static_cast<QSplitter*>(m_list->parentWidget())
                    ->setSizes({m_picture->height() + m_list->height() - listBefore, listBefore});
            }
        });
}

void Tab::togglePicture() {
    m_showsPicture = std::exchange(m_isPictureAside, false) || !m_showsPicture;
    m_enlarge->setChecked(false);
    arrangeZones();
}

void Tab::setPictureSetAside(bool isAside) {
    m_isPictureAside = isAside;
    m_enlarge->setChecked(false);
    arrangeZones();
}

void Tab::setPictureEnlarged(bool enlarged) {
    m_enlarge->setChecked(enlarged);
}

void Tab::arrangeZones() {
    const bool showsPicture = m_showsPicture && !m_isPictureAside;
    m_showPicture->setText((showsPicture ? Tr::tr("Hide %1") : Tr::tr("Show %1")).arg(m_showPicture->accessibleName()));
    m_picture->setVisible(showsPicture);
    m_list->setVisible(!isPictureEnlarged());
    m_settings->setVisible(m_showsSettings && !isPictureEnlarged());
}

QSplitter* Tab::splitterOf(const QString& name, Qt::Orientation orientation, const QWidgetList& widgets,
                           const QList<int>& weights) {
    // Sizes far above the widgets' minimums are shared out in proportion.
    constexpr int pixelsPerWeight = 100;
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(spacing::medium);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (qsizetype at = 0; at < widgets.size(); ++at) {
        splitter->addWidget(widgets[at]);
        sizes << weights[at] * pixelsPerWeight;
    }
    splitter->setSizes(sizes);
    return splitter;
}

void Tab::setHasContent(bool hasContent) {
    const bool appears = hasContent && m_pages->currentIndex() == 0;
    m_pages->setCurrentIndex(hasContent ? 1 : 0);
    if (appears && isVisible()) {
        list().setFocus();
    }
}

void Tab::report(const QString& source, Banner::Kind kind, const QString& message) {
    if (!message.isEmpty() || m_banner->message() == m_reported.value(source)) {
        m_banner->showMessage(kind, message);
        m_reported.insert(source, m_banner->message());
    }
}

QList<ExportChoice> Tab::resultExports() const {
    const analyses::SharedResult result = m_analysis.result();
    QList<ExportChoice> choices;
    for (const analyses::Export& each : result ? result->exports() : m_analysis.type().outline().exports) {
        choices.append({.label = each.label, .fileName = each.name, .types = each.types});
        if (each.into) {
            choices.last().ask = [&workspace = m_analysis.workspace(), each, banner = m_banner] {
                askToUpdate(workspace, each, *banner);
            };
        } else if (each.write) {
            choices.last().prepare = [result, each, banner = m_banner](const QString& path) {
                if (!each.gaps.isEmpty()) {
                    banner->showMessage(
                        Banner::Kind::Warning,
                        (QStringList{Tr::tr("The export is incomplete. %1").arg(each.gaps.join(u' '))} + each.notes)
                            .join(u'\n'));
                } else if (!each.notes.isEmpty()) {
                    banner->showMessage(Banner::Kind::Notice, each.notes.join(u'\n'));
                }
                return [result, each, path](const Progress& progress) { each.write(path, {}, progress); };
            };
        }
    }
    return choices;
}

void Tab::setSettingsShown(bool shown) {
    m_showsSettings = shown;
    arrangeZones();
}

void Tab::saveLayout() const {
    QSettings settings;
    settings.setValue("layout/" + objectName() + "/showsPicture", m_showsPicture);
    for (const QSplitter* splitter : findChildren<QSplitter*>()) {
        settings.setValue("layout/" + objectName() + u'/' + splitter->objectName(), splitter->saveState());
    }
}

void Tab::restoreLayout() {
    const QSettings settings;
    m_showsPicture = settings.value("layout/" + objectName() + "/showsPicture", true).toBool();
    arrangeZones();
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value("layout/" + objectName() + u'/' + splitter->objectName()).toByteArray());
    }
}

void Tab::selectNextUndecided() {
    list().selectNextOpen();
}

} // namespace lw::views

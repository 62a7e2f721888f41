#include "views/shell/tab.h"

#include "views/widgets/empty_state.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"
#include "views/widgets/result_table.h"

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
    : m_analysis(analysis), m_description(std::move(description)), m_banner(new Banner), m_stale(new QLabel),
      m_pages(new QStackedWidget) {
    setObjectName(m_description.name);
    auto* empty = new EmptyState(icon(m_description.name), m_description.purpose, m_description.formats);
    connect(empty, &EmptyState::importWanted, workspace().commands()[Command::Import], &QAction::trigger);
    connect(empty, &EmptyState::sampleWanted, this, [this] { openSample(); });
    m_pages->addWidget(empty);
    m_stale->setTextFormat(Qt::PlainText);
    m_stale->setForegroundRole(QPalette::Link);
    connect(&analysis, &Analysis::stalenessChanged, this, [this] { m_stale->setText(m_analysis.staleness()); });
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

    QHBoxLayout* headline = rowOf({zones.counts, m_stale});
    headline->setStretchFactor(zones.counts, 1);
    QSplitter* results = splitterOf("results", Qt::Vertical, {zones.picture, zones.list}, {50, 50});
    QVBoxLayout* middle = columnOf({widgetOf(headline), results});
    middle->setStretchFactor(results, 1);
    m_pages->addWidget(splitterOf("zones", Qt::Horizontal, {settings, widgetOf(middle), zones.why}, {16, 56, 28}));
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
        if (each.write) {
            choices.last().prepare = [result, each, banner = m_banner](const QString& path) {
                if (!each.notes.isEmpty()) {
                    banner->showMessage(Banner::Kind::Notice, each.notes.join(u'\n'));
                }
                return [result, each, path](const Progress& progress) { each.write(path, progress); };
            };
        }
    }
    return choices;
}

void Tab::setSettingsShown(bool shown) {
    m_settings->setVisible(shown);
}

void Tab::saveLayout() const {
    QSettings settings;
    for (const QSplitter* splitter : findChildren<QSplitter*>()) {
        settings.setValue("layout/" + objectName() + u'/' + splitter->objectName(), splitter->saveState());
    }
}

void Tab::restoreLayout() {
    const QSettings settings;
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        splitter->restoreState(settings.value("layout/" + objectName() + u'/' + splitter->objectName()).toByteArray());
    }
}

} // namespace lw::views

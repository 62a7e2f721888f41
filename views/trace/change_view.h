#pragma once

#include "views/trace/change_painting.h"
#include "views/widgets/export_choice.h"

#include <QWidget>

namespace lw::views {

/// Shows a scene of changes, and lets the mouse and the keys pick its units.
class ChangeView : public QWidget {
    Q_OBJECT

public:
    ChangeView();

    /// The scene may be null. The text stands in its place while it has no units.
    void setScene(SharedChangeScene scene, const QString& emptyText);
    const SharedChangeScene& scene() const { return m_scene; }
    /// Rings the unit, which may be none.
    void setChosen(graphs::Index unit);
    ChangeScene::Canvas canvas() const;
    ExportChoice exportChoice() const;

signals:
    void canvasChanged();
    void unitClicked(lw::graphs::Index unit);
    void unitMenuWanted(lw::graphs::Index unit, const QPoint& screenPosition);
    void backWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    graphs::Index unitAt(const QPointF& position) const;
    void pointAt(graphs::Index unit);
    void paint(QPaintDevice& device, const ChangeFocus& focus) const;

    SharedChangeScene m_scene;
    QString m_emptyText;
    ChangeFocus m_focus;
};

} // namespace lw::views

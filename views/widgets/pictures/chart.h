#pragma once

#include "views/widgets/export_choice.h"

#include <QWidget>

class QCustomPlot;

namespace lw::views {

/// Wraps a QCustomPlot so that it follows the palette and can be exported. It keeps that library's header out of ours.
class Chart : public QWidget {
    Q_OBJECT

public:
    ExportChoice exportChoice() const;

signals:
    /// Is emitted when the user clicks at this point, which is in the coordinates of the axes.
    void clicked(const QPointF& point);

protected:
    explicit Chart(const QString& name);

    QCustomPlot& plot() const { return *m_plot; }
    /// Schedules a repaint for the next turn of the event loop.
    void redraw();
    /// Colours the background and axes. An override colours the rest, and its class's constructor calls it.
    virtual void applyPalette();
    void changeEvent(QEvent* event) override;

private:
    QCustomPlot* m_plot;
};

} // namespace lw::views

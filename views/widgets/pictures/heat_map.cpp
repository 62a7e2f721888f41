#include "views/widgets/pictures/heat_map.h"

#include "views/widgets/parts.h"

#include <qcustomplot.h>

// Cell (x, y) covers the coordinates from x to x + 1 and from y to y + 1.
namespace lw::views {
namespace {

constexpr double zoomStep = 1.5;
constexpr double fewestCells = 3;

/// Marks the axis with a heading for each cell from `first` to `last`, or else with what it spans.
void labelAxis(QCPAxis* axis, int first, int last, int total, const QString& title,
               const std::function<QString(int)>& heading) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int at = first; heading && at <= last; ++at) {
        ticker->addTick(at + 0.5, heading(at));
    }
    axis->setTicker(ticker);
    axis->setTickLabels(bool(heading));
    const qint64 shown = last - first + 1;
    if (heading || total == 0) {
        axis->setLabel({});
    } else {
        axis->setLabel(shown == total ? title : Tr::tr("%1 of %2").arg(countText(shown), title));
    }
}

} // namespace

/// Draws over the colours: the score in each cell that has room for it, and the mark.
class HeatMap::Overlay : public QCPLayerable {
public:
    explicit Overlay(HeatMap& map) : QCPLayerable(&map.plot(), "axes"), m_owner(map) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    QRect clipRect() const override { return parentPlot()->axisRect()->rect(); }

    void draw(QCPPainter* painter) override {
        painter->setFont(parentPlot()->xAxis->tickLabelFont());
        const QSizeF cellSize = areaOf({}).size();
        const QSize needed = painter->fontMetrics().size(0, scoreText(0));
        if (m_owner.m_tile && m_owner.isLabelled() && cellSize.width() > needed.width() + 1 &&
            cellSize.height() >= needed.height() - 1) {
            drawScores(*painter);
        }
        drawLinks(*painter, false);
        drawLinks(*painter, true);
        if (m_owner.m_marked) {
            QRectF area({}, cellSize.expandedTo({spacing::medium, spacing::medium}));
            area.moveCenter(areaOf(*m_owner.m_marked).center());
            painter->setPen(QPen(markColor(Mark::Rejected), 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(area);
        }
    }

private:
    QRectF areaOf(const QPoint& cell) const {
        const auto pixel = [this](int x, int y) {
            return QPointF(parentPlot()->xAxis->coordToPixel(x), parentPlot()->yAxis->coordToPixel(y));
        };
        return {pixel(cell.x(), cell.y()), pixel(cell.x() + 1, cell.y() + 1)};
    }

    /// A labelled cell also gets a frame. Of links that would hide each other, only the first is drawn.
    void drawLinks(QCPPainter& painter, bool suspect) const {
        constexpr int radius = 3;
        const QRect inView = m_owner.cellsInView();
        const QColor color = markColor(suspect ? Mark::Suspect : Mark::Accepted);
        const QSize spots = parentPlot()->size() / (2 * radius) + QSize(1, 1);
        std::vector<bool> isTaken(std::size_t(spots.width()) * spots.height());
        painter.setAntialiasing(true);
        for (const LinkedCell& link : m_owner.m_links) {
            if (link.isSuspect != suspect || !inView.contains(link.cell)) {
                continue;
            }
            const QRectF area = areaOf(link.cell);
            const QPointF at = m_owner.isLabelled() ? area.topLeft() + QPointF(radius + 2, radius + 2) : area.center();
            const QPoint spot = at.toPoint() / (2 * radius);
            const std::size_t place = std::size_t(spot.y()) * spots.width() + spot.x();
            if (!QRect({}, spots).contains(spot) || isTaken[place]) {
                continue;
            }
            isTaken[place] = true;
            painter.setPen(QPen(color, 1.5));
            painter.setBrush(Qt::NoBrush);
            if (m_owner.isLabelled()) {
                painter.drawRect(area.adjusted(1, 1, -1, -1));
            }
            if (suspect) {
                painter.setBrush(color);
                painter.drawPolygon(
                    QPolygonF{at + QPointF(0, -radius), at + QPointF(radius, radius), at + QPointF(-radius, radius)});
            } else {
                painter.setBrush(m_owner.palette().base());
                painter.drawEllipse(at, radius, radius);
            }
        }
        painter.setAntialiasing(false);
    }

    void drawScores(QCPPainter& painter) const {
        const QRect inView = m_owner.cellsInView();
        for (const Tile::Bin& bin : m_owner.m_tile->bins) {
            if (!std::isnan(bin.score) && inView.contains(bin.cell)) {
                painter.setPen(QColor(qGray(scoreColor(bin.score / m_owner.m_matrix->highestScore()).rgb()) > 118
                                          ? Qt::black
                                          : Qt::white));
                painter.drawText(areaOf(bin.cell), Qt::AlignCenter, scoreText(bin.score));
            }
        }
    }

    HeatMap& m_owner;
};

HeatMap::HeatMap(Jobs& jobs, const QString& name)
    : Chart(name), m_map(new QCPColorMap(plot().xAxis, plot().yAxis)), m_scale(new QCPColorScale(&plot())),
      m_filling(jobs, Jobs::Lane::Quick) {
    setFocusPolicy(Qt::TabFocus);
    plot().yAxis->setRangeReversed(true);
    plot().plotLayout()->addElement(0, 1, m_scale);
    plot().plotLayout()->setColumnSpacing(0);
    auto* margins = new QCPMarginGroup(&plot());
    plot().axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    plot().axisRect()->setMinimumMargins({spacing::medium, spacing::medium, spacing::medium, spacing::medium});
    m_scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    m_scale->setBarWidth(spacing::medium);
    m_scale->setRangeDrag(false);
    m_scale->setRangeZoom(false);
    m_map->setColorScale(m_scale);
    m_map->setInterpolate(false);
    m_scale->setLabel(Tr::tr("Score"));
    new Overlay(*this);
    connectMouse();
    applyPalette();
    setMatrix(nullptr);
}

void HeatMap::connectMouse() {
    connect(&plot(), &QCustomPlot::mousePress, this, [this](QMouseEvent* event) {
        m_pressedAt = event->position();
        m_viewWhenPressed = view();
    });
    connect(&plot(), &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            setView(m_viewWhenPressed.translated(coordinatesAt(m_pressedAt) - coordinatesAt(event->position())));
        } else if (const Tile::Bin* bin = binAt(event->position())) {
            const auto [rowId, rowTitle] = m_matrix->rowHeading(bin->cell.y());
            const auto [columnId, columnTitle] = m_matrix->columnHeading(bin->cell.x());
            plot().setToolTip(asToolTip(QStringLiteral("%1\n%2  %3\n%4  %5")
                                            .arg(scoreText(bin->score), rowId, rowTitle, columnId, columnTitle)));
        } else {
            plot().setToolTip(Tr::tr("Each dot is a pair of items; the stronger its colour, the higher its score. "
                                     "Click one to select it. Scroll or double-click to zoom, and drag to move.") +
                              u' ' + Tr::tr("A ring marks an accepted link, and a triangle a suspect one."));
        }
    });
    connect(&plot(), &QCustomPlot::mouseRelease, this, [this](QMouseEvent* event) {
        const Tile::Bin* bin = binAt(event->position());
        if (bin && (event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
            emit cellChosen(QPoint(bin->cell));
            if (event->button() == Qt::RightButton) {
                emit menuWanted(event->globalPosition().toPoint());
            }
        }
    });
    connect(&plot(), &QCustomPlot::mouseWheel, this, [this](QWheelEvent* event) {
        zoom(std::pow(zoomStep, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)),
             coordinatesAt(event->position()));
    });
    connect(&plot(), &QCustomPlot::mouseDoubleClick, this,
            [this](QMouseEvent* event) { zoom(std::pow(zoomStep, 4), coordinatesAt(event->position())); });
}

void HeatMap::setMatrix(std::shared_ptr<const Matrix> matrix) {
    const bool sameShape = m_matrix && matrix && m_matrix->size() == matrix->size();
    m_filling.cancel();
    m_matrix = matrix && !matrix->size().isEmpty() ? std::move(matrix) : nullptr;
    m_tile.reset();
    m_marked.reset();
    m_links.clear();
    // A matrix of the same shape is mostly the same one with new scores, and must not flicker.
    m_map->setVisible(sameShape && m_map->visible());
    m_map->setDataRange({0, m_matrix ? m_matrix->highestScore() : 1});
    if (sameShape) {
        setView(view());
    } else {
        showAll();
    }
}

void HeatMap::setMarkedCell(std::optional<QPoint> cell) {
    m_marked = cell;
    if (cell && !view().contains(QPointF(*cell) + QPointF(0.5, 0.5))) {
        setView(view().translated(QPointF(*cell) + QPointF(0.5, 0.5) - view().center()));
    }
    redraw();
}

void HeatMap::setLinks(std::vector<LinkedCell> links) {
    m_links = std::move(links);
    redraw();
}

void HeatMap::showAll() {
    setView(QRectF({}, m_matrix ? m_matrix->size() : QSize(1, 1)));
}

void HeatMap::zoomToMarkedCell() {
    // Few enough columns that each has room for its score.
    const QSizeF most = labelledSize();
    const QSize size(std::max(3, int(most.width() / 2.4)), std::max(3, int(most.height() * 0.8)));
    setView(QRect(m_marked.value_or(view().center().toPoint()) - QPoint(size.width() / 2, size.height() / 2), size));
}

QRectF HeatMap::view() const {
    const QCPRange columns = plot().xAxis->range();
    const QCPRange rows = plot().yAxis->range();
    return {columns.lower, rows.lower, columns.size(), rows.size()};
}

void HeatMap::setView(QRectF wanted) {
    const QSizeF whole = m_matrix ? m_matrix->size() : QSize(1, 1);
    const QSizeF size = wanted.size().expandedTo({fewestCells, fewestCells}).boundedTo(whole);
    const double left = std::clamp(wanted.center().x() - size.width() / 2, 0.0, whole.width() - size.width());
    const double top = std::clamp(wanted.center().y() - size.height() / 2, 0.0, whole.height() - size.height());
    plot().xAxis->setRange(left, left + size.width());
    plot().yAxis->setRange(top, top + size.height());
    labelAxes();
    requestTile();
    redraw();
}

void HeatMap::zoom(double factor, const QPointF& about) {
    const QRectF now = view();
    if (factor < 1 || std::max(now.width(), now.height()) > fewestCells + 0.01) {
        setView({about + (now.topLeft() - about) / factor, now.size() / factor});
    }
}

QSizeF HeatMap::labelledSize() const {
    // The headings themselves take about this much of the widget.
    const double line = fontMetrics().height();
    return {(width() * 0.62 - 3 * line) / (line * 0.9), (height() - 4 * line) / line};
}

QRect HeatMap::cellsInView() const {
    return view().toAlignedRect() & QRect({}, m_matrix ? m_matrix->size() : QSize());
}

void HeatMap::labelAxes() {
    const QFontMetrics metrics(plot().yAxis->tickLabelFont());
    std::function<QString(int)> rowText;
    std::function<QString(int)> columnText;
    const QSizeF most = labelledSize().expandedTo({fewestCells, fewestCells}) + QSizeF(0.01, 0.01);
    m_labelled = m_matrix && view().height() <= most.height() && view().width() <= most.width();
    if (m_labelled) {
        rowText = [&](int row) {
            const Matrix::Heading heading = m_matrix->rowHeading(row);
            return metrics.elidedText(metrics.elidedText(heading.id, Qt::ElideMiddle, 6 * metrics.height()) + "  " +
                                          heading.title,
                                      Qt::ElideRight, int(width() * 0.36));
        };
        columnText = [&](int column) {
            return metrics.elidedText(m_matrix->columnHeading(column).id, Qt::ElideLeft, 6 * metrics.height());
        };
    }
    const QRect cells = cellsInView();
    const QSize whole = m_matrix ? m_matrix->size() : QSize(0, 0);
    // Slanted names run into each other under narrow cells.
    const bool isNarrow = width() * 0.62 - 3 * metrics.height() < 1.75 * metrics.height() * view().width();
    plot().xAxis->setTickLabelRotation(isNarrow ? -80 : -35);
    labelAxis(plot().xAxis, cells.left(), cells.right(), whole.width(), m_matrix ? m_matrix->columnsTitle() : QString(),
              columnText);
    labelAxis(plot().yAxis, cells.top(), cells.bottom(), whole.height(), m_matrix ? m_matrix->rowsTitle() : QString(),
              rowText);
}

void HeatMap::requestTile() {
    if (!m_matrix) {
        return;
    }
    const QSize mostBins = (size() / 3).expandedTo({spacing::large, spacing::large});
    m_filling.start(
        {},
        [matrix = m_matrix, cells = cellsInView(), mostBins](const Progress& progress) {
            Tile tile(cells, mostBins);
            matrix->fill(tile, progress);
            return tile;
        },
        [this](Tile tile) { showTile(std::move(tile)); });
}

void HeatMap::showTile(Tile tile) {
    // One spare row and column, because a colour map that is one cell wide has no width.
    QCPColorMapData& data = *m_map->data();
    data.setSize(tile.binCount.width() + 1, tile.binCount.height() + 1);
    const auto middles = [](int start, int binSize, int binCount) {
        return QCPRange(start + binSize * 0.5, start + binSize * (binCount + 0.5));
    };
    data.setRange(middles(tile.cells.left(), tile.binSize.width(), tile.binCount.width()),
                  middles(tile.cells.top(), tile.binSize.height(), tile.binCount.height()));
    data.fill(0);
    for (int at = 0; at < std::ssize(tile.bins); ++at) {
        const float score = tile.bins[at].score;
        data.setCell(at % tile.binCount.width(), at / tile.binCount.width(), std::isnan(score) ? 0 : score);
    }
    m_tile = std::move(tile);
    m_map->setVisible(true);
    redraw();
}

QPointF HeatMap::coordinatesAt(const QPointF& position) const {
    return {plot().xAxis->pixelToCoord(position.x()), plot().yAxis->pixelToCoord(position.y())};
}

QPoint HeatMap::positionOf(const QPoint& cell) const {
    return QPointF(plot().xAxis->coordToPixel(cell.x() + 0.5), plot().yAxis->coordToPixel(cell.y() + 0.5)).toPoint();
}

const Tile::Bin* HeatMap::binAt(const QPointF& position) const {
    const QPointF at = coordinatesAt(position);
    const QPoint cell(qFloor(at.x()), qFloor(at.y()));
    if (!m_tile || !view().contains(at) || !m_tile->cells.contains(cell)) {
        return nullptr;
    }
    const Tile::Bin& bin = m_tile->bins[m_tile->binOf(cell)];
    return std::isnan(bin.score) ? nullptr : &bin;
}

void HeatMap::applyPalette() {
    Chart::applyPalette();
    constexpr int stops = 10;
    QCPColorGradient ramp;
    ramp.clearColorStops();
    for (int stop = 0; stop <= stops; ++stop) {
        ramp.setColorStopAt(double(stop) / stops, scoreColor(double(stop) / stops));
    }
    m_map->setGradient(ramp);
    QCPAxis* scale = m_scale->axis();
    scale->setTickLabelColor(mutedColor());
    scale->setTickLabelFont(plot().xAxis->tickLabelFont());
    scale->setLabelColor(mutedColor());
    scale->setLabelFont(plot().xAxis->labelFont());
    scale->setLabelPadding(0);
    scale->ticker()->setTickCount(3);
    scale->setTickLength(0);
    scale->setSubTicks(false);
    for (QCPAxis* side : scale->axisRect()->axes()) {
        side->setBasePen(lineColor());
    }
}

void HeatMap::resizeEvent(QResizeEvent* /*event*/) {
    // Headings that were in view stay, even if fewer cells then fit.
    QRectF wanted({}, m_labelled ? view().size().boundedTo(labelledSize()) : view().size());
    wanted.moveCenter(view().center());
    setView(m_matrix && view().size() == QSizeF(m_matrix->size()) ? view() : wanted);
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
    const QRectF now = view();
    const auto pan = [&](double x, double y) { setView(now.translated(x * now.width() / 4, y * now.height() / 4)); };
    switch (event->key()) {
    case Qt::Key_Plus:
        return zoom(zoomStep, now.center());
    case Qt::Key_Minus:
        return zoom(1 / zoomStep, now.center());
    case Qt::Key_Left:
        return pan(-1, 0);
    case Qt::Key_Right:
        return pan(1, 0);
    case Qt::Key_Up:
        return pan(0, -1);
    case Qt::Key_Down:
        return pan(0, 1);
    default:
        Chart::keyPressEvent(event);
    }
}

} // namespace lw::views

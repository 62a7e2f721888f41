#include "views/widgets/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace lw::views {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Mark mark) : m_name(std::move(name)), m_mark(mark) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_mark); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = colorIn(mode);
        const QString key = QStringLiteral("%1 %2 %3").arg(m_name, color.name(), QString::number(size.width()));
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), color);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QColor colorIn(QIcon::Mode mode) const {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled) {
            return palette.color(QPalette::Disabled, QPalette::Text);
        }
        if (mode == QIcon::Selected) {
            return palette.color(QPalette::HighlightedText);
        }
        return m_mark == Mark::None ? palette.color(QPalette::Text) : markColor(m_mark);
    }

    QString m_name;
    Mark m_mark;
};

} // namespace

QIcon icon(const QString& name, Mark color) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, color));
}

QIcon markIcon(Mark mark) {
    switch (mark) {
    case Mark::Accepted:
        return icon("accept", mark);
    case Mark::Rejected:
        return icon("reject", mark);
    case Mark::Suspect:
        return icon("warning", mark);
    case Mark::Settled:
        return icon("clusters", mark);
    default:
        return {};
    }
}

} // namespace lw::views

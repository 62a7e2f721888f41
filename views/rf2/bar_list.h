#pragma once

#include <QListWidget>

namespace lw::views {

/// Counts as labelled bars, of which one can be chosen. Choosing it again, or Esc, lets it go.
class BarList : public QListWidget {
    Q_OBJECT

public:
    struct Bar {
        quint64 key = 0;
        QString label;
        qint64 count = 0;
        QString help;
        /// It has no say in the scale, and no bar.
        bool aside = false;
    };

    explicit BarList(const QString& name);

    /// The chosen bar stays chosen, and listed, even if it is not among these. Emits nothing.
    void setBars(QList<Bar> bars);
    std::optional<quint64> chosen() const { return m_chosen; }
    /// Emits nothing.
    void unchoose();

signals:
    void chosenChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void toggle(int place);
    void present();

    QList<Bar> m_bars;
    std::optional<quint64> m_chosen;
};

} // namespace lw::views

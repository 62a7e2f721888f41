#pragma once

#include "views/widgets/theme.h"

#include <QLabel>
#include <QToolButton>

namespace lw::views {

/// A message in place, hidden while there is none.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Kind : quint8 { Notice, Failure };

    Banner();

    /// An empty message hides it.
    void showMessage(Kind kind, const QString& message);
    QString message() const { return isHidden() ? QString() : m_message->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Mark m_color = Mark::None;
    QToolButton* m_symbol;
    QLabel* m_message;
};

} // namespace lw::views

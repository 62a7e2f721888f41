#pragma once

#include "views/widgets/theme.h"

#include <QLabel>
#include <QToolButton>

namespace lw::views {

/// A message that stands in place, and is hidden while there is none. Its kind gives it a colour and a symbol.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Kind : quint8 { Success, Notice, Warning, Failure };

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

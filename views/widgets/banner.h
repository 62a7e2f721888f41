#pragma once

#include "views/widgets/theme.h"

#include <QLabel>
#include <QToolButton>

namespace lw::views {

/// Shows a message in place, and is hidden while there is none. The message's kind gives it a colour and a symbol.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Kind : quint8 { Success, Notice, Warning, Failure };

    Banner();

    /// Shows the message, or hides the banner if the message is empty.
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

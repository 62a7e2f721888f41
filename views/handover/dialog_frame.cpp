#include "views/handover/dialog_frame.h"

#include "views/widgets/parts.h"

namespace lw::views {

QPushButton* frameDialog(QDialog& dialog, const QString& title, const QWidgetList& widgets, const QString& verb,
                         const QSize& lines) {
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setWindowTitle(title);
    dialog.setProperty("manualPage", "handover");
    auto* buttons = dialogButtons(dialog, verb);
    QPushButton* confirm = buttons->button(QDialogButtonBox::Ok);
    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(spacing::medium);
    column->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
    for (QWidget* widget : widgets) {
        column->addWidget(widget, widget->sizePolicy().verticalPolicy() == QSizePolicy::Expanding ? 1 : 0);
    }
    column->addWidget(buttons);
    confirm->setDefault(true);
    QSize size = lines * dialog.fontMetrics().height();
    size.setHeight(std::max(size.height(), column->totalHeightForWidth(size.width())));
    dialog.resize(size.boundedTo(dialog.parentWidget()->window()->size() * 0.95));
    return confirm;
}

} // namespace lw::views

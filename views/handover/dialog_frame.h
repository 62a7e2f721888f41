#pragma once

#include <QDialog>
#include <QPushButton>

namespace lw::views {

/// Lays the widgets out above Cancel and the button that it gives. The dialog deletes itself when it closes. A size, in
/// lines of text, is kept within the parent's.
QPushButton* frameDialog(QDialog& dialog, const QString& title, const QWidgetList& widgets, const QString& verb,
                         const QSize& lines);

} // namespace lw::views

#pragma once

#include "views/widgets/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

/// Every view is put together from these small pieces, so that all look and behave alike.
namespace lw::views {

/// Each of these returns a wrapping label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
/// Sets a label's text, in a mark's colour if one is given, and hides the label while it has none.
void setLine(QLabel* label, const QString& text, Mark color = Mark::None);
/// These return a section under its heading, and a column of such sections.
QWidget* sectionOf(const QString& title, QWidget* content);
QVBoxLayout* sectionsOf(std::initializer_list<QWidget*> sections);
/// Returns a label for the one sentence that a page is about.
QLabel* headlineLabel(const QString& text = {});
/// Returns a flat button with an icon and its name.
QToolButton* textButton(const QString& iconName, const QString& name);
/// Returns an empty menu that deletes itself when it closes.
QMenu* passingMenu(QWidget* parent);
/// Adds an entry to the menu for each of the buttons that is on screen and enabled.
void addEntriesFor(QMenu& menu, const QList<QAbstractButton*>& buttons);
/// Returns a flat button that shows only its icon, and uses the name for tooltips and screen readers.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// Each of these returns a layout without margins, at the usual spacing. A null widget adds a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
QVBoxLayout* columnOf(std::initializer_list<QWidget*> widgets);
QWidget* widgetOf(QLayout* layout);
/// Gives the layout a dialog's margins and returns it.
QLayout* padded(QLayout* layout);
/// Returns the buttons that accept and reject the dialog. Without a verb, the first says OK.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& verb = {});

/// Returns a user's text escaped for a tooltip, which would otherwise read it as markup.
QString asToolTip(const QString& text);
/// Returns a user's text escaped for a menu or button, where & marks an access key.
QString asMenuText(QString text);

QString countText(qint64 count);
QString scoreText(double score);
QString timeText(qint64 millisecondsSince1970);

} // namespace lw::views

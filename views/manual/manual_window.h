#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace lw::views {

class PageView;

/// The built-in manual, in a window of its own: the pages that the README lists, and a search through all of them.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Brings the window to the front with docs/NAME.md.
    void showPage(const QString& name);

private:
    void listPages();
    void followPage(const QUrl& source);
    void search(const QString& text);

    QLineEdit* m_search;
    QListWidget* m_pages;
    QLabel* m_nothing;
    PageView* m_view;
};

} // namespace lw::views

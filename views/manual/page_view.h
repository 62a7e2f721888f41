#pragma once

#include <QTextBrowser>

namespace lw::views {

/// A Markdown page, set for reading: roomy tables, pictures that fit, and headings that links can lead to.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    /// Marks each occurrence, on this page and the next ones.
    void mark(const QString& text);
    void showNextMarked();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    QString m_marked;
};

} // namespace lw::views

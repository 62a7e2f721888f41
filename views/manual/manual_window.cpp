#include "views/manual/manual_window.h"

#include "core/base/tr.h"
#include "core/io/input/input_file.h"
#include "views/manual/page_view.h"
#include "views/widgets/parts.h"

#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>

namespace lw::views {
namespace {

constexpr int addressRole = Qt::UserRole;
constexpr int contentRole = Qt::UserRole + 1;

QUrl addressOf(const QString& path) {
    return {"qrc:/manual/" + path};
}

QString pageText(const QString& path) {
    return QString::fromUtf8(io::openFile(":/manual/" + path)->readAll());
}

/// The README, and the pages in its table of contents.
QStringList pagePaths() {
    static const QRegularExpression link(R"(\]\((docs/[^)#]+\.md)\))");
    QStringList paths{"README.md"};
    for (const QRegularExpressionMatch& match : link.globalMatch(pageText("README.md").section("## Manual", 1))) {
        paths << match.captured(1);
    }
    return paths;
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_search(new QLineEdit), m_pages(new QListWidget),
      m_nothing(mutedLabel(Tr::tr("No page has these words. The manual is in English."))), m_view(new PageView) {
    setWindowTitle(Tr::tr("Manual"));
    m_search->setAccessibleName(Tr::tr("Search the manual"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_pages->setAccessibleName(Tr::tr("Pages"));
    m_pages->setWordWrap(true);
    m_view->setAccessibleName(Tr::tr("Manual"));
    QToolButton* back = iconButton("undo", Tr::tr("Back"));
    back->setEnabled(false);
    back->setShortcut(QKeySequence::Back);
    listPages();

    QWidget* side = widgetOf(columnOf({widgetOf(rowOf({back, m_search})), m_nothing, m_pages}));
    m_nothing->hide();
    side->setFixedWidth(14 * fontMetrics().height());
    QHBoxLayout* row = rowOf({side, m_view});
    row->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
    setLayout(row);
    resize((QSize(62, 48) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));

    connect(back, &QToolButton::clicked, m_view, &QTextBrowser::backward);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_view, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
        if (page) {
            m_view->setSource(page->data(addressRole).toUrl());
            m_view->showNextMarked();
        }
    });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, m_view, &PageView::showNextMarked);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::close);
}

void ManualWindow::showPage(const QString& name) {
    m_search->clear();
    m_view->setSource(addressOf("docs/" + name + ".md"));
    m_view->setFocus();
    show();
    raise();
    activateWindow();
}

void ManualWindow::listPages() {
    for (const QString& path : pagePaths()) {
        const QString content = pageText(path);
        auto* page = new QListWidgetItem(content.section(u'\n', 0, 0).remove("# ").remove(u'`'), m_pages);
        page->setData(addressRole, addressOf(path));
        page->setData(contentRole, content.simplified());
    }
}

void ManualWindow::followPage(const QUrl& source) {
    const QSignalBlocker blocker(m_pages);
    m_pages->setCurrentItem(nullptr);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(addressRole) == source.adjusted(QUrl::RemoveFragment)) {
            m_pages->setCurrentRow(row);
        }
    }
}

void ManualWindow::search(const QString& text) {
    m_view->mark(text);
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < m_pages->count(); ++row) {
        QListWidgetItem* page = m_pages->item(row);
        page->setHidden(!page->data(contentRole).toString().contains(text, Qt::CaseInsensitive));
        first = first || page->isHidden() ? first : page;
    }
    m_nothing->setVisible(first == nullptr);
    if (first && (!m_pages->currentItem() || m_pages->currentItem()->isHidden())) {
        m_pages->setCurrentItem(first);
    } else {
        m_view->moveCursor(QTextCursor::Start);
        m_view->showNextMarked();
    }
}

} // namespace lw::views

#pragma once

#include "core/engines/requirements/ranking/ranking.h"

#include <QTextEdit>

namespace lw::views {

/// One item in full, as plain text with stretches marked.
class ItemText : public QTextEdit {
    Q_OBJECT

public:
    struct Highlight {
        requirements::TextSpan span;
        /// From 0 to 1, how strongly a shared term is tinted; a contrast has none.
        std::optional<double> strength;
    };

    explicit ItemText(const QString& name);

    void present(const QString& label, const requirements::Item& item, std::vector<Highlight> highlights = {});

signals:
    /// Whoever can act on the item adds to its menu.
    void menuWanted(QMenu* menu);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    QString m_label;
    requirements::Item m_item;
    std::vector<Highlight> m_highlights;
};

} // namespace lw::views

#pragma once

#include "core/base/text_difference.h"

#include <QTextEdit>

namespace lw::views {

/// An item's name and text in two versions at once: what went is struck through, and what came is underlined.
class DifferenceView : public QTextEdit {
    Q_OBJECT

public:
    DifferenceView();

    void present(TextDifference name, TextDifference text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    TextDifference m_name;
    TextDifference m_text;
};

} // namespace lw::views

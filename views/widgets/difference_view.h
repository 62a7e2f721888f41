#pragma once

#include "core/base/text_difference.h"

#include <QTextEdit>

namespace lw::views {

/// Shows two versions of an item's name and text at once. Removed words are struck through, and added words are
/// underlined.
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

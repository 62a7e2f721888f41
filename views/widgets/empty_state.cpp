#include "views/widgets/empty_state.h"

#include "core/base/tr.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QPushButton>

namespace lw::views {

EmptyState::EmptyState(const QIcon& picture, const QString& purpose, const QString& formats) {
    constexpr int pictureSize = 64;
    QToolButton* symbol = iconButton({}, purpose);
    symbol->setIcon(picture);
    symbol->setIconSize({pictureSize, pictureSize});
    symbol->setEnabled(false);

    QLabel* sentence = plainLabel(purpose);
    QFont font = sentence->font();
    font.setPointSizeF(font.pointSizeF() * 1.35);
    sentence->setFont(font);
    sentence->setAlignment(Qt::AlignCenter);
    QLabel* hint = mutedLabel(Tr::tr("Or drop a file anywhere in this window: %1.").arg(formats));
    hint->setAlignment(Qt::AlignCenter);

    auto* import = new QPushButton(icon("import"), Tr::tr("Import…"));
    auto* sample = new QPushButton(Tr::tr("Open sample"));
    sample->setObjectName("openSample");
    connect(import, &QPushButton::clicked, this, &EmptyState::importWanted);
    connect(sample, &QPushButton::clicked, this, &EmptyState::sampleWanted);

    m_column = columnOf({nullptr, widgetOf(rowOf({nullptr, symbol, nullptr})), sentence,
                         widgetOf(rowOf({nullptr, import, sample, nullptr})), hint, nullptr});
    m_column->setSpacing(spacing::large);
    setLayout(m_column);
}

void EmptyState::addRow(QLayout* row) {
    m_column->insertLayout(m_column->count() - 1, row);
}

} // namespace lw::views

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

    QLabel* sentence = headlineLabel(purpose);
    sentence->setAlignment(Qt::AlignCenter);
    QLabel* hint =
        mutedLabel(Tr::tr("You can also drop files anywhere in this window. This tab reads %1.").arg(formats));
    hint->setAlignment(Qt::AlignCenter);

    auto* import = new QPushButton(icon("import"), Tr::tr("Import Your Files…"));
    auto* sample = new QPushButton(Tr::tr("Try the Sample"));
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

#include "core/markup/blocks.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::markup {

void Blocks::add(Block block, const QString& file) {
    if (block.kind == Block::Kind::Row) {
        block.text = block.cells.join(u'\t').trimmed();
    }
    // An empty first row still starts a table.
    if (block.text.isEmpty() && (block.kind != Block::Kind::Row || block.level > 1)) {
        if (!block.struckBefore.isEmpty()) {
            struck.add(block.line);
            struckTexts << block.struckBefore << block.label + u' ' + block.struckBefore.back();
        }
        return;
    }
    block.struckBefore << std::exchange(struckTexts, {});
    if (std::ssize(blocks) >= limits::tableRows) {
        throw Error(
            {file, block.line},
            Tr::tr("has more than the limit of %1 paragraphs. Split it into several files.").arg(limits::tableRows));
    }
    blocks.push_back(std::move(block));
}

} // namespace lw::markup

#include "core/engines/rules/data/cells.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <limits>

namespace lw::rules {

Cells packedCells(std::size_t count, const TextOfRow& textOf, const Progress& progress) {
    struct Packed {
        UnsetArray<char> text;
        UnsetArray<quint32> bounds;
    };
    const auto packed = std::make_shared<Packed>(Packed{.bounds = UnsetArray<quint32>(count + 1)});
    std::vector<std::string> pieces(count / rowsPerChunk + 1);
    parallelFor(count, rowsPerChunk, progress.quiet(), [&](const Chunk& chunk) {
        std::string piece;
        std::string scratch;
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            packed->bounds[row] = quint32(piece.size());
            if (const std::string_view text = textOf(row, scratch); text.data()) {
                piece.append(text).push_back('\n');
            }
        }
        pieces[chunk.begin / rowsPerChunk] = std::move(piece);
    });
    std::vector<std::size_t> starts{0};
    for (const std::string& piece : pieces) {
        starts.push_back(starts.back() + piece.size());
    }
    if (starts.back() > std::numeric_limits<quint32>::max()) {
        throw Error(Tr::tr("A column holds more than the limit of 4 GiB of text. Split the data into several files."));
    }
    packed->text = UnsetArray<char>(starts.back() + Cells::padding);
    std::fill_n(packed->text.data() + starts.back(), Cells::padding, '\0');
    packed->bounds[count] = quint32(starts.back());
    parallelFor(count, rowsPerChunk, progress.quiet(), [&](const Chunk& chunk) {
        const std::size_t piece = chunk.begin / rowsPerChunk;
        pieces[piece].copy(packed->text.data() + starts[piece], pieces[piece].size());
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            packed->bounds[row] += quint32(starts[piece]);
        }
    });
    return {count, packed->text.data(), packed->bounds.data(), packed->bounds.data() + 1, 0, packed};
}

Cells reorderedCells(const Cells& cells, std::span<const quint32> rows) {
    struct Reordered {
        std::shared_ptr<const void> text;
        UnsetArray<quint32> begins;
        UnsetArray<quint32> ends;
    };
    const auto made = std::make_shared<Reordered>(
        Reordered{cells.owner, UnsetArray<quint32>(rows.size()), UnsetArray<quint32>(rows.size())});
    for (std::size_t at = 0; at < rows.size(); ++at) {
        made->begins[at] = cells.begins[rows[at]];
        made->ends[at] = cells.ends[rows[at]];
    }
    return {rows.size(), cells.text, made->begins.data(), made->ends.data(), cells.missingExtent, made};
}

} // namespace lw::rules

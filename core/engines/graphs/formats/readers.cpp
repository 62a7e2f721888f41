#include "core/engines/graphs/formats/readers.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input/input_file.h"
#include "core/io/tables/spreadsheet_traces.h"

namespace lw::graphs {

std::string GraphInput::text() const {
    std::string all;
    io::readText(path, options, progress, [&](QByteArrayView piece) { all.append(piece.begin(), piece.end()); });
    return all;
}

Error GraphInput::errorAt(std::string_view text, std::size_t offset, const QString& cause) const {
    // The last line end was added in reading.
    const auto length = qsizetype(std::min(offset, text.find_last_not_of("\r\n") + 1));
    return {{path, 1 + io::countLineEnds(QByteArrayView(text).first(length))}, cause};
}

void checkEdgeCount(qint64 count, const GraphInput& input) {
    if (count > limits::graphEdges) {
        throw Error({input.path}, Tr::tr("has more than the limit of %1 edges.").arg(limits::graphEdges));
    }
}

Error repeatedId(const Location& location, const QString& id) {
    return {location, Tr::tr("two nodes have the id \"%1\". Give each node its own id.").arg(io::excerpt(id))};
}

Graph finishWithDirection(GraphBuilder& builder, std::size_t directedEdges, bool withoutEdges,
                          const GraphInput& input) {
    const std::size_t edges = builder.graph().edges.size();
    if (directedEdges > 0 && directedEdges < edges) {
        input.notes << Tr::tr("%1: only some edges are directed, so edge directions are ignored.").arg(input.path);
    }
    return builder.finish(edges == 0 ? withoutEdges : directedEdges == edges);
}

void forEachLine(std::string_view text, const std::function<void(std::string_view, qint64)>& take) {
    for (qint64 number = 1; !text.empty(); ++number) {
        const auto length = std::size_t(
            std::ranges::find_if(text, [](char sign) { return sign == '\n' || sign == '\r'; }) - text.begin());
        if (const std::string_view line = text.substr(0, length); !io::isCodeFence(line)) {
            take(line, number);
        }
        text.remove_prefix(std::min(text.size(), length + (text.substr(length).starts_with("\r\n") ? 2 : 1)));
    }
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

} // namespace lw::graphs

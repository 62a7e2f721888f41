#include "core/base/tr.h"
#include "core/engines/graphs/formats/export.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"
#include "core/io/tables/table.h"

#include <QDir>

namespace lw::graphs {
namespace {

constexpr std::size_t sliceCount = 20;
using Slices = std::array<std::string, sliceCount>;

class ShardRecords {
public:
    explicit ShardRecords(const Graph& graph)
        : m_graph(graph), m_properties(graph.attribute(Kind::Node, u"properties")),
          m_childHashes(graph.attribute(Kind::Node, u"childHashes")), m_cost(graph.attribute(Kind::Edge, u"cost")),
          m_inDegrees(graph.ids.size()), m_outDegrees(graph.ids.size()) {
        for (const Edge& edge : graph.edges) {
            ++m_outDegrees[edge.source];
            ++m_inDegrees[edge.target];
        }
    }

    Slices slices(Kind kind) const {
        Slices all;
        const Index count = m_graph.count(kind);
        Index item = 0;
        for (std::size_t slice = 0; slice < sliceCount; ++slice) {
            while (item < (slice + 1) * count / sliceCount) {
                const std::vector<std::string> items = kind == Kind::Node ? ofNode(item++) : ofEdge(item++);
                for (const std::string& each : items) {
                    all.at(slice).append(&each == items.data() ? "(" : ", ").append(each);
                }
                all.at(slice).append(")\t");
            }
        }
        return all;
    }

private:
    static std::string checked(std::string_view word) {
        if (word.find_first_of("(),| \t\r\n") != std::string_view::npos) {
            throw Error(Tr::tr("\"%1\" cannot be written to a shard file, because it contains a space, comma, bar or "
                               "bracket. Export as GraphML instead.")
                            .arg(io::excerpt(toQString(word))));
        }
        return std::string(word);
    }

    std::string list(const Attribute* attribute, NodeIndex node) const {
        const std::string members = attribute ? m_graph.spelling(attribute->values[node]) : std::string();
        std::string text;
        for (const std::string_view member : membersOf(members)) {
            text.append(text.empty() ? "" : ", ").append(checked(member));
        }
        return std::string("List(").append(text).append(")");
    }

    std::vector<std::string> ofNode(NodeIndex node) const {
        return {checked(m_graph.ids[node]), std::to_string(m_inDegrees[node]), std::to_string(m_outDegrees[node]),
                list(m_childHashes, node), list(m_properties, node)};
    }

    std::vector<std::string> ofEdge(EdgeIndex edge) const {
        const auto [source, target] = m_graph.edges[edge];
        const double cost = m_cost ? m_graph.numberIn(m_cost->values[edge]).value_or(0) : 0;
        return {checked(m_graph.ids[source]), checked(m_graph.ids[target]), spellNumber(cost),
                list(m_properties, source),   list(m_properties, target),   list(m_childHashes, source),
                list(m_childHashes, target)};
    }

    const Graph& m_graph;
    const Attribute* m_properties;
    const Attribute* m_childHashes;
    const Attribute* m_cost;
    std::vector<Index> m_inDegrees;
    std::vector<Index> m_outDegrees;
};

} // namespace

QStringList shardNotes(const BySide<SharedGraph>& graphs) {
    const ByKind<QStringList> kept{{"properties", "childHashes", "inDegree", "outDegree"}, {"cost"}};
    QStringList lost;
    for (const Side side : sides) {
        for (const Kind kind : kinds) {
            for (const Attribute& attribute : graphs[side]->attributes[kind]) {
                if (!kept[kind].contains(attribute.name, Qt::CaseInsensitive)) {
                    lost << attribute.name;
                }
            }
        }
    }
    lost.removeDuplicates();
    QStringList notes;
    if (!lost.isEmpty()) {
        notes << Tr::tr("Shard files cannot store these attributes: %1. Export as GraphML to keep them.")
                     .arg(lost.join(", "));
    }
    if (!graphs.original->directed || !graphs.perturbed->directed) {
        notes << Tr::tr("Shard files cannot record that edges are undirected.");
    }
    return notes;
}

void writeShards(const QString& folder, const BySide<SharedGraph>& graphs, const Progress& progress) {
    progress.begin(Tr::tr("Writing"), 2 * sliceCount);
    ByKind<BySide<Slices>> slices;
    for (const Side side : sides) {
        const ShardRecords records(*graphs[side]);
        slices.nodes[side] = records.slices(Kind::Node);
        slices.edges[side] = records.slices(Kind::Edge);
    }
    const ByKind<QString> paths{QDir(folder).filePath("nodes.shards"), QDir(folder).filePath("edges.shards")};
    const auto writeKind = [&](Kind kind) {
        io::writeFile(paths[kind], [&](QIODevice& output) {
            for (const std::string& before : slices[kind].original) {
                for (const std::string& after : slices[kind].perturbed) {
                    output.write(QByteArray::fromStdString(before) + '|' + QByteArray::fromStdString(after) + '\n');
                }
                progress.advance();
            }
        });
    };
    io::OutputSet().write([&] {
        io::makeOutputFolder(folder);
        std::ranges::for_each(kinds, writeKind);
    });
}

} // namespace lw::graphs

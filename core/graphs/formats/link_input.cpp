#include "core/graphs/formats/link_input.h"

#include "core/base/tr.h"
#include "core/graphs/formats/import.h"
#include "core/graphs/formats/readers.h"

namespace lw::graphs {
namespace {

/// Stands for a counterpart that another tool names and the graph lacks, which is merely wrong.
constexpr Index unknownItem = none - 1;

class GoldenReader {
public:
    /// False if the line is none of a golden file's.
    bool take(const QString& line, qint64 number) {
        const QString key = line.section(u':', 0, 0).trimmed();
        const QString rest = line.section(u':', 1).trimmed();
        if (key == u"Nodes" || key == u"Edges") {
            m_kind = key == u"Nodes" ? Kind::Node : Kind::Edge;
            m_list = nullptr;
        } else if (key == u"Modified" || key == u"Removed" || key == u"Added") {
            auto& changed = key == u"Modified" ? golden.modified : golden.removed;
            m_list = &(key == u"Added" ? golden.added : changed)[m_kind];
            for (const QString& id :
                 QString(rest).remove(u'[').remove(u']').remove(u' ').split(u',', Qt::SkipEmptyParts)) {
                m_list->push_back({.first = id, .line = number});
            }
            return rest.isEmpty() || (rest.startsWith(u'[') && rest.endsWith(u']'));
        } else if (m_list && !key.isEmpty() && !rest.isEmpty()) {
            m_list->push_back({key, rest, number});
        } else {
            return line.isEmpty() || line == u"---";
        }
        return true;
    }

    Golden golden;

private:
    Kind m_kind = Kind::Node;
    std::vector<Golden::Entry>* m_list = nullptr;
};

Index knownItem(const Comparison& comparison, Kind kind, Side side, const QString& name, const Location& location) {
    const Index item = name.isEmpty() ? none : itemNamed(comparison, kind, side, name);
    if (item == none && !name.isEmpty()) {
        throw Error(
            location,
            (side == Side::Original
                 ? Tr::tr(
                       "\"%1\" is not in the original graph. Check that the file is about these graphs, in this order.")
                 : Tr::tr("\"%1\" is not in the perturbed graph. Check that the file is about these graphs, in this "
                          "order."))
                .arg(io::excerpt(name)));
    }
    return item;
}

/// Nodes correspond by id, except under an id that was given to a new node.
std::vector<ScoredPair> pairsOfGolden(const QString& path, const Comparison& comparison, const Progress& progress) {
    const Golden golden = readGolden(path, progress);
    Numbering removed;
    Numbering added;
    for (const Golden::Entry& entry : golden.removed.nodes) {
        removed.add(comparison.graph(Side::Original).ids.find(entry.first));
    }
    for (const Golden::Entry& entry : golden.added.nodes) {
        added.add(knownItem(comparison, Kind::Node, Side::Perturbed, entry.second, {path, entry.line}));
    }
    std::vector<ScoredPair> pairs;
    for (NodeIndex node = 0; node < comparison.nodeCount(Side::Original); ++node) {
        const NodeIndex namesake = comparison.namesake(node);
        pairs.push_back({node, namesake != none && added.find(namesake) == none ? namesake : none});
        if ((pairs.back().perturbed == none) != (removed.find(node) != none)) {
            throw Error({path}, Tr::tr("disagrees with the graphs on whether node %1 was removed. A golden file needs "
                                       "the graphs of its own run, with their ids unchanged.")
                                    .arg(comparison.graph(Side::Original).id(node)));
        }
    }
    return pairs;
}

/// A table of links, or of node pairs.
class LinkTable {
public:
    LinkTable(const QString& path, const Comparison& comparison, const Progress& progress) : m_comparison(comparison) {
        const auto isKnown = [](const QString& name) {
            return QStringList{"kind", "original", "perturbed", "label"}.contains(name, Qt::CaseInsensitive);
        };
        if (formatOf(path) == Format::EdgeList) {
            readPlainPairs(path, progress);
        } else {
            m_table = readAnyTable(path, {}, isKnown, progress);
            if (m_table.find("original") == io::noColumn || m_table.find("perturbed") == io::noColumn) {
                m_table = readAnyTable(path, {{"header", "none"}}, isKnown, progress);
            }
        }
        m_isNamed = m_table.find("original") != io::noColumn;
        m_columns = m_isNamed ? BySide<int>{m_table.find("original"), m_table.find("perturbed")} : BySide<int>{0, 1};
        if (!m_isNamed && m_table.columns().size() != 2) {
            throw Error({path}, Tr::tr("must have the columns kind, original, perturbed and label, or just two: "
                                       "original and perturbed ids."));
        }
    }

    bool hasLabels() const { return m_table.find("label") != io::noColumn && m_table.find("kind") != io::noColumn; }

    /// In a truth, every item must exist and none may be claimed twice.
    Links links(bool isTruth) const {
        Links links;
        ByKind<BySide<Numbering>> claimed;
        for (const io::Row& row : m_table.rows()) {
            if (!m_isNamed && &row == m_table.rows().data() && isHeader(row)) {
                continue;
            }
            const Kind kind = hasLabels() ? wordIn(row, "kind", kinds) : Kind::Node;
            const Link link = linkIn(row, kind, isTruth);
            for (const Side side : sides) {
                const Index item = link.item(side);
                const bool mustBeNew = item != none && (isTruth || side == Side::Original || link.original == none);
                if (const Index known = claimed[kind][side].size();
                    mustBeNew && claimed[kind][side].add(item) != known) {
                    throw Error(
                        m_table.locationOf(row),
                        Tr::tr("\"%1\" has a row already. Keep one of them.").arg(io::excerpt(nameIn(row, side))));
                }
            }
            links[kind].push_back(link);
        }
        return links;
    }

private:
    void readPlainPairs(const QString& path, const Progress& progress) {
        QStringList notes;
        m_table = io::Table(path);
        forEachLine(GraphInput{path, {}, progress, notes}.text(), [&](std::string_view line, qint64 number) {
            const QString text = toQString(line);
            io::Row row{.line = number};
            int place = 0;
            for (const QString& word :
                 text.contains(u'\t') ? text.split(u'\t') : text.split(u' ', Qt::SkipEmptyParts)) {
                row.add(text.startsWith(u'#') ? 0 : m_table.column(QString::number(place++)),
                        text.startsWith(u'#') ? QString() : word);
            }
            m_table.append(std::move(row));
        });
    }

    QString nameIn(const io::Row& row, Side side) const { return row.first(m_columns[side]).trimmed(); }

    bool isHeader(const io::Row& row) const {
        return m_table.rows().size() > 1 && std::ranges::all_of(sides, [&](Side side) {
                   return !nameIn(row, side).isEmpty() && m_comparison.graph(side).ids.find(nameIn(row, side)) == none;
               });
    }

    template <typename Word, std::size_t Count>
    Word wordIn(const io::Row& row, const char* column, const std::array<Word, Count>& words) const {
        const QString text = row.first(m_table.find(column)).trimmed().toLower();
        QStringList allowed;
        for (const Word word : words) {
            if (keyOf(word) == text) {
                return word;
            }
            allowed << keyOf(word);
        }
        throw Error(m_table.locationOf(row),
                    Tr::tr("%1 must be one of %2, not \"%3\".").arg(column, allowed.join(", "), io::excerpt(text)));
    }

    Link linkIn(const io::Row& row, Kind kind, bool isTruth) const {
        const Location location = m_table.locationOf(row);
        Link link{.original = knownItem(m_comparison, kind, Side::Original, nameIn(row, Side::Original), location)};
        const QString after = nameIn(row, Side::Perturbed);
        const bool mayBeUnknown = !isTruth && link.original != none && !after.isEmpty();
        link.perturbed = mayBeUnknown ? std::min(unknownItem, itemNamed(m_comparison, kind, Side::Perturbed, after))
                                      : knownItem(m_comparison, kind, Side::Perturbed, after, location);
        const Label alone = link.original == none ? Label::Added : Label::Removed;
        const Label implied = link.isPair() ? Label::Matched : alone;
        link.label = hasLabels() ? wordIn(row, "label", labels) : implied;
        if ((link.original == none && link.perturbed == none) ||
            (link.label == Label::Modified ? Label::Matched : link.label) != implied) {
            throw Error(location, Tr::tr("has the wrong sides for \"%1\". Only removed has no perturbed item, and only "
                                         "added has no original one.")
                                      .arg(keyOf(link.label)));
        }
        return link;
    }

    const Comparison& m_comparison;
    io::Table m_table;
    bool m_isNamed = false;
    BySide<int> m_columns;
};

std::vector<ScoredPair> nodePairsOf(const Links& links) {
    std::vector<ScoredPair> pairs;
    pairs.reserve(links.nodes.size());
    for (const Link& link : links.nodes) {
        pairs.push_back({link.original, link.perturbed});
    }
    return pairs;
}

} // namespace

Golden readGolden(const QString& path, const Progress& progress) {
    QStringList notes;
    GoldenReader reader;
    forEachLine(GraphInput{path, {}, progress, notes}.text(), [&](std::string_view line, qint64 number) {
        if (!reader.take(toQString(trimmed(line.substr(0, line.find('#')))), number)) {
            throw Error({path, number}, Tr::tr("is not a line of a golden file. Use the file as NetGameSim wrote it."));
        }
    });
    return reader.golden;
}

Truth readTruth(const QString& path, const Comparison& comparison, const Progress& progress) {
    if (formatOf(path) == Format::Golden) {
        return Truth::ofNodePairs(comparison, pairsOfGolden(path, comparison, progress));
    }
    const LinkTable table(path, comparison, progress);
    const Links links = table.links(true);
    return table.hasLabels() ? Truth(comparison, links) : Truth::ofNodePairs(comparison, nodePairsOf(links));
}

Pins readAnchors(const QString& path, const Comparison& comparison, const Progress& progress) {
    Pins pins;
    for (const ScoredPair& pair : formatOf(path) == Format::Golden
                                      ? pairsOfGolden(path, comparison, progress)
                                      : nodePairsOf(LinkTable(path, comparison, progress).links(true))) {
        pins.push_back({nameOf(comparison, Kind::Node, Side::Original, pair.original),
                        nameOf(comparison, Kind::Node, Side::Perturbed, pair.perturbed)});
    }
    return pins;
}

Links readAnswer(const QString& path, const Comparison& comparison, const Progress& progress) {
    const LinkTable table(path, comparison, progress);
    if (table.hasLabels()) {
        return table.links(false);
    }
    std::vector<NodeIndex> images(comparison.nodeCount(Side::Original), none);
    const std::vector<ScoredPair> pairs = nodePairsOf(table.links(false));
    for (const ScoredPair& pair : pairs) {
        if (pair.original != none && pair.perturbed != unknownItem) {
            images[pair.original] = pair.perturbed;
        }
    }
    Links links = linksOfMapping(comparison, images);
    for (const ScoredPair& pair : pairs) {
        if (pair.perturbed == unknownItem) {
            links.nodes[pair.original] = {
                .original = pair.original, .perturbed = unknownItem, .label = Label::Modified};
        }
    }
    return links;
}

} // namespace lw::graphs

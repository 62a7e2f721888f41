#include "core/engines/graphs/formats/link_input.h"

#include "core/base/tr.h"
#include "core/engines/graphs/formats/first_line.h"
#include "core/engines/graphs/formats/import.h"
#include "core/io/input/input_file.h"

#include <QRegularExpression>

namespace lw::graphs {
namespace {

/// Stands for a counterpart that another tool names and the graph lacks, which is merely wrong.
constexpr Index unknownItem = none - 1;

Index knownItem(const Comparison& comparison, Kind kind, Side side, const QString& name, const Location& location) {
    const Index item = name.isEmpty() ? none : itemNamed(comparison, kind, side, name, location);
    if (item == none && !name.isEmpty()) {
        throw Error(location,
                    (side == Side::Original ? Tr::tr("\"%1\" is not in the old version. Check that this file belongs "
                                                     "to these two graphs, and that old and new are not swapped.")
                                            : Tr::tr("\"%1\" is not in the new version. Check that this file belongs "
                                                     "to these two graphs, and that old and new are not swapped."))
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
            throw Error({path}, Tr::tr("disagrees with the graphs on whether node %1 was removed. Use a golden file "
                                       "only with the graphs from the same NetGameSim run, with their ids unchanged.")
                                    .arg(comparison.graph(Side::Original).id(node)));
        }
    }
    return pairs;
}

bool namesSide(const QString& name, Side side) {
    static const QRegularExpression earlier(R"(\A(original|old|before|from|source|v1|alt)(id|node)?\z)");
    static const QRegularExpression later(R"(\A(perturbed|new|after|to|target|v2|neu)(id|node)?\z)");
    return foldedName(name).contains(side == Side::Original ? earlier : later);
}

/// A table of links, or of node pairs.
class LinkTable {
public:
    LinkTable(const QString& path, const Comparison& comparison, const Progress& progress, const QVariantMap& options)
        : m_comparison(comparison) {
        const auto isKnown = [](const QString& name) {
            return QStringList{"kind", "original", "perturbed", "label"}.contains(name, Qt::CaseInsensitive);
        };
        QVariantMap reading{{io::encodingOption().key, io::encodingOption().valueIn(options)}};
        const bool isPlain = formatOf(path) == Format::EdgeList;
        const auto read = [&] {
            return isPlain ? io::withNamedColumns(plainPairsIn(path, reading, progress), reading, isKnown)
                           : readAnyTable(path, reading, isKnown, progress);
        };
        m_table = read();
        m_columns = {m_table.find("original"), m_table.find("perturbed")};
        if (m_columns.original != io::noColumn && m_columns.perturbed != io::noColumn) {
            return;
        }
        if (std::ranges::any_of(m_table.columns().mid(0, 2), [&](const QString& name) { return isLikeAnId(name); })) {
            reading["header"] = "none";
            m_table = read();
        }
        const QStringList& names = m_table.columns();
        if (names.size() < 2) {
            throw Error({path}, Tr::tr("must have the columns kind, original, perturbed and label, or just two "
                                       "columns: the old ids and the new ids."));
        }
        const bool isSwapped = namesSide(names[0], Side::Perturbed) && namesSide(names[1], Side::Original);
        if (!reading.contains("header") &&
            !(isUsualName(names[0]) || namesSide(names[0], Side::Original) || isSwapped)) {
            m_notes << Tr::tr("%1: the line \"%2\" contains no node ids, so it was read as the header.")
                           .arg(path, io::excerpt(names.join(", ")));
        }
        m_columns = isSwapped ? BySide<int>{1, 0} : BySide<int>{0, 1};
    }

    /// Adds what was assumed to the notes, which may be null.
    const LinkTable& telling(QStringList* notes) const {
        if (notes) {
            *notes << m_notes;
        }
        return *this;
    }

    bool hasLabels() const { return m_table.find("label") != io::noColumn && m_table.find("kind") != io::noColumn; }

    /// In a truth, every item must exist and none may be claimed twice.
    Links links(bool isTruth) const {
        Links links;
        ByKind<BySide<Numbering>> claimed;
        for (const io::Row& row : m_table.rows()) {
            const Kind kind = hasLabels() ? wordIn(row, "kind", kinds) : Kind::Node;
            const Link link = linkIn(row, kind, isTruth);
            for (const Side side : sides) {
                const Index item = link.item(side);
                const bool mustBeNew = item != none && (isTruth || side == Side::Original || link.original == none);
                if (const Index known = claimed[kind][side].size();
                    mustBeNew && claimed[kind][side].add(item) != known) {
                    throw Error(m_table.locationOf(row),
                                Tr::tr("\"%1\" appears in more than one row. Keep only one of them.")
                                    .arg(io::excerpt(nameIn(row, side))));
                }
            }
            links[kind].push_back(link);
        }
        return links;
    }

private:
    static io::Table plainPairsIn(const QString& path, const QVariantMap& options, const Progress& progress) {
        QStringList notes;
        io::Table grid(path);
        forEachLine(GraphInput{path, options, progress, notes}.text(), [&](std::string_view line, qint64 number) {
            const QString text = line.starts_with('#') ? QString() : toQString(line);
            io::Row row{.line = number};
            int place = 0;
            for (const QString& word :
                 text.contains(u'\t') ? text.split(u'\t') : text.split(u' ', Qt::SkipEmptyParts)) {
                io::checkColumnCount(place + 1, {path, number});
                row.add(place++, word);
            }
            grid.append(std::move(row));
        });
        return grid;
    }

    QString nameIn(const io::Row& row, Side side) const { return row.first(m_columns[side]).trimmed(); }

    /// A misspelt id is to be reported, and not passed over as a column's name. No name stands for an empty side.
    bool isLikeAnId(const QString& name) const {
        if (name.startsWith(u"Column ")) {
            return true;
        }
        const QString folded = foldedName(name);
        const bool isUsual = isUsualName(name) || namesSide(name, Side::Original) || namesSide(name, Side::Perturbed);
        return std::ranges::any_of(sides, [&](Side side) {
            const Graph& graph = m_comparison.graph(side);
            bool isLike = graph.ids.find(name) != none;
            for (NodeIndex node = 0; !isLike && !isUsual && node < graph.ids.size(); ++node) {
                isLike = foldedName(graph.id(node)) == folded;
            }
            return isLike;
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
        link.perturbed = mayBeUnknown
                             ? std::min(unknownItem, itemNamed(m_comparison, kind, Side::Perturbed, after, location))
                             : knownItem(m_comparison, kind, Side::Perturbed, after, location);
        const Label alone = link.original == none ? Label::Added : Label::Removed;
        const Label implied = link.isPair() ? Label::Matched : alone;
        link.label = hasLabels() ? wordIn(row, "label", labels) : implied;
        if ((link.original == none && link.perturbed == none) ||
            (link.label == Label::Modified ? Label::Matched : link.label) != implied) {
            throw Error(location, Tr::tr("the ids in this row do not fit the label \"%1\". A removed row has only an "
                                         "old id, an added row has only a new id, and every other row has both.")
                                      .arg(keyOf(link.label)));
        }
        return link;
    }

    const Comparison& m_comparison;
    io::Table m_table;
    BySide<int> m_columns;
    QStringList m_notes;
};

std::vector<ScoredPair> nodePairsOf(const Links& links) {
    return mapped<std::vector<ScoredPair>>(links.nodes,
                                           [](const Link& link) { return ScoredPair{link.original, link.perturbed}; });
}

} // namespace

Truth readTruth(const QString& path, const Comparison& comparison, const Progress& progress, const QVariantMap& options,
                QStringList* notes) {
    if (formatOf(path) == Format::Golden) {
        return Truth::ofNodePairs(comparison, pairsOfGolden(path, comparison, progress));
    }
    const LinkTable table(path, comparison, progress, options);
    const Links links = table.telling(notes).links(true);
    if (links.nodes.empty() && links.edges.empty()) {
        throw Error({path}, Tr::tr("lists no nodes. Export it again, or leave it out."));
    }
    return table.hasLabels() ? Truth(comparison, links) : Truth::ofNodePairs(comparison, nodePairsOf(links));
}

Pins readAnchors(const QString& path, const Comparison& comparison, const Progress& progress,
                 const QVariantMap& options, QStringList* notes) {
    Pins pins;
    for (const ScoredPair& pair :
         formatOf(path) == Format::Golden
             ? pairsOfGolden(path, comparison, progress)
             : nodePairsOf(LinkTable(path, comparison, progress, options).telling(notes).links(true))) {
        pins.push_back({nameOf(comparison, Kind::Node, Side::Original, pair.original),
                        nameOf(comparison, Kind::Node, Side::Perturbed, pair.perturbed)});
    }
    return pins;
}

Links readAnswer(const QString& path, const Comparison& comparison, const Progress& progress,
                 const QVariantMap& options, QStringList* notes) {
    const LinkTable table(path, comparison, progress, options);
    if (table.telling(notes).hasLabels()) {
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

#pragma once

#include "core/base/progress.h"
#include "core/engines/graphs/topology.h"

#include <QStringList>

#include <functional>

namespace lw::graphs {

/// How alike two different texts are, from 0 to 1. It is called from several threads.
using Likeness = std::function<double(std::string_view, std::string_view)>;

/// The share of three-byte pieces that two texts have in common, ignoring the case of ASCII letters.
double spellingLikeness(std::string_view one, std::string_view other);

/// How the analyst wants an attribute treated.
struct AttributeRule {
    /// Its name in the original graph.
    QString name;
    /// Whether the nodes' or the edges' attribute of that name is meant. Both, if this is empty.
    std::optional<Kind> kind;
    /// Its name in the perturbed graph, if that is another.
    QString mappedTo;
    /// If this is empty, it is compared unless it is incidental.
    std::optional<bool> compared;
    /// Scales it as evidence. At 0 it tells only matched from modified.
    std::optional<double> weight;
    /// Numbers that differ by no more than this are equal.
    std::optional<double> tolerance;
    /// Makes nearly equal texts count as evidence. For nodes that is the default if there are many values.
    Likeness likeness;
};

enum class IdUse : quint8 { Auto, Use, Ignore };

struct ComparisonSettings {
    bool undirected = false;
    IdUse ids = IdUse::Auto;
    /// Later rules add to earlier ones.
    std::vector<AttributeRule> rules;
};

/// An attribute that is compared. One that few items have may be null on one side.
struct Field {
    QString name;
    BySide<const Attribute*> attribute;
    bool isList = false;
    double weight = 1;
    double tolerance = 0;
    /// It was given a tolerance, if only 0, so 1.10 is 1.1.
    bool isQuantity = false;
    Likeness likeness;
    /// Hardly any of its values is in both versions. Its weight is then 0, and only similar spellings can be evidence.
    bool isRewritten = false;

    Value value(Side side, Index item) const { return attribute[side] ? attribute[side]->values[item] : Value(); }
};

/// Two versions of a graph made ready for any method: what is compared, when two items are equal, and who is next to
/// whom. It does not change, and may be shared between threads.
class Comparison {
public:
    /// Throws Error if a rule names an attribute that neither graph has.
    Comparison(BySide<SharedGraph> graphs, const ComparisonSettings& settings, const Progress& progress);

    const BySide<SharedGraph>& graphs() const { return m_graphs; }
    const Graph& graph(Side side) const { return *m_graphs[side]; }
    Index nodeCount(Side side) const { return graph(side).ids.size(); }
    const Topology& topology(Side side) const { return m_topologies[side]; }
    bool directed() const { return m_directed; }
    IdUse ids() const { return m_ids; }
    const std::vector<Field>& fields(Kind kind) const { return m_fields[kind]; }
    /// What was left out or assumed, each a sentence for the user.
    const QStringList& notes() const { return m_notes; }
    /// Whether an attribute was left out because only one version has it.
    bool hasOneSidedAttributes() const { return m_hasOneSidedAttributes; }

    bool agree(const Field& field, Index original, Index perturbed) const {
        const Value before = field.value(Side::Original, original);
        const Value after = field.value(Side::Perturbed, perturbed);
        return field.tolerance > 0 || before.isText() || after.isText() ? agreeAsWritten(field, before, after)
                                                                        : before == after;
    }
    /// Whether every field agrees.
    bool equal(Kind kind, Index original, Index perturbed) const;
    /// A hash that equal values share. With a tolerance it stands for a range, which close values mostly share.
    quint64 key(const Field& field, Side side, Index item) const;
    /// A hash of the fields that have a weight and no tolerance. The first of parallel edges stands for them all.
    const std::vector<quint64>& signatures(Kind kind, Side side) const { return m_signatures[side][kind]; }
    /// The node of the perturbed graph that has this original node's id, or none.
    NodeIndex namesake(NodeIndex original) const;

private:
    void chooseFields(Kind kind, const std::vector<AttributeRule>& rules);
    void prepare(Side side);
    bool agreeAsWritten(const Field& field, Value before, Value after) const;

    BySide<SharedGraph> m_graphs;
    bool m_directed;
    IdUse m_ids;
    ByKind<std::vector<Field>> m_fields;
    QStringList m_notes;
    bool m_hasOneSidedAttributes = false;
    BySide<Topology> m_topologies;
    BySide<std::vector<quint64>> m_textHashes;
    BySide<ByKind<std::vector<quint64>>> m_signatures;
};

using SharedComparison = std::shared_ptr<const Comparison>;

} // namespace lw::graphs

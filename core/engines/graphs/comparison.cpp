#include "core/engines/graphs/comparison.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/graphs/misleading_fields.h"
#include "core/engines/graphs/number_spellings.h"

#include <QSet>

namespace lw::graphs {
namespace {

std::vector<quint32> piecesOf(std::string_view text) {
    std::vector<quint32> pieces;
    quint32 piece = 0;
    for (const char byte : text) {
        piece = (piece << 8U | quint8(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte)) & 0xFFFFFFU;
        pieces.push_back(piece);
    }
    std::ranges::sort(pieces);
    return pieces;
}

void checkRule(const AttributeRule& rule, const BySide<SharedGraph>& graphs) {
    const auto has = [&](Side side, const QString& name) {
        return std::ranges::any_of(
            kinds, [&](Kind kind) { return rule.kind.value_or(kind) == kind && graphs[side]->attribute(kind, name); });
    };
    // Similar ids are always evidence.
    if (rule.likeness && rule.name == u"id") {
        return;
    }
    const bool isMapped = !rule.mappedTo.isEmpty();
    if (isMapped && !has(Side::Perturbed, rule.mappedTo)) {
        throw Error(Tr::tr("The new version has no attribute \"%1\". Check the spelling.").arg(rule.mappedTo));
    }
    if (!has(Side::Original, rule.name) && (isMapped || !has(Side::Perturbed, rule.name))) {
        throw Error(Tr::tr("The old version has no attribute \"%1\". Check the spelling.").arg(rule.name));
    }
}

/// All the rules for one attribute, as one.
AttributeRule ruleFor(Kind kind, const QString& name, const std::vector<AttributeRule>& rules) {
    AttributeRule all{.name = name, .mappedTo = name};
    for (const AttributeRule& rule : rules) {
        if (rule.kind.value_or(kind) == kind && rule.name.compare(name, Qt::CaseInsensitive) == 0) {
            all.mappedTo = rule.mappedTo.isEmpty() ? all.mappedTo : rule.mappedTo;
            all.compared = rule.compared ? rule.compared : all.compared;
            all.weight = rule.weight ? rule.weight : all.weight;
            all.tolerance = rule.tolerance ? rule.tolerance : all.tolerance;
            all.likeness = rule.likeness ? rule.likeness : all.likeness;
        }
    }
    return all;
}

/// A text that a format with types has kept a text, such as "98", has the key of the number that it spells.
quint64 keyOfText(std::string_view text) {
    if (const auto number = parseNumber(text); number && spellNumber(*number) == text) {
        return Value::ofNumber(*number).bits();
    }
    return hashOfComposed(text);
}

bool isCommon(const Attribute& attribute) {
    return 2 * std::size_t(std::ranges::count(attribute.values, Value())) < attribute.values.size();
}

QStringList idleTolerances(const BySide<SharedGraph>& graphs, const ByKind<std::vector<Field>>& fields) {
    QStringList notes;
    for (const Kind kind : kinds) {
        for (const Field& field : fields[kind]) {
            const auto isNumber = [&](Value value) { return graphs.original->numberIn(value).has_value(); };
            if (field.tolerance > 0 && field.attribute.original &&
                std::ranges::none_of(field.attribute.original->values, isNumber)) {
                notes << Tr::tr("The attribute \"%1\" contains no numbers, so its tolerance has no effect.")
                             .arg(field.name);
            }
        }
    }
    return notes;
}

} // namespace

double spellingLikeness(std::string_view one, std::string_view other) {
    std::vector<quint32> shared;
    std::ranges::set_intersection(piecesOf(one), piecesOf(other), std::back_inserter(shared));
    return 2.0 * double(shared.size()) / double(std::max<std::size_t>(one.size() + other.size(), 1));
}

Comparison::Comparison(BySide<SharedGraph> graphs, const ComparisonSettings& settings, const Progress& progress)
    : m_graphs(std::move(graphs)),
      m_directed(!settings.undirected && m_graphs.original->directed && m_graphs.perturbed->directed),
      m_ids(settings.ids) {
    if (!settings.undirected && m_graphs.original->directed != m_graphs.perturbed->directed) {
        m_notes << Tr::tr("Only one of the graphs is directed, so edge directions are ignored.");
    }
    for (const AttributeRule& rule : settings.rules) {
        checkRule(rule, m_graphs);
    }
    for (const Kind kind : kinds) {
        chooseFields(kind, settings.rules);
    }
    m_notes << reconcileNumbers(m_graphs, m_fields) << idleTolerances(m_graphs, m_fields);
    const auto index = [&] {
        progress.begin(Tr::tr("Indexing"), 2);
        parallelFor(2, 1, progress, [&](const Chunk& chunk) { prepare(sides.at(chunk.begin)); });
    };
    index();
    bool hasRewritten = false;
    for (Field& field : m_fields.nodes) {
        if (!ruleFor(Kind::Node, field.name, settings.rules).weight && isRewritten(*this, field)) {
            field.weight = 0;
            field.isRewritten = hasRewritten = true;
        }
    }
    if (hasRewritten) {
        index();
    }
    QStringList distrusted;
    for (const std::size_t at : m_ids == IdUse::Use ? std::vector<std::size_t>() : misleadingFields(*this)) {
        if (Field& field = m_fields.nodes[at]; !ruleFor(Kind::Node, field.name, settings.rules).weight) {
            field.weight = 0;
            distrusted << field.name;
        }
    }
    if (!distrusted.isEmpty()) {
        m_notes << Tr::tr("These attributes were not used to match nodes, because nodes with equal values share no "
                          "more edges than by chance: %1. To use one anyway, give it a weight.")
                       .arg(distrusted.join(", "));
        index();
    }
}

void Comparison::chooseFields(Kind kind, const std::vector<AttributeRule>& rules) {
    QStringList oneSided;
    QStringList incidental;
    const auto consider = [&](const BySide<const Attribute*>& both, const AttributeRule& rule) {
        const Attribute& any = both.original ? *both.original : *both.perturbed;
        const bool isTuned = rule.weight || rule.tolerance;
        if (!rule.compared.value_or(!any.isIncidental || isTuned) || (any.revealsIds && m_ids == IdUse::Ignore)) {
            if (!rule.compared && any.isIncidental && !any.revealsIds && both.original && both.perturbed) {
                incidental << any.name;
            }
            return;
        }
        // A column that one export lacks would make every item modified. A rare attribute is a real change.
        if ((!both.original || !both.perturbed) && !rule.compared && isCommon(any)) {
            oneSided << (any.revealsIds ? QStringList() : QStringList{any.name});
            return;
        }
        m_fields[kind].push_back({.name = any.name,
                                  .attribute = both,
                                  .isList = any.isList,
                                  .weight = rule.weight.value_or(1),
                                  .tolerance = rule.tolerance.value_or(0),
                                  .isQuantity = rule.tolerance.has_value(),
                                  .likeness = rule.likeness});
    };
    QSet<const Attribute*> paired;
    for (const Attribute& attribute : m_graphs.original->attributes[kind]) {
        const AttributeRule rule = ruleFor(kind, attribute.name, rules);
        const Attribute* other = m_graphs.perturbed->attribute(kind, rule.mappedTo);
        paired.insert(other);
        consider({&attribute, other}, rule);
    }
    for (const Attribute& attribute : m_graphs.perturbed->attributes[kind]) {
        if (!paired.contains(&attribute)) {
            consider({nullptr, &attribute}, ruleFor(kind, attribute.name, rules));
        }
    }
    if (!incidental.isEmpty()) {
        m_notes << Tr::tr("These attributes were not compared, because they seem to describe the drawing or the file: "
                          "%1. If one of them is data, set it to be compared.")
                       .arg(incidental.join(", "));
    }
    if (!oneSided.isEmpty()) {
        m_hasOneSidedAttributes = true;
        m_notes << Tr::tr("These attributes were not compared, because only one version has them: %1. If one was "
                          "renamed, map its old name to its new name.")
                       .arg(oneSided.join(", "));
    }
}

void Comparison::prepare(Side side) {
    const Graph& own = graph(side);
    m_topologies[side] = Topology(own, m_directed);
    m_textHashes[side].clear();
    for (Index text = 0; text < own.texts.size(); ++text) {
        m_textHashes[side].push_back(keyOfText(own.texts[text]));
    }
    for (const Kind kind : kinds) {
        std::vector<quint64>& signatures = m_signatures[side][kind];
        signatures.assign(own.count(kind), 1);
        for (const Field& field : m_fields[kind]) {
            if (field.weight > 0 && field.tolerance == 0) {
                for (Index item = 0; item < signatures.size(); ++item) {
                    signatures[item] = combine(signatures[item], key(field, side, item));
                }
            }
        }
    }
    std::vector<quint64>& ofEdges = m_signatures[side].edges;
    for (auto edge = EdgeIndex(ofEdges.size()); edge-- > 0;) {
        if (const EdgeIndex next = m_topologies[side].nextParallel(edge); next != none) {
            ofEdges[edge] += ofEdges[next];
        }
    }
}

bool Comparison::agreeAsWritten(const Field& field, Value before, Value after) const {
    if (field.tolerance > 0) {
        const auto one = m_graphs.original->numberIn(before);
        const auto other = m_graphs.perturbed->numberIn(after);
        if (one && other) {
            // In binary, 1.1 - 1.0 is a little more than 0.1.
            return std::abs(*one - *other) <= field.tolerance * (1 + 1e-9);
        }
    }
    if (before.isText() && after.isText()) {
        const BySide<std::string_view> texts{m_graphs.original->texts[before.text()],
                                             m_graphs.perturbed->texts[after.text()]};
        return m_textHashes.original[before.text()] == m_textHashes.perturbed[after.text()] &&
               isSameText(texts.original, texts.perturbed);
    }
    return (before.isText() ? m_textHashes.original[before.text()] : before.bits()) ==
           (after.isText() ? m_textHashes.perturbed[after.text()] : after.bits());
}

bool Comparison::equal(Kind kind, Index original, Index perturbed) const {
    return std::ranges::all_of(m_fields[kind], [&](const Field& field) { return agree(field, original, perturbed); });
}

quint64 Comparison::key(const Field& field, Side side, Index item) const {
    const Value value = field.value(side, item);
    if (field.tolerance > 0) {
        if (const auto number = graph(side).numberIn(value)) {
            return std::bit_cast<quint64>(std::floor(*number / (4 * field.tolerance)));
        }
    }
    return value.isText() ? m_textHashes[side][value.text()] : value.bits();
}

NodeIndex Comparison::namesake(NodeIndex original) const {
    return m_graphs.perturbed->ids.find(m_graphs.original->ids[original]);
}

} // namespace lw::graphs

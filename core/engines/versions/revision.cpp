#include "core/engines/versions/revision.h"

#include "core/base/tr.h"
#include "core/engines/requirements/methods/methods.h"
#include "core/engines/versions/item_graph.h"

#include <QSet>

namespace lw::versions {
namespace {

using graphs::BySide;
using graphs::NodeIndex;
using graphs::ScoredPair;

using BothGraphs = BySide<graphs::SharedGraph>;
using Wordings = BySide<std::vector<requirements::Item>>;

/// Different requirements on one subject are often this alike, and a reworded one seldom less.
constexpr float neutralSimilarity = 0.45F;

BySide<const graphs::Attribute*> attributeIn(const BothGraphs& both, const QString& name) {
    return {both.original->attribute(graphs::Kind::Node, name), both.perturbed->attribute(graphs::Kind::Node, name)};
}

/// Each item's name and text, without a part that only one version has, unless they share none.
Wordings wordingsOf(const BySide<requirements::Contents>& versions, const BothGraphs& both) {
    const auto isShared = [&](const QString& part) {
        return attributeIn(both, part).original && attributeIn(both, part).perturbed;
    };
    const bool byName = isShared(nameAttribute);
    const bool byText = isShared(textAttribute);
    Wordings wordings;
    for (const graphs::Side side : graphs::sides) {
        for (const requirements::Item& item : versions[side].items) {
            const QString text = byText ? item.text : (byName ? QString() : item.name + item.text);
            wordings[side].push_back({.key = {QString::number(int(side)), item.key.id},
                                      .name = byName ? item.name.simplified() : QString(),
                                      .text = text.simplified()});
        }
    }
    return wordings;
}

bool isUnworded(const requirements::Item& item) {
    return item.name.isEmpty() && item.text.isEmpty();
}

bool readAlike(const requirements::Item& one, const requirements::Item& other) {
    return one.name == other.name && one.text == other.text;
}

/// "TBD" or "Not used any more" says nothing of which item it is.
bool isPlaceholder(const requirements::Item& item) {
    constexpr qsizetype longest = 20;
    return item.name.size() + item.text.size() <= longest;
}

NodeIndex namesakeIn(const BothGraphs& both, NodeIndex original) {
    return both.perturbed->ids.find(both.original->ids[original]);
}

/// For each earlier item, the later one with its wording if no other item of either version has that, or else none.
std::vector<NodeIndex> uniqueEqualsOf(const Wordings& wordings) {
    QHash<std::pair<QString, QString>, BySide<QList<NodeIndex>>> bearers;
    for (const graphs::Side side : graphs::sides) {
        for (NodeIndex node = 0; node < wordings[side].size(); ++node) {
            bearers[{wordings[side][node].name, wordings[side][node].text}][side] << node;
        }
    }
    std::vector<NodeIndex> equals(wordings.original.size(), graphs::none);
    for (const auto& [earlier, later] : std::as_const(bearers)) {
        if (earlier.size() == 1 && later.size() == 1 && !isUnworded(wordings.original[earlier.front()])) {
            equals[earlier.front()] = later.front();
        }
    }
    return equals;
}

/// Those unique equals. Where ids hold, also an item that reads as before under its id, or was a placeholder there. An
/// item that is merely mentioned has only its id to go by.
std::vector<ScoredPair> surePairsOf(const Wordings& wordings, const BothGraphs& both) {
    const std::vector<NodeIndex> equals = uniqueEqualsOf(wordings);
    std::vector<bool> isClaimed(wordings.perturbed.size());
    qsizetype kept = 0;
    qsizetype moved = 0;
    for (NodeIndex node = 0; node < equals.size(); ++node) {
        if (equals[node] != graphs::none) {
            isClaimed[equals[node]] = true;
            ++(equals[node] == namesakeIn(both, node) ? kept : moved);
        }
    }
    const bool idsHold = kept >= 4 * moved;
    std::vector<ScoredPair> pairs;
    for (NodeIndex node = 0; node < equals.size(); ++node) {
        const requirements::Item& item = wordings.original[node];
        if (const NodeIndex namesake = namesakeIn(both, node); namesake != graphs::none && !isClaimed[namesake]) {
            const requirements::Item& other = wordings.perturbed[namesake];
            const bool isMention = equals[node] == graphs::none && isUnworded(item) != isUnworded(other);
            const bool isFilledIn = equals[node] != graphs::none && isPlaceholder(item);
            if (isMention || (idsHold && (isFilledIn || readAlike(item, other)))) {
                pairs.push_back({node, namesake, readAlike(item, other) ? 1.0F : 0.0F});
                continue;
            }
        }
        if (equals[node] != graphs::none) {
            pairs.push_back({node, equals[node], 1});
        }
    }
    return pairs;
}

/// Empty unless both have a value.
std::optional<bool> haveEqual(const BothGraphs& both, const BySide<const graphs::Attribute*>& attribute,
                              const ScoredPair& pair) {
    if (!attribute.original || !attribute.perturbed) {
        return std::nullopt;
    }
    const graphs::Value before = attribute.original->values[pair.original];
    const graphs::Value after = attribute.perturbed->values[pair.perturbed];
    if (before.isAbsent() || after.isAbsent()) {
        return std::nullopt;
    }
    return both.original->texts[before.text()] == both.perturbed->texts[after.text()];
}

bool holdsAmong(const std::vector<ScoredPair>& pairs, const BothGraphs& both, const QString& name,
                qsizetype fewest = 0) {
    const auto attribute = attributeIn(both, name);
    const auto count = [&](bool equal) {
        return std::ranges::count_if(pairs,
                                     [&](const ScoredPair& pair) { return haveEqual(both, attribute, pair) == equal; });
    };
    return count(true) >= std::max<qsizetype>(fewest, 4 * count(false));
}

/// For each item that is in no sure pair, the most similar such items of the other version, and the one with its id.
std::vector<ScoredPair> candidatesAmong(const Wordings& wordings, const std::vector<ScoredPair>& sure,
                                        const BothGraphs& both, const Progress& progress) {
    const std::size_t earlier = wordings.original.size();
    if (sure.size() == earlier || sure.size() == wordings.perturbed.size()) {
        return {};
    }
    std::vector<bool> isOpen(earlier + wordings.perturbed.size(), true);
    for (const ScoredPair& pair : sure) {
        isOpen[pair.original] = isOpen[earlier + pair.perturbed] = false;
    }
    // All earlier items are indexed, since it takes the whole set to tell which words are rare.
    std::vector<requirements::Item> items = wordings.original;
    std::vector<NodeIndex> nodeAt(earlier);
    std::vector<std::optional<requirements::ItemIndex>> placeOf(wordings.perturbed.size());
    for (NodeIndex node = 0; node < wordings.perturbed.size(); ++node) {
        if (isOpen[earlier + node]) {
            placeOf[node] = requirements::ItemIndex(items.size());
            nodeAt.push_back(node);
            items.push_back(wordings.perturbed[node]);
        }
    }
    requirements::Scope scope{.candidates = std::vector<bool>(earlier)};
    scope.candidates.resize(items.size(), true);
    const requirements::SharedRanking ranking =
        requirements::rankingMethod({{keys::method, "default"}})
            .build(std::make_shared<const requirements::ItemSet>(std::move(items)), {}, progress);

    std::vector<ScoredPair> pairs;
    for (NodeIndex node = 0; node < earlier; ++node) {
        if (isOpen[node]) {
            const auto query = scope.queries.emplace_back(requirements::ItemIndex(node));
            if (const NodeIndex namesake = namesakeIn(both, node); namesake != graphs::none && placeOf[namesake]) {
                // A text without words scores 0 even against itself.
                const bool isEqual = readAlike(wordings.original[node], wordings.perturbed[namesake]);
                pairs.push_back({node, namesake, isEqual ? 1 : float(ranking->score(query, *placeOf[namesake]).text)});
            }
        }
    }
    for (const requirements::Pair& pair : ranking->neighbours(scope, {}, progress)) {
        pairs.push_back({NodeIndex(pair.from), nodeAt[position(pair.to)], float(pair.score.text)});
    }
    return pairs;
}

std::pair<NodeIndex, NodeIndex> nodesOf(const ScoredPair& pair) {
    return {pair.original, pair.perturbed};
}

} // namespace

Revision::Revision(const BySide<requirements::Contents>& versions, const Progress& progress)
    : m_graphs{std::make_shared<const graphs::Graph>(graphOfItems(versions.original)),
               std::make_shared<const graphs::Graph>(graphOfItems(versions.perturbed))} {
    progress.begin(Tr::tr("Comparing items"), 1);
    const Wordings wordings = wordingsOf(versions, m_graphs);
    m_sure = surePairsOf(wordings, m_graphs);
    for (const graphs::Attribute& attribute : m_graphs.original->attributes.nodes) {
        graphs::AttributeRule& rule = m_rules.emplace_back(graphs::AttributeRule{attribute.name, graphs::Kind::Node});
        if (attribute.isIncidental) {
            rule.compared = false;
        } else {
            rule.weight = isWording(attribute.name) || holdsAmong(m_sure, m_graphs, attribute.name) ? 1 : 0;
        }
    }
    m_datesHold = holdsAmong(m_sure, m_graphs, "created", 3);
    std::erase_if(m_sure, [&, created = attributeIn(m_graphs, "created")](const ScoredPair& pair) {
        return m_datesHold && haveEqual(m_graphs, created, pair) == false &&
               m_graphs.original->ids[pair.original] != m_graphs.perturbed->ids[pair.perturbed];
    });
    m_similar = candidatesAmong(wordings, m_sure, m_graphs, progress);
    m_similar.insert(m_similar.end(), m_sure.begin(), m_sure.end());
    std::ranges::stable_sort(m_similar, {}, nodesOf);
    m_similar.erase(std::ranges::unique(m_similar, {}, nodesOf).begin(), m_similar.end());
}

graphs::ComparisonSettings Revision::completed(graphs::ComparisonSettings settings) const {
    settings.rules.insert(settings.rules.begin(), m_rules.begin(), m_rules.end());
    return settings;
}

graphs::Guidance Revision::guidance(const graphs::Comparison& comparison, const graphs::Pins& pins) const {
    graphs::Guidance guidance{.suggestions = m_similar, .neutralSimilarity = neutralSimilarity};
    // An item that was created at another time is a duplicate rather than the same, however alike they read.
    const auto created = attributeIn(m_graphs, "created");
    const bool datesCount =
        m_datesHold && std::ranges::count(comparison.fields(graphs::Kind::Node), "created", &graphs::Field::name) > 0;
    for (ScoredPair& pair : guidance.suggestions) {
        const bool isNamesake = m_graphs.original->ids[pair.original] == m_graphs.perturbed->ids[pair.perturbed];
        pair.score *= datesCount && !isNamesake && haveEqual(m_graphs, created, pair) == false ? 0.3F : 1;
    }
    QSet<std::pair<QString, QString>> rejected;
    for (const graphs::Pin& pin : pins) {
        if (pin.verdict == Verdict::Rejected) {
            rejected.insert({pin.original, pin.perturbed});
        }
    }
    for (const ScoredPair& pair : m_sure) {
        const graphs::Pin pin{m_graphs.original->id(pair.original), m_graphs.perturbed->id(pair.perturbed)};
        if (comparison.ids() != graphs::IdUse::Use && !rejected.contains({pin.original, pin.perturbed})) {
            guidance.pins.push_back(pin);
        }
    }
    guidance.pins.insert(guidance.pins.end(), pins.begin(), pins.end());
    return guidance;
}

std::optional<float> Revision::similarity(NodeIndex original, NodeIndex perturbed) const {
    const auto found = std::ranges::equal_range(m_similar, std::pair(original, perturbed), {}, nodesOf);
    return found.empty() ? std::nullopt : std::optional(found.front().score);
}

} // namespace lw::versions

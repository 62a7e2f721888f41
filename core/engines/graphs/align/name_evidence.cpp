#include "core/engines/graphs/align/name_evidence.h"

#include "core/base/mapped.h"
#include "core/engines/graphs/name_parts.h"

namespace lw::graphs {
namespace {

template <typename Result, typename Map>
BySide<std::vector<Result>> mappedNames(const Names& names, const Map& map) {
    return {mapped<std::vector<Result>>(names.original, map), mapped<std::vector<Result>>(names.perturbed, map)};
}

/// In a large graph single words are too common to search by, so they are also joined with the scope's last part.
void addTokens(std::string_view name, quint64 scopeKey, quint64 leafKey, std::vector<quint64>& tokens) {
    constexpr std::size_t mostTokens = 32;
    constexpr std::size_t endLength = 7;
    const std::size_t first = tokens.size();
    const auto [scope, leaf] = partsOf(withoutVersion(name));
    const quint64 ownerKey = keyOfName(partsOf(scope).leaf);
    tokens.insert(tokens.end(), {combine(scopeKey, leafKey), combine(1, leafKey)});
    if (!scope.empty()) {
        tokens.insert(tokens.end(), {scopeKey, combine(ownerKey + 1, leafKey)});
    }
    if (leaf.size() >= endLength) {
        tokens.push_back(combine(2, keyOfName(leaf.substr(0, endLength))));
        tokens.push_back(combine(3, keyOfName(leaf.substr(leaf.size() - endLength))));
    }
    forEachWord(leaf, [&](std::string_view word) {
        tokens.push_back(combine(4, keyOfName(word)));
        if (!scope.empty()) {
            tokens.push_back(combine(ownerKey + 2, tokens.back()));
        }
    });
    forEachWord(partsOf(scope).leaf,
                [&](std::string_view word) { tokens.push_back(combine(leafKey, keyOfName(word))); });
    tokens.resize(std::min(tokens.size(), first + mostTokens));
}

BySide<std::vector<Index>> packagesOf(const Names& names) {
    Numbering packages;
    for (const Side side : sides) {
        for (const std::string_view name : names[side]) {
            if (const std::string_view package = withoutVersion(name); package.size() < name.size()) {
                packages.add(hashOf(package));
            }
        }
    }
    return mappedNames<Index>(names, [&](std::string_view name) {
        return packages.size() == 0 ? none : packages.find(hashOf(withoutVersion(name)));
    });
}

} // namespace

NameEvidence::NameEvidence(const Names& names, const Field* field)
    : m_field(field),
      m_scopes(mappedNames<std::string_view>(names, [](std::string_view name) { return partsOf(name).scope; })),
      m_leaves(mappedNames<std::string_view>(names, [](std::string_view name) { return partsOf(name).leaf; })),
      m_hashes(mappedNames<quint64>(names, hashOfComposed)), m_packages(packagesOf(names)),
      m_rarities(Index(names.original.size()), [&](NodeIndex node) { return m_hashes.original[node]; }) {
    for (const Side side : sides) {
        std::vector<quint64> all;
        std::vector<NodeIndex> bearers;
        for (NodeIndex node = 0; node < names[side].size(); ++node) {
            addTokens(names[side][node], m_scopes.key(side, node), m_leaves.key(side, node), all);
            bearers.resize(all.size(), node);
        }
        m_tokens[side] = Grouped<quint64>(names[side].size(), [&](const auto& add) {
            for (std::size_t at = 0; at < all.size(); ++at) {
                add(bearers[at], all[at]);
            }
        });
    }
    findSeeds();
}

void NameEvidence::findSeeds() {
    constexpr NodeIndex several = none - 1;
    Numbering numbering(4 * m_hashes.perturbed.size());
    std::vector<BySide<NodeIndex>> bearers;
    for (const Side side : {Side::Perturbed, Side::Original}) {
        for (NodeIndex node = 0; node < m_hashes[side].size(); ++node) {
            for (const quint64 token : m_tokens[side][node]) {
                const Index number = side == Side::Perturbed ? numbering.add(token) : numbering.find(token);
                bearers.resize(numbering.size(), {none, none});
                if (number != none && bearers[number][side] != node) {
                    bearers[number][side] = bearers[number][side] == none ? node : several;
                }
            }
        }
    }
    std::erase_if(bearers,
                  [](BySide<NodeIndex> each) { return each.original >= several || each.perturbed == several; });
    Numbering pairs;
    std::vector<ScoredPair> offers;
    for (const auto [original, perturbed] : bearers) {
        const Index number = pairs.add(quint64(original) << 32U | perturbed);
        offers.resize(pairs.size(), {original, perturbed, areEqual(original, perturbed) ? 100.0F : 0.0F});
        offers[number].score += 1;
    }
    std::ranges::stable_sort(offers, std::greater(), &ScoredPair::score);
    BySide<std::vector<bool>> isTaken{std::vector<bool>(m_hashes.original.size()),
                                      std::vector<bool>(m_hashes.perturbed.size())};
    for (const ScoredPair& offer : offers) {
        if (!isTaken.original[offer.original] && !isTaken.perturbed[offer.perturbed]) {
            isTaken.original[offer.original] = isTaken.perturbed[offer.perturbed] = true;
            m_seeds.push_back(offer);
        }
    }
}

void NameEvidence::learn(std::span<const ScoredPair> links, double unlinked) {
    m_scopes.learn(links, unlinked);
    m_leaves.learn(links, unlinked);
    const auto isEqual = [&](const ScoredPair& link) { return areEqual(link.original, link.perturbed); };
    m_unchanged = std::log(float(std::ranges::count_if(links, isEqual) + 1) / float(links.size() + 2));
}

float NameEvidence::weigh(NodeIndex original, NodeIndex perturbed) const {
    float sum = m_scopes.weigh(original, perturbed) + m_leaves.weigh(original, perturbed);
    if (areEqual(original, perturbed)) {
        // Common parts may still make a name that no stranger would have.
        sum = std::max(sum, m_unchanged + m_rarities.of(m_hashes.original[original]));
    }
    // Edges have no say in this, since one package often takes over another's dependencies.
    constexpr float decisive = 1000;
    if (areOnePackage(original, perturbed)) {
        sum = areEqual(original, perturbed) ? 2 * decisive : decisive;
    } else if (arePackages(original, perturbed) && isWhollyNew(original, perturbed)) {
        sum = -decisive;
    }
    return m_field && m_field->weight > 0 ? sum * float(m_field->weight) : sum;
}

} // namespace lw::graphs

#include "core/engines/graphs/align/name_sources.h"

#include "core/engines/graphs/name_parts.h"
#include "core/engines/graphs/signatures.h"

namespace lw::graphs {
namespace {

constexpr Index namesSampled = 500;

/// The id if the field is null. It is empty where the value is no text.
std::string_view nameIn(const Comparison& comparison, const Field* field, Side side, NodeIndex node) {
    const Graph& graph = comparison.graph(side);
    if (!field) {
        return graph.ids[node];
    }
    const Value value = field->value(side, node);
    return value.isText() ? graph.texts[value.text()] : std::string_view();
}

std::vector<std::string_view> namesIn(const Comparison& comparison, const Field* field, Side side, Index most = none) {
    const Index count = comparison.nodeCount(side);
    std::vector<std::string_view> names;
    for (NodeIndex node = 0; node < count; node += count / most + 1) {
        names.push_back(nameIn(comparison, field, side, node));
    }
    return names;
}

NameEvidence evidenceOf(const Comparison& comparison, const Field* field) {
    return {{namesIn(comparison, field, Side::Original), namesIn(comparison, field, Side::Perturbed)}, field};
}

/// Returns how many different names a sample of the field has, or 0 if its values are no names.
std::size_t varietyOfNames(const Comparison& comparison, const Field& field) {
    constexpr std::size_t manyValues = 8;
    if (field.isList || field.tolerance > 0 || (field.weight == 0 && !field.isRewritten)) {
        return 0;
    }
    const std::vector<std::string_view> names = namesIn(comparison, &field, Side::Original, namesSampled);
    Numbering distinct;
    std::size_t texts = 0;
    for (const std::string_view name : names) {
        if (!name.empty() && !parseNumber(name)) {
            distinct.add(hashOf(name));
            ++texts;
        }
    }
    const bool isVaried = distinct.size() >= manyValues || (distinct.size() > 1 && 2 * distinct.size() > names.size());
    return 2 * texts > names.size() && (field.likeness || isVaried) ? distinct.size() : 0;
}

/// Returns the few most varied fields that hold names, and those that the user has chosen.
std::vector<const Field*> fieldsWithNames(const Comparison& comparison) {
    constexpr std::size_t most = 8;
    std::vector<std::pair<std::size_t, const Field*>> found;
    for (const Field& field : comparison.fields(Kind::Node)) {
        found.emplace_back(varietyOfNames(comparison, field), &field);
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto& each) { return each.first; });
    std::vector<const Field*> fields;
    for (const auto& [variety, field] : found) {
        if (variety > 0 && (fields.size() < most || field->likeness)) {
            fields.push_back(field);
        }
    }
    return fields;
}

/// Whether nearly all the words that tell the field's values apart are also in the other name of the same node.
bool repeats(const Comparison& comparison, const Field& field, const Field* other) {
    const std::vector<std::string_view> own = namesIn(comparison, &field, Side::Original, namesSampled);
    const std::vector<std::string_view> others = namesIn(comparison, other, Side::Original, namesSampled);
    Numbering words;
    std::vector<std::pair<std::size_t, std::size_t>> counts;
    for (std::size_t at = 0; at < own.size(); ++at) {
        std::vector<quint64> known;
        forEachWord(others[at], [&](std::string_view word) { known.push_back(keyOfName(word)); });
        forEachWord(own[at], [&](std::string_view word) {
            const Index number = words.add(keyOfName(word));
            counts.resize(words.size());
            counts[number].first += 1;
            counts[number].second += std::ranges::count(known, keyOfName(word)) > 0 ? 1 : 0;
        });
    }
    std::size_t all = 0;
    std::size_t repeated = 0;
    for (const auto& [met, metInBoth] : counts) {
        all += met < own.size() ? 1 : 0;
        repeated += met < own.size() && 2 * metInBoth > met ? 1 : 0;
    }
    return all > 0 && 5 * repeated >= 4 * all;
}

void considerIds(const Comparison& comparison, NameSources& sources) {
    const std::vector<std::string_view> ids = namesIn(comparison, nullptr, Side::Original, namesSampled);
    const bool isWordy = areWords(ids);
    const auto& signatures = comparison.signatures(Kind::Node, Side::Original);
    const auto isNumber = [](std::string_view id) { return parseNumber(id).has_value(); };
    if (!isWordy && (sources.idSupport > 0 || std::ranges::all_of(ids, isNumber) ||
                     Rarities(Index(signatures.size()), [&](Index node) { return signatures[node]; }).identify())) {
        return;
    }
    NameEvidence evidence = evidenceOf(comparison, nullptr);
    std::vector<NodeIndex> images(signatures.size(), none);
    std::size_t equal = 0;
    for (const ScoredPair& seed : evidence.seeds()) {
        images[seed.original] = seed.perturbed;
        const quint64 stem = stemOf(comparison.graph(Side::Original).ids[seed.original]);
        equal += evidence.areEqual(seed.original, seed.perturbed) ||
                         (stem != 0 && stem == stemOf(comparison.graph(Side::Perturbed).ids[seed.perturbed]))
                     ? 1
                     : 0;
    }
    // Words are not equal by chance, however much else has changed.
    const std::size_t fewest = std::min(signatures.size(), std::size_t(comparison.nodeCount(Side::Perturbed))) / 10;
    if ((isWordy && (equal > fewest || sources.idSupport > 0)) ||
        (evidence.seeds().size() > fewest &&
         supportFor(comparison, [&](NodeIndex node) { return images[node]; }) > 0)) {
        sources.names.push_back(std::move(evidence));
        sources.idSupport = 0;
    }
}

} // namespace

NameSources nameSourcesOf(const Comparison& comparison, const Guidance& guidance) {
    NameSources sources{.idSupport = comparison.ids() == IdUse::Auto ? supportForIds(comparison) : 0};
    if (guidance.neutralSimilarity > 0) {
        // The texts have been compared already.
        return sources;
    }
    if (comparison.ids() != IdUse::Ignore) {
        considerIds(comparison, sources);
    }
    sources.fields = fieldsWithNames(comparison);
    std::vector<const Field*> kept = sources.fields;
    for (const Field* field : sources.fields) {
        const auto isRepeated = [&](const Field* other) {
            return other != field && repeats(comparison, *field, other);
        };
        const bool isWeighted = field->weight > 0 && field->weight != 1;
        if (!isWeighted && ((sources.hasIds() && isRepeated(nullptr)) || std::ranges::any_of(kept, isRepeated))) {
            std::erase(kept, field);
        } else {
            sources.names.push_back(evidenceOf(comparison, field));
        }
    }
    return sources;
}

} // namespace lw::graphs

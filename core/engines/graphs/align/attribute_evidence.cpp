#include "core/engines/graphs/align/attribute_evidence.h"

namespace lw::graphs {
namespace {

constexpr Index keysSampled = 20'000;
/// Texts less alike than this are as unlike as any two.
constexpr double chanceLikeness = 0.25;

bool isConstant(const Comparison& comparison, Kind kind, const Field& field) {
    std::optional<quint64> first;
    for (const Side side : sides) {
        for (Index item = 0; item < comparison.graph(side).count(kind); ++item) {
            const quint64 key = comparison.key(field, side, item);
            if (first.value_or(key) != key) {
                return false;
            }
            first = key;
        }
    }
    return true;
}

std::vector<quint64> signaturesWithout(const Comparison& comparison, Kind kind, Side side,
                                       const std::vector<const Field*>& leftOut) {
    std::vector<quint64> signatures(leftOut.empty() ? 0 : comparison.graph(side).count(kind));
    for (const Field& field : comparison.fields(kind)) {
        if (field.weight > 0 && field.tolerance == 0 && std::ranges::count(leftOut, &field) == 0) {
            for (Index item = 0; item < signatures.size(); ++item) {
                signatures[item] = combine(signatures[item], comparison.key(field, side, item));
            }
        }
    }
    return signatures;
}

} // namespace

Rarities::Rarities(Index count, const std::function<quint64(Index)>& keyOf) {
    std::vector<double> counts;
    double total = 0;
    for (Index item = 0; item < count; item += count / keysSampled + 1) {
        const Index number = m_numbering.add(keyOf(item));
        counts.resize(m_numbering.size());
        counts[number] += 1;
        total += 1;
    }
    if (total == 0) {
        return;
    }
    // Good and Turing: how often a key met once would recur shows in how many keys were met twice.
    const auto once = double(std::ranges::count(counts, 1.0));
    const auto twice = double(std::ranges::count(counts, 2.0));
    m_ofUnique = float(std::log(total * std::max(1.0, once / (2 * twice + 1))));
    m_identify = once >= 4 && twice <= once / 500 && 2 * once >= total;
    m_collisionChance = 0;
    for (const double each : counts) {
        m_rarities.push_back(each == 1 ? m_ofUnique : float(std::log(total / each)));
        m_collisionChance += each / total * std::exp(-m_rarities.back());
    }
}

AttributeEvidence::AttributeEvidence(const Comparison& comparison, Kind kind, const std::vector<const Field*>& leftOut)
    : m_comparison(comparison), m_ownSignatures{signaturesWithout(comparison, kind, Side::Original, leftOut),
                                                signaturesWithout(comparison, kind, Side::Perturbed, leftOut)},
      m_original(leftOut.empty() ? comparison.signatures(kind, Side::Original) : m_ownSignatures.original),
      m_perturbed(leftOut.empty() ? comparison.signatures(kind, Side::Perturbed) : m_ownSignatures.perturbed),
      m_signatures(Index(m_original.size()), [&](Index item) { return m_original[item]; }) {
    m_rarities.reserve(m_original.size());
    m_glances.reserve(m_original.size());
    for (const quint64 signature : m_original) {
        m_rarities.push_back(m_signatures.of(signature));
        m_glances.push_back(0.15F + 0.85F * std::exp(std::min(m_rarities.back(), 9.0F)));
    }
    for (const Field& field : comparison.fields(kind)) {
        if (field.weight > 0 && std::ranges::count(leftOut, &field) == 0 && !isConstant(comparison, kind, field)) {
            const auto keyOf = [&](Index item) { return comparison.key(field, Side::Original, item); };
            m_witnesses.push_back({.field = &field, .rarities = Rarities(Index(m_original.size()), keyOf)});
            m_hasTunedFields = m_hasTunedFields || field.weight != 1 || field.tolerance > 0;
        }
    }
    learn({});
}

void AttributeEvidence::learn(std::span<const ScoredPair> links) {
    double changed = 0;
    std::vector<double> survived(m_witnesses.size());
    for (const ScoredPair& link : links) {
        const bool isChanged = m_original[link.original] != m_perturbed[link.perturbed];
        changed += isChanged ? 1 : 0;
        for (std::size_t at = 0; at < m_witnesses.size(); ++at) {
            const Field& field = *m_witnesses[at].field;
            const bool counts = isChanged || field.tolerance > 0;
            survived[at] += counts && m_comparison.agree(field, link.original, link.perturbed) ? 1 : 0;
        }
    }
    const auto unlike = [](const Rarities& rarities) { return std::max(0.05, 1 - rarities.collisionChance()); };
    // The added counts stand for what is expected before any link is known.
    const double changeRate = std::max(0.002, (changed + 2) / (double(links.size()) + 20));
    m_unchanged = float(std::log(1 - changeRate));
    m_changed = float(std::min(-0.05, std::log(changeRate / unlike(m_signatures))));
    for (std::size_t at = 0; at < m_witnesses.size(); ++at) {
        Witness& witness = m_witnesses[at];
        const double trials = witness.field->tolerance > 0 ? double(links.size()) : changed;
        const double survival = std::clamp((survived[at] + 1.2) / (trials + 2), 0.01, 0.995);
        witness.agreeing = float(std::log(survival));
        witness.differing = float(std::min(0.0, std::log((1 - survival) / unlike(witness.rarities))));
    }
}

float AttributeEvidence::testimony(const Witness& witness, Index original, Index perturbed) const {
    const Field& field = *witness.field;
    const auto agreement = [&] {
        return std::max(0.0F,
                        witness.agreeing + witness.rarities.of(m_comparison.key(field, Side::Original, original)));
    };
    if (m_comparison.agree(field, original, perturbed)) {
        return agreement();
    }
    const Value before = field.value(Side::Original, original);
    const Value after = field.value(Side::Perturbed, perturbed);
    if (!field.likeness || !before.isText() || !after.isText()) {
        return witness.differing;
    }
    const double likeness = field.likeness(m_comparison.graph(Side::Original).texts[before.text()],
                                           m_comparison.graph(Side::Perturbed).texts[after.text()]);
    const auto share = float(std::max(0.0, (likeness - chanceLikeness) / (1 - chanceLikeness)));
    return std::lerp(witness.differing, witness.rarities.of(m_comparison.key(field, Side::Original, original)), share);
}

float AttributeEvidence::weighChanged(Index original, Index perturbed) const {
    float sum = 0;
    float ofTuning = 0;
    for (const Witness& witness : m_witnesses) {
        const float said = testimony(witness, original, perturbed);
        const bool isInSignature = witness.field->tolerance == 0;
        sum += isInSignature ? said : 0;
        ofTuning += said * float(witness.field->weight - (isInSignature ? 1 : 0));
    }
    // Attributes that go together would be counted twice, so some of them say less than all do together.
    constexpr float mostForChanged = 0.6F;
    return m_changed + std::min(sum, mostForChanged * m_rarities[original]) + ofTuning;
}

float AttributeEvidence::weighTuned(Index original, Index perturbed) const {
    float sum = weighUnchanged(original);
    for (const Witness& witness : m_witnesses) {
        const auto extra = float(witness.field->weight - (witness.field->tolerance == 0 ? 1 : 0));
        sum += extra == 0 ? 0 : extra * testimony(witness, original, perturbed);
    }
    return sum;
}

} // namespace lw::graphs

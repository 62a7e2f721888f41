#pragma once

#include "core/engines/graphs/pairing.h"

namespace lw::graphs {

/// How surprising it is to meet a key by chance, from a sample of the keys.
class Rarities {
public:
    Rarities(Index count, const std::function<quint64(Index)>& keyOf);

    /// Minus the logarithm of the chance.
    float of(quint64 key) const {
        const Index number = m_numbering.find(key);
        return number == none ? m_ofUnique : m_rarities[number];
    }
    /// The chance that two items have the same key.
    double collisionChance() const { return m_collisionChance; }
    /// Whether keys met only once are so rarely met twice that they name their items.
    bool identify() const { return m_identify; }

private:
    Numbering m_numbering;
    std::vector<float> m_rarities;
    float m_ofUnique = 0;
    double m_collisionChance = 1;
    bool m_identify = false;
};

/// What the attributes of two nodes, or of two edges, say about their being the same one: the logarithm of how much
/// likelier the values are for counterparts than for strangers. Counterparts are either unchanged, or changed with a
/// chance of its own for each attribute to survive; both chances are learnt from the links found so far.
class AttributeEvidence {
public:
    /// The fields that are left out are weighed elsewhere.
    AttributeEvidence(const Comparison& comparison, Kind kind, const std::vector<const Field*>& leftOut = {});
    Q_DISABLE_COPY_MOVE(AttributeEvidence)
    ~AttributeEvidence() = default;

    float weigh(Index original, Index perturbed) const {
        if (m_original[original] != m_perturbed[perturbed]) {
            return weighChanged(original, perturbed);
        }
        return m_hasTunedFields ? weighTuned(original, perturbed) : weighUnchanged(original);
    }

    /// A quick and cautious likelihood ratio, from the signatures alone.
    float glance(Index original, Index perturbed) const {
        return m_original[original] == m_perturbed[perturbed] ? m_glances[original] : 0.15F;
    }

    void learn(std::span<const ScoredPair> links);
    /// Whether so many items are equal that structure has to tell them apart.
    bool saysLittle() const { return m_signatures.collisionChance() > 0.02; }
    std::size_t witnessCount() const { return m_witnesses.size(); }
    const Rarities& signatures() const { return m_signatures; }

private:
    struct Witness {
        const Field* field;
        Rarities rarities;
        float agreeing = 0;
        float differing = 0;
    };

    float weighUnchanged(Index original) const { return std::max(0.0F, m_unchanged + m_rarities[original]); }
    float weighChanged(Index original, Index perturbed) const;
    float weighTuned(Index original, Index perturbed) const;
    float testimony(const Witness& witness, Index original, Index perturbed) const;

    const Comparison& m_comparison;
    /// These replace the comparison's if fields are left out.
    BySide<std::vector<quint64>> m_ownSignatures;
    const std::vector<quint64>& m_original;
    const std::vector<quint64>& m_perturbed;
    Rarities m_signatures;
    /// Of each original item's signature.
    std::vector<float> m_rarities;
    std::vector<float> m_glances;
    std::vector<Witness> m_witnesses;
    bool m_hasTunedFields = false;
    float m_unchanged = 0;
    float m_changed = 0;
};

} // namespace lw::graphs

#include "core/engines/rf2/validation.h"

#include <QVarLengthArray>

#include <algorithm>

namespace lw::rf2 {
namespace {

/// An active inferred row of the new release.
struct Fact {
    Member member;
    GroupNumber group = 0;
    const Link* link = nullptr;

    bool changes() const { return isRealChange(link->change); }
};

class ConceptChecks {
public:
    ConceptChecks(const Diff& diff, Sctid source, std::span<const Link> links, std::vector<Finding>& findings)
        : m_diff(diff), m_terminology(diff.terminology()), m_source(source), m_links(links), m_findings(findings) {
        for (const Link& link : links) {
            const Row& row = diff.rowOf(link);
            if (link.current != noRow && row.active && row.isInferred()) {
                m_facts.push_back({.member = row.member, .group = link.group, .link = &link});
            }
            if (link.previous != noRow && diff.previous()[link.previous].active && row.isInferred()) {
                m_hadRows = true;
                m_hadParent = m_hadParent || link.isA;
            }
            m_changes = m_changes || isRealChange(link.change);
        }
        std::ranges::sort(m_facts, {}, [](const Fact& fact) { return std::tie(fact.member, fact.group, fact.link); });
    }

    void checkGroups() {
        const Fact* before = nullptr;
        for (const Fact& fact : m_facts) {
            if (fact.link->isA && fact.group != 0) {
                report(Check::GroupedIsA, fact, fact.changes());
            }
            if (before && before->member == fact.member && before->group == fact.group) {
                report(Check::TripleTwice, fact, fact.changes() || before->changes());
            }
            before = &fact;
        }
    }

    void checkParent() {
        if (m_source == known::root || std::ranges::any_of(m_facts, [](const Fact& fact) { return fact.link->isA; })) {
            return;
        }
        const ConceptState* state = m_terminology.find(m_source);
        const auto add = [&](bool isError) {
            m_findings.push_back({.check = Check::NoParent, .isError = isError, .source = m_source});
        };
        if (state && m_terminology.hasNewConcepts) {
            if (state->active) {
                add(m_changes || isRecent(*state));
            }
        } else if (!state && comparesWithoutBase()) {
            return;
        } else if (!m_facts.empty()) {
            add(m_hadParent || !m_hadRows);
        } else if (state && state->active && m_hadParent) {
            // Only the new release's concepts could tell whether it was retired.
            add(false);
        }
    }

    void checkConcepts() {
        if (m_terminology.concepts.empty()) {
            return;
        }
        const ConceptState* source = m_terminology.find(m_source);
        for (const Fact& fact : m_facts) {
            checkReferences(fact, source);
        }
        checkAdditionalRows(source);
    }

private:
    bool isRecent(const ConceptState& state) const { return state.date > m_diff.previous().date; }

    /// An extension that is compared without its base names concepts that no file has.
    bool comparesWithoutBase() const {
        return m_diff.isComparison && static_cast<const Release&>(m_diff.current()).provenance.lacksBase;
    }

    /// Returns whether a row of the extension meets a new state of the base, or the reverse. No release has had that.
    bool followsFromUpgrade(const Fact& fact, const ConceptState& state) const {
        const Extension& extension = m_diff.extension();
        if (!extension.exists) {
            return false;
        }
        const Row row = m_diff.outcomeOf(*fact.link);
        return extension.owns(row.module) ? extension.isNewInBase(state.module, state.date)
                                          : extension.owns(state.module) && extension.isNewInBase(row.module, row.date);
    }

    /// A reconciliation links only the additional rows that change, and carries the others along.
    void checkAdditionalRows(const ConceptState* source) {
        QVarLengthArray<RowIndex, 8> linked;
        for (const Link& link : m_links) {
            if (const Row& row = m_diff.rowOf(link); !row.isInferred()) {
                linked.push_back(link.previous);
                if (row.active && link.current != noRow) {
                    checkReferences({.member = row.member, .link = &link}, source);
                }
            }
        }
        std::ranges::sort(linked);
        for (const RowIndex at : m_diff.previous().active.rowsOf(m_source)) {
            const Row& row = m_diff.previous()[at];
            if (!m_diff.isComparison && !row.isInferred() && !std::ranges::binary_search(linked, at)) {
                const Link carried{.previous = at};
                checkReferences({.member = row.member, .link = &carried}, source);
            }
        }
    }

    void checkReferences(const Fact& fact, const ConceptState* source) {
        checkReference(fact, m_source, source);
        checkReference(fact, fact.member.type, m_terminology.find(fact.member.type));
        if (!isConcrete(fact.member.destination)) {
            checkReference(fact, fact.member.destination, m_terminology.find(fact.member.destination));
        }
    }

    void checkReference(const Fact& fact, Sctid id, const ConceptState* state) {
        const bool certain = m_terminology.hasNewConcepts;
        if (!state) {
            if (certain && !comparesWithoutBase()) {
                report(Check::UnknownConcept, fact, fact.changes(), id);
            }
            return;
        }
        const bool isError = certain && (fact.changes() || isRecent(*state));
        if (!state->active) {
            report(Check::InactiveConcept, fact, isError || followsFromUpgrade(fact, *state), id);
        } else if (!mayReferTo(fact, state->module)) {
            report(Check::ModuleDependency, fact, isError, id);
        }
    }

    bool mayReferTo(const Fact& fact, Sctid module) const {
        if (m_terminology.dependencies.empty()) {
            return true;
        }
        const Sctid own = m_diff.outcomeOf(*fact.link).module;
        const auto allowed = m_terminology.dependencies.find(own);
        return own == module || (allowed != m_terminology.dependencies.end() && allowed->second.contains(module));
    }

    void report(Check check, const Fact& fact, bool isError, Sctid about = Sctid::None) {
        m_findings.push_back({.check = check,
                              .isError = isError,
                              .source = m_source,
                              .previous = fact.link->previous,
                              .current = fact.link->current,
                              .about = about});
    }

    const Diff& m_diff;
    const Terminology& m_terminology;
    Sctid m_source;
    std::span<const Link> m_links;
    std::vector<Finding>& m_findings;
    QVarLengthArray<Fact, 32> m_facts;
    bool m_changes = false;
    bool m_hadRows = false;
    bool m_hadParent = false;
};

} // namespace

void validateConcept(const Diff& diff, Sctid source, std::span<const Link> links, std::vector<Finding>& findings) {
    ConceptChecks checks(diff, source, links, findings);
    checks.checkGroups();
    checks.checkParent();
    checks.checkConcepts();
}

bool isMassInactivation(const Totals& totals) {
    const qint64 inactivated = totals.of(Change::Inactivated);
    return inactivated > 100 && inactivated * 10 > totals.previousActive();
}

} // namespace lw::rf2

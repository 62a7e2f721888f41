#include "core/analyses/requirements/coverage/coverage.h"

#include "core/analyses/requirements/review/doubts.h"
#include "core/analyses/requirements/review/excuses.h"

namespace lw::analyses {

using requirements::ItemIndex;

QString keyOf(CoverageState state) {
    return std::array{"covered", "suspect", "gap", "excused"}.at(std::size_t(state));
}

QString labelOf(CoverageState state, Level level) {
    switch (state) {
    case CoverageState::Covered:
        return Tr::tr("Covered");
    case CoverageState::Suspect:
        return Tr::tr("Suspect");
    case CoverageState::Gap:
        return level == Level::High ? Tr::tr("Gap") : Tr::tr("Orphan");
    default:
        return Tr::tr("Excused");
    }
}

QString meaningOf(CoverageState state) {
    const std::array meanings{
        Tr::tr("It has an accepted link of a covering type to an item of the other set, and no suspect one."),
        Tr::tr(
            "One of its links or its excuse needs another look, because something has changed since it was decided."),
        Tr::tr("It has no covering link and no excuse."),
        Tr::tr("A reviewer has given a reason why it needs no link.")};
    return meanings.at(std::size_t(state));
}

Coverage::Coverage(SharedSets sets, SharedReview review)
    : m_sets(std::move(sets)), m_review(std::move(review)), m_states(items().size(), CoverageState::Gap) {
    findTraces();
    findExcuses();
    for (const Level level : {Level::High, Level::Low}) {
        for (const ItemIndex item : m_sets->members(level)) {
            const CoverageState state = m_states[position(item)] = findState(item);
            ++m_counts.at(std::size_t(level)).at(std::size_t(state));
        }
    }
}

bool Coverage::isCovering(const requirements::LinkType& type) {
    const auto known = m_coveringTypes.constFind(type.name());
    return known != m_coveringTypes.cend()
               ? *known
               : *m_coveringTypes.insert(type.name(), isCoveringType(type, m_sets->settings()));
}

bool Coverage::covers(const LinkDecision& decision) {
    const auto hasCovering = [this](const QList<Link>& links) {
        return std::ranges::count_if(links, [this](const Link& link) { return isCovering(link.type); }) > 0;
    };
    const bool isImported = hasCovering(decision.detail.others);
    // Whoever rejects or disputes that one item refines the other overrules a file which says that it satisfies it.
    return hasCovering(decision.detail.links) ? decision.verdict() == Verdict::Accepted : isImported;
}

void Coverage::findTraces() {
    const std::vector<Level>& levels = m_sets->levels();
    std::vector<std::pair<ItemIndex, Trace>> found;
    for (const auto& decision : m_review->decisions()) {
        if (!decision->pair) {
            continue;
        }
        const auto [first, second] = std::pair(decision->pair->first, decision->pair->second);
        if (levels[position(first)] == Level::Neither ||
            levels[position(second)] != otherLevel(levels[position(first)])) {
            continue;
        }
        if (covers(*decision)) {
            const bool isGone = items().isRemoved(first) || items().isRemoved(second);
            const CoverageState settled = isGone ? CoverageState::Gap : CoverageState::Covered;
            found.emplace_back(first,
                               Trace{decision.get(), second, decision->isSuspect ? CoverageState::Suspect : settled});
        } else if (isDisputed(decision->entry->judgement)) {
            m_disputes.push_back(decision.get());
        } else if (decision->verdict() == Verdict::Accepted) {
            m_otherLinks.push_back(decision.get());
        }
        if (!covers(*decision) &&
            (decision->verdict() == Verdict::Rejected || isDisputed(decision->entry->judgement))) {
            m_denied.insert(quint32(first), decision.get());
            m_denied.insert(quint32(second), decision.get());
        }
    }
    m_traces = Grouped<Trace>(items().size(), [&](const auto& add) {
        for (const auto& [first, trace] : found) {
            add(position(first), trace);
            add(position(trace.other), Trace{trace.decision, first, trace.state});
        }
    });
}

void Coverage::findExcuses() {
    const std::array otherSets{m_sets->conditionOf(Level::Low).toCaseFolded(),
                               m_sets->conditionOf(Level::High).toCaseFolded()};
    for (const Review::Excuse& excuse : m_review->excuses()) {
        const Level level = m_sets->levels()[position(excuse.item)];
        if (level == Level::Neither || items().isRemoved(excuse.item)) {
            continue;
        }
        if (excuse.otherSet == otherSets.at(std::size_t(level))) {
            m_excuses.insert(quint32(excuse.item), excuse.decision.get());
        } else {
            ++m_excusesElsewhere;
        }
    }
}

CoverageState Coverage::findState(ItemIndex item) const {
    for (const CoverageState state : {CoverageState::Suspect, CoverageState::Covered}) {
        if (std::ranges::count(tracesOf(item), state, &Trace::state) > 0) {
            return state;
        }
    }
    if (const LinkDecision* excuse = excuseOf(item)) {
        return excuse->isSuspect ? CoverageState::Suspect : CoverageState::Excused;
    }
    return CoverageState::Gap;
}

std::vector<ItemIndex> Coverage::membersIn(Level level, CoverageState state) const {
    return filtered<std::vector<ItemIndex>>(m_sets->members(level),
                                            [&](ItemIndex item) { return stateOf(item) == state; });
}

QList<Link> Coverage::linksOf(const Trace& trace) const {
    return filtered<QList<Link>>(trace.decision->standingLinks(),
                                 [this](const Link& link) { return m_coveringTypes.value(link.type.name()); });
}

QStringList Coverage::linkedTo(ItemIndex item, CoverageState state) const {
    QStringList labels;
    for (const Trace& trace : tracesOf(item)) {
        if (trace.state == state) {
            labels << items().label(trace.other);
        }
    }
    return labels;
}

QStringList Coverage::doubtsOn(const LinkDecision& decision) const {
    QStringList sentences = sentencesOf(*m_sets->store(), decision);
    for (qsizetype at = 0; const Doubt& doubt : decision.doubts) {
        if (const StoredItem* row = m_sets->store()->find(doubt.item);
            row && row->asImported && !doubt.attribute.isEmpty()) {
            sentences[at] = Tr::tr("The %1 of %2 has changed.").arg(doubt.attribute, items().labelOf(doubt.item));
        }
        ++at;
    }
    return sentences;
}

QStringList Coverage::denialsOf(ItemIndex item) const {
    QStringList disputed;
    QStringList rejected;
    for (const LinkDecision* decision : m_denied.values(quint32(item))) {
        const Ends& ends = decision->ends;
        const Judgement& judgement = decision->entry->judgement;
        const QString other = items().labelOf(ends.from == items()[item].key ? ends.to : ends.from);
        if (isDisputed(judgement)) {
            disputed.prepend(Tr::tr("The link with %1 is disputed.").arg(other));
        } else if (stateOf(item) == CoverageState::Gap) {
            rejected.prepend(other);
        }
    }
    if (!rejected.isEmpty()) {
        disputed
            << Tr::plural("The {link|links} with %1 {was|were} rejected.", rejected.size()).arg(joinedAsList(rejected));
    }
    return disputed;
}

QStringList Coverage::reasonsFor(ItemIndex item) const {
    QStringList reasons;
    for (const Trace& trace : tracesOf(item)) {
        if (trace.state == CoverageState::Suspect) {
            reasons << doubtsOn(*trace.decision);
        } else if (stateOf(item) == CoverageState::Gap) {
            reasons << Tr::tr("%1 was removed upstream.").arg(items().label(trace.other));
        }
    }
    const LinkDecision* excuse = excuseOf(item);
    if (stateOf(item) == CoverageState::Excused) {
        reasons << excuse->entry->judgement.note;
    } else if (stateOf(item) == CoverageState::Suspect && excuse && excuse->isSuspect) {
        reasons << doubtsOn(*excuse) << Tr::tr("Before that, it was excused: %1").arg(excuse->entry->judgement.note);
    }
    reasons << denialsOf(item);
    reasons.removeDuplicates();
    return reasons;
}

QString Coverage::warningOnOtherLinks() const {
    constexpr qsizetype mostNamed = 4;
    QSet<quint32> gaps;
    QSet<QString> types;
    for (const LinkDecision* decision : m_otherLinks) {
        const auto pair = decision->pair.value_or(requirements::DecidedPair());
        const ItemIndex high = m_sets->levels()[position(pair.first)] == Level::High ? pair.first : pair.second;
        if (stateOf(high) == CoverageState::Gap && !items().isRemoved(high)) {
            gaps << quint32(high);
            std::ranges::for_each(decision->standingLinks(), [&](const Link& link) { types << link.type.name(); });
        }
    }
    QStringList names = types.values();
    names.sort();
    return gaps.isEmpty()
               ? QString()
               : Tr::plural("%Ln {gap has|gaps have} only links of a type that does not cover (%1). %2", gaps.size())
                     .arg(names.mid(0, mostNamed).join(", "),
                          adviceFor(Tr::tr("Choose the types under Covering Links."),
                                    Tr::tr("Name the types that cover with --set covering=TYPE,TYPE.")));
}

Answer Coverage::answer() const {
    using enum CoverageState;
    if (!m_sets->problem().isEmpty()) {
        return {.headline = Tr::tr("Coverage was not checked."), .warnings = {m_sets->problem()}};
    }
    const auto sizeOf = [this](Level level) { return std::ssize(m_sets->members(level)); };
    const auto high = [this](CoverageState state) { return count(Level::High, state); };
    QStringList rest;
    for (const auto& [state, words] : {std::pair(Suspect, Tr::plural("%Ln {is|are} suspect", high(Suspect))),
                                       {Gap, Tr::plural("%Ln {is a gap|are gaps}", high(Gap))},
                                       {Excused, Tr::plural("%Ln {is|are} excused", high(Excused))}}) {
        if (high(state) > 0) {
            rest << words;
        }
    }
    const QString covered = Tr::plural("%Ln of %1 {is|are} covered", high(Covered))
                                .arg(Tr::plural("%Ln {requirement|requirements}", sizeOf(Level::High)));
    Answer answer{.headline =
                      rest.isEmpty() ? Tr::tr("%1.").arg(covered) : Tr::tr("%1; %2.").arg(covered, joinedAsList(rest)),
                  .warnings = {warningOnOtherLinks()}};
    answer.warnings.removeAll(QString());
    if (!m_disputes.empty()) {
        answer.warnings << Tr::plural("%Ln {pair is|pairs are} disputed, and {does|do} not cover.",
                                      std::ssize(m_disputes));
    }
    answer.limits << Tr::plural("%Ln of %1 in the second set {is an orphan|are orphans}.", count(Level::Low, Gap))
                         .arg(Tr::plural("%Ln {item|items}", sizeOf(Level::Low)));
    if (sizeOf(Level::Neither) > 0) {
        answer.limits << Tr::plural("%Ln {item is|items are} in neither set.", sizeOf(Level::Neither));
    }
    if (m_excusesElsewhere > 0) {
        answer.limits << Tr::plural(
            "%Ln {excuse was|excuses were} given for another set, and {does|do} not count here.", m_excusesElsewhere);
    }
    return answer;
}

} // namespace lw::analyses

#include "views/requirements/pair_reasons.h"

#include "core/analyses/requirements/review/judged_wordings.h"
#include "core/engines/requirements/ranking/contrast.h"
#include "views/widgets/parts.h"

#include <cmath>

namespace lw::views {
namespace {

constexpr qsizetype mostWords = 6;

PairReasons::Side sideOf(const store::ProjectState& state, const requirements::ItemKey& key) {
    const requirements::ItemSet& live = *state.items->live();
    if (const auto index = live.find(key)) {
        const QString& label = live.label(*index);
        return {.label = live.isRemoved(*index) ? Tr::tr("%1 (removed upstream)").arg(label) : label,
                .item = live[*index]};
    }
    if (const store::StoredItem* stored = state.items->find(key)) {
        return {.label = Tr::tr("%1 (deleted)").arg(key.id), .item = stored->item};
    }
    return {.label = Tr::tr("%1 (not in the project)").arg(key.id), .item = {.key = key}};
}

/// The item's place in the run, if the run read the text that is shown.
std::optional<requirements::ItemIndex> placeInRun(const analyses::SimilarityRun* run, const requirements::Item& item) {
    const auto index = run ? run->items()->find(item.key) : std::nullopt;
    return index && (*run->items())[*index] == item ? index : std::nullopt;
}

/// Marks the stretches of one version of a text that the other lacks.
void markDifferences(PairReasons::Side& side, requirements::TextSpan::Part part, const QString& text,
                     const TextDifference& pieces, TextPiece::Fate own) {
    qsizetype end = 0;
    for (const TextPiece& piece : pieces) {
        if (piece.fate != own && piece.fate != TextPiece::Fate::Kept) {
            continue;
        }
        // A piece may have the other version's white space.
        while (end < text.size() && text[end].isSpace()) {
            ++end;
        }
        const qsizetype start = end;
        for (auto left = std::ranges::count_if(piece.text, [](QChar each) { return !each.isSpace(); });
             left > 0 && end < text.size(); ++end) {
            left -= text[end].isSpace() ? 0 : 1;
        }
        if (piece.fate == own && end > start) {
            side.highlights.push_back({.span = {.part = part, .start = start, .length = end - start}});
        }
    }
}

void addDifferences(PairReasons& reasons) {
    using enum requirements::TextSpan::Part;
    for (const auto& [part, field] : {std::pair(Name, &requirements::Item::name), {Text, &requirements::Item::text}}) {
        const TextDifference pieces = differenceOf(reasons.first.item.*field, reasons.second.item.*field);
        markDifferences(reasons.first, part, reasons.first.item.*field, pieces, TextPiece::Fate::Removed);
        markDifferences(reasons.second, part, reasons.second.item.*field, pieces, TextPiece::Fate::Added);
    }
    reasons.sharedTerms = reasons.first.highlights.empty() && reasons.second.highlights.empty()
                              ? Tr::tr("The wording is identical.")
                              : Tr::tr("The words that differ are underlined.");
}

void addSharedTerms(PairReasons& reasons, const requirements::Explanation& explanation) {
    QStringList words;
    for (const auto& term : explanation.terms) {
        const double strength = term.share / explanation.terms.front().share;
        for (const requirements::TextSpan& span : term.inFirst) {
            reasons.first.highlights.push_back({.span = span, .strength = strength});
        }
        for (const requirements::TextSpan& span : term.inSecond) {
            reasons.second.highlights.push_back({.span = span, .strength = strength});
        }
        if (words.size() < mostWords) {
            words << term.word;
        }
    }
    reasons.sharedTerms =
        words.isEmpty() ? Tr::tr("The texts share no words.") : Tr::tr("Words in common: %1.").arg(words.join(", "));
}

/// Where nearly every word is shared, the few that are not tell more.
void addExplanation(PairReasons& reasons, const requirements::Explanation& explanation) {
    constexpr double mostlyShared = 0.8;
    reasons.score = explanation.score;
    if (explanation.score.text >= mostlyShared) {
        addDifferences(reasons);
    } else {
        addSharedTerms(reasons, explanation);
    }
    reasons.factors = Tr::tr("The wording is %1% alike.").arg(countText(std::lround(100 * explanation.score.text)));
    for (const auto& factor : explanation.factors) {
        reasons.factors += u' ' + factor.reason + u'.';
        reasons.arithmetic += Tr::tr("%1: × %2").arg(factor.reason, scoreText(factor.value));
    }
}

/// Names the weightiest reasons in sentences, and gives all of them with their effects as the arithmetic.
void addReasonsOfModel(PairReasons& reasons, const std::vector<requirements::Reason>& found) {
    constexpr qsizetype mostNamed = 3;
    QStringList higher;
    QStringList lower;
    QStringList effects;
    for (const auto& [words, gain] : found) {
        if (effects.size() < mostNamed) {
            (gain > 0 ? higher : lower) << words;
        }
        effects << (gain > 0 ? Tr::tr("%1 higher, because %2.") : Tr::tr("%1 lower, because %2."))
                       .arg(scoreText(std::abs(gain)), words);
    }
    if (!higher.isEmpty()) {
        reasons.factors += u' ' + Tr::tr("The pair ranks higher because %1.").arg(joinedAsList(higher));
    }
    if (!lower.isEmpty()) {
        reasons.factors += u' ' + Tr::tr("It ranks lower because %1.").arg(joinedAsList(lower));
    }
    reasons.arithmetic += effects.join(u'\n');
}

void addContrasts(PairReasons& reasons) {
    std::array<QStringList, 2> ownWords;
    for (const requirements::Contrast& contrast : requirements::contrasts(reasons.first.item, reasons.second.item)) {
        (contrast.inFirst ? reasons.first : reasons.second).highlights.push_back({.span = contrast.span});
        ownWords.at(contrast.inFirst ? 0 : 1) << Tr::tr("\"%1\"").arg(contrast.word);
    }
    QStringList sentences;
    for (QStringList& words : ownWords) {
        words.removeDuplicates();
        const QString some = words.size() > mostWords ? words.first(mostWords).join(", ") + ", …" : joinedAsList(words);
        if (!words.isEmpty()) {
            sentences << (&words == &ownWords.front() ? Tr::tr("Only the first text contains %1.")
                                                      : Tr::tr("Only the second text contains %1."))
                             .arg(some);
        }
    }
    reasons.contrasts = sentences.join(u' ');
}

/// The changes with a few words around each; nothing if there are none.
TextDifference changesBetween(const QString& before, const QString& after) {
    constexpr int around = 6;
    TextDifference pieces = differenceOf(before, after);
    if (std::ranges::count(pieces, TextPiece::Fate::Kept, &TextPiece::fate) == pieces.size()) {
        return {};
    }
    for (TextPiece& piece : pieces) {
        if (piece.fate == TextPiece::Fate::Kept && piece.text.count(u' ') > 2 * around) {
            const QString head = &piece == &pieces.front() ? QString() : piece.text.section(u' ', 0, around - 1) + u' ';
            const QString tail = &piece == &pieces.back() ? QString() : u' ' + piece.text.section(u' ', -around - 1);
            piece.text = head + u'…' + tail;
        }
    }
    return pieces;
}

void addChanges(PairReasons& reasons, const store::ProjectState& state, const analyses::Ends& ends) {
    if (!isSuspectIn(state, ends)) {
        return;
    }
    for (const auto& [side, ownFirst] : {std::pair(&reasons.first, ends), {&reasons.second, ends.swapped()}}) {
        if (const auto judged = analyses::judgedWording(state, ownFirst, state.history->judgementOn(subjectOf(ends)))) {
            side->nameChange = changesBetween(judged->name, side->item.name);
            side->textChange = changesBetween(judged->text, side->item.text);
        }
    }
}

} // namespace

PairReasons reasonsFor(const store::ProjectState& state, const analyses::SimilarityRun* run, const analyses::Ends& ends,
                       const QString& typedText) {
    const bool typed = !typedText.isEmpty();
    PairReasons reasons{.first = typed ? PairReasons::Side{.label = Tr::tr("Your text"), .item = {.text = typedText}}
                                       : sideOf(state, ends.from),
                        .second = sideOf(state, ends.to)};
    const auto first = placeInRun(run, reasons.first.item);
    const auto second = placeInRun(run, reasons.second.item);
    if (typed && second) {
        addExplanation(reasons, run->ranking().explainText(typedText, *second));
    } else if (first && second) {
        const requirements::Explanation explanation = run->ranking().explain(*first, *second);
        const requirements::Pair pair{.from = *first, .to = *second, .score = explanation.score};
        addExplanation(reasons, explanation);
        addReasonsOfModel(reasons, run->proposer().reasonsFor(pair));
        reasons.score = run->proposer().rescored(pair).score;
    }
    if (!typed) {
        addContrasts(reasons);
        addChanges(reasons, state, ends);
    }
    return reasons;
}

QString changedTextNotice(const store::ItemStore& items, const analyses::LinkDecision& decision) {
    return (analyses::sentencesOf(items, decision) << Tr::tr("Decide again to confirm it.")).join(u' ');
}

QString consequenceOf(const analyses::Review& review, const analyses::Link& link,
                      const analyses::LinkDecision* decision) {
    const auto pair = analyses::pairIn(*review.items(), link.ends);
    if (!pair) {
        return {};
    }
    const requirements::Clusters& clusters = review.clusters();
    const auto sizeOf = [&](requirements::ItemIndex item) {
        return std::ssize(clusters.members(clusters.clusterOf(item)));
    };
    if (decision && decision->pair->merges) {
        const qsizetype part = std::ssize(clusters.splitOff(pair->from, pair->to));
        return part == 0
                   ? Tr::tr("Rejecting splits no cluster, because other links join the two items.")
                   : Tr::tr("Rejecting splits a cluster of %1 items into groups of %2 and %3.")
                         .arg(countText(sizeOf(pair->from)), countText(part), countText(sizeOf(pair->from) - part));
    }
    if (clusters.clusterOf(pair->from) == clusters.clusterOf(pair->to)) {
        return Tr::tr("Both are already in one cluster of %1 items.").arg(countText(sizeOf(pair->from)));
    }
    if (!link.type.mergesClusters() || analyses::verdictOf(decision) == Verdict::Accepted) {
        return QString();
    }
    const auto joined = std::minmax({clusters.clusterOf(pair->from), clusters.clusterOf(pair->to)});
    for (const auto& other : review.decisions()) {
        if (other->pair && other->pair->verdict == Verdict::Rejected && other.get() != decision &&
            std::minmax({clusters.clusterOf(other->pair->first), clusters.clusterOf(other->pair->second)}) == joined) {
            return Tr::tr("Accepting puts %1 and %2, which you rejected, in one cluster.")
                .arg(review.items()->labelOf(other->ends.from), review.items()->labelOf(other->ends.to));
        }
    }
    const auto [from, to] = std::pair(sizeOf(pair->from), sizeOf(pair->to));
    if (from > 1 && to > 1) {
        return Tr::tr("Accepting merges clusters of %1 and %2 items.").arg(countText(from), countText(to));
    }
    return from == to
               ? Tr::tr("Accepting puts these two items in a new cluster.")
               : Tr::tr("Accepting adds %1 to a cluster of %2 items.")
                     .arg(review.items()->label(from == 1 ? pair->from : pair->to), countText(std::max(from, to)));
}

} // namespace lw::views

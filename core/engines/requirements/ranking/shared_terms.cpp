#include "core/engines/requirements/ranking/shared_terms.h"

namespace lw::requirements {

std::vector<Explanation::SharedTerm> sharedTerms(const Item& first, std::span<const Term> inFirst,
                                                 std::span<const Term> inSecond, const TermContribution& contribution) {
    QHash<QString, std::vector<TextSpan>> spansInSecond;
    for (const Term& term : inSecond) {
        spansInSecond[term.text].push_back(term.span);
    }

    std::vector<Explanation::SharedTerm> shared;
    QHash<QString, std::size_t> places;
    double total = 0;
    for (const Term& term : inFirst) {
        if (!spansInSecond.contains(term.text)) {
            continue;
        }
        if (!places.contains(term.text)) {
            const QString& field = term.span.part == TextSpan::Part::Name ? first.name : first.text;
            places.insert(term.text, shared.size());
            shared.push_back({.word = field.mid(term.span.start, term.span.length),
                              .share = contribution(term.text),
                              .inSecond = spansInSecond.value(term.text)});
            total += shared.back().share;
        }
        shared[places.value(term.text)].inFirst.push_back(term.span);
    }

    std::erase_if(shared, [](const Explanation::SharedTerm& term) { return term.share <= 0; });
    for (Explanation::SharedTerm& term : shared) {
        term.share /= total;
    }
    std::ranges::stable_sort(shared, std::greater(), &Explanation::SharedTerm::share);
    return shared;
}

} // namespace lw::requirements

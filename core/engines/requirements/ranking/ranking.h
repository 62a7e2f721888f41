#pragma once

#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/engines/requirements/pair.h"
#include "core/engines/requirements/ranking/scope.h"
#include "core/engines/requirements/text/text_span.h"

#include <span>

namespace lw::requirements {

/// Why two items got their score.
struct Explanation {
    struct SharedTerm {
        QString word;     ///< As the first item spells it.
        double share = 0; ///< Of what the shared terms add to the text score; the shares sum to 1.
        std::vector<TextSpan> inFirst;
        std::vector<TextSpan> inSecond;
    };
    /// Holds something by which one of OpenReq's methods multiplied the text score.
    struct Factor {
        QString reason;
        double value = 1;
    };

    Score score;
    std::vector<SharedTerm> terms; ///< Largest share first.
    std::vector<Factor> factors;
};

/// Which neighbours are wanted.
struct Search {
    int top = 10; ///< For each query; 0 for all.
    /// Up to this many further neighbours are listed for each query, though no more effort goes into finding them.
    int spare = 0;
    double threshold = 0; ///< On the ranking score, within 1e-12. Pairs whose score is 0 are never listed.
    bool exact = false;   ///< Score every candidate, in place of those that an index suggests.
    /// Pairs that are not listed and take up no place in `top`. Called from several threads; may be empty.
    std::function<bool(ItemIndex, ItemIndex)> skip;
};

/// A set of items, indexed by one method. Immutable, so any thread may ask it.
class Ranking {
public:
    virtual ~Ranking() = default;

    virtual const ItemSet& items() const = 0;
    /// The same in either order, and the same as neighbours() reports.
    virtual Score score(ItemIndex first, ItemIndex second) const = 0;
    /// Each query's best candidates: in the scope's order of queries, then by falling score, then by position.
    /// The same at any number of threads. Throws Error past limits::pairs.
    virtual std::vector<Pair> neighbours(const Scope& scope, const Search& search, const Progress& progress) const = 0;
    /// The best items for a text that is not in the set, each as the `to` of a pair whose `from` means nothing.
    virtual std::vector<Pair> neighboursOfText(const QString& text, const Search& search) const = 0;
    virtual Explanation explain(ItemIndex first, ItemIndex second) const = 0;
    /// For a pair of neighboursOfText(); the text is the first item's Part::Text.
    virtual Explanation explainText(const QString& text, ItemIndex second) const = 0;
};

using SharedRanking = std::shared_ptr<const Ranking>;

struct Census;

} // namespace lw::requirements

#include "core/analyses/requirements/search/review_log.h"

#include "core/base/tr.h"

#include <set>

namespace lw::analyses {

using requirements::JudgedPair;

std::vector<JudgedPair> verdictsInOrder(const PairSearch& search, const Review& review, const Progress& progress) {
    // A file with rejections records somebody's review. One without is a list of links.
    QSet<QString> filesOfReviews;
    for (const auto& decision : review.decisions()) {
        if (decision->detail.imported && decision->verdict() == Verdict::Rejected) {
            filesOfReviews << decision->decided->judgement.importedFrom;
        }
    }
    std::vector<JudgedPair> verdicts;
    for (const auto& decision : review.decisions()) {
        progress.checkpoint();
        const auto& ends = decision->pair;
        if (ends && !decision->isSuspect && !ends->separates && decision->answers(search.sought()) &&
            search.whole().has({ends->first, ends->second})) {
            verdicts.push_back({.pair = search.whole().oriented({.from = ends->first, .to = ends->second}),
                                .isAccepted = decision->verdict() == Verdict::Accepted,
                                .isReviewed = !decision->detail.imported ||
                                              filesOfReviews.contains(decision->decided->judgement.importedFrom),
                                .time = decision->decided->time});
        }
    }
    std::ranges::sort(verdicts, {},
                      [](const JudgedPair& each) { return std::tuple(each.time, each.pair.from, each.pair.to); });

    std::set<std::tuple<std::size_t, qint64, bool>> decidedGroups;
    std::vector<JudgedPair> distinct;
    for (JudgedPair& verdict : verdicts) {
        progress.checkpoint();
        const auto group = search.copies().groupOf(verdict.pair);
        if (!group || decidedGroups.emplace(*group, verdict.time, verdict.isAccepted).second) {
            verdict.pair.score = search.ranking().score(verdict.pair.from, verdict.pair.to);
            distinct.push_back(verdict);
        }
    }
    return distinct;
}

QStringList ReviewProgress::sentences() const {
    constexpr qint64 fewestReviews = 10;
    constexpr qint64 recentReviews = 100;
    const qint64 recent = std::min<qint64>(std::ssize(outcomes), recentReviews);
    if (recent < fewestReviews) {
        return {};
    }
    QStringList said{Tr::plural("%Ln of your last %L1 {was|were} accepted.",
                                std::count(outcomes.end() - recent, outcomes.end(), true))
                         .arg(recent)};
    if (expectedLinks) {
        constexpr double doubt = 2;
        said << Tr::tr("An estimated %L1 to %L2 links are still to be found.")
                    .arg(qint64(*expectedLinks / doubt))
                    .arg(qint64(*expectedLinks * doubt) + 2);
    }
    return said;
}

} // namespace lw::analyses

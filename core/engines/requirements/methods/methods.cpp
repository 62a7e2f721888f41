#include "core/engines/requirements/methods/methods.h"

#include "core/base/tr.h"
#include "core/engines/requirements/ranking/census.h"
#include "core/engines/requirements/ranking/default/default_ranking.h"
#include "core/engines/requirements/ranking/tf_idf/tf_idf_ranking.h"

namespace lw::requirements {

const std::vector<RankingMethod>& rankingMethods() {
    static const std::vector<RankingMethod> methods{
        {"default", Tr::tr("Wording and context"), defaultRankingParameters(), buildDefaultRanking,
         countDefaultFeatures, buildDefaultPart},
        {"tf_idf", Tr::tr("OpenReq tf-idf"), tfIdfParameters(), buildTfIdfRanking, countTfIdfTerms, buildTfIdfPart},
        {"tf_idf_double", Tr::tr("OpenReq double tf-idf"), tfIdfDoubleParameters(), buildTfIdfDoubleRanking,
         countTfIdfTerms, buildTfIdfDoublePart},
    };
    return methods;
}

Parameter methodParameter() {
    Parameter parameter{
        .key = keys::method,
        .label = Tr::tr("Method"),
        .help = Tr::tr("How the similarity of two items is scored. The default method compares words and spelling, and "
                       "takes dates and components into account. The others reproduce OpenReq's scores."),
        .byDefault = rankingMethods().front().key};
    for (const RankingMethod& method : rankingMethods()) {
        parameter.choices.append({method.key, method.label});
    }
    return parameter;
}

const RankingMethod& rankingMethod(const QVariantMap& settings) {
    return *std::ranges::find(rankingMethods(), methodParameter().valueIn(settings).toString(), &RankingMethod::key);
}

} // namespace lw::requirements

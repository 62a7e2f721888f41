#include "core/engines/graphs/methods/methods.h"

#include "core/base/parameter_lists.h"
#include "core/base/tr.h"
#include "core/engines/graphs/align/align.h"
#include "core/engines/graphs/jaccard/jaccard.h"

namespace lw::graphs {
namespace {

Parameters thresholdParameters(const Thresholds& defaults) {
    return {{.key = keys::matchedFrom,
             .label = Tr::tr("Threshold for matched"),
             .help = Tr::tr("The lowest score at which two nodes with equal attributes are paired and labelled "
                            "matched. Below it, they count as removed and added. The default depends on the method."),
             .byDefault = defaults.matched,
             .maximum = 1},
            {.key = keys::modifiedFrom,
             .label = Tr::tr("Threshold for modified"),
             .help = Tr::tr("The lowest score at which two nodes with different attributes are paired and labelled "
                            "modified. Below it, they count as removed and added. The default depends on the method."),
             .byDefault = defaults.modified,
             .maximum = 1}};
}

AttributeRule ruleNamed(QString name) {
    AttributeRule rule;
    for (const Kind kind : kinds) {
        if (name.startsWith(keyOf(kind) + u':') && !rule.kind) {
            rule.kind = kind;
            name.remove(0, keyOf(kind).size() + 1);
        }
    }
    rule.name = name;
    return rule;
}

AttributeRule ruleOf(const QString& key, const QString& text) {
    const bool hasValue = key == keys::map || key == keys::weight || key == keys::tolerance;
    const qsizetype sign = hasValue ? text.lastIndexOf(u'=') : text.size();
    AttributeRule rule = ruleNamed(text.left(sign).trimmed());
    const QString value = text.mid(sign + 1).trimmed();
    if (key == keys::map) {
        if (sign < 0 || value.isEmpty()) {
            throw Error(Tr::tr("map must be OLD=NEW, an attribute's names in the old and the new version, not \"%1\".")
                            .arg(text));
        }
        rule.mappedTo = value;
    } else if (hasValue) {
        constexpr double heaviest = 100;
        const std::optional<double> number = parseNumber(value.toStdString());
        if (sign < 0 || !number || *number < 0 || (key == keys::weight && *number > heaviest)) {
            throw Error(
                Tr::tr("%1 must be NAME=NUMBER, where the number is 0 or more (at most 100 for a weight), not \"%2\".")
                    .arg(key, text));
        }
        (key == keys::weight ? rule.weight : rule.tolerance) = number;
    } else if (key == keys::similar) {
        rule.likeness = spellingLikeness;
    } else {
        rule.compared = key == keys::compare;
    }
    return rule;
}

} // namespace

const std::vector<Method>& methods() {
    static const std::vector<Method> all{
        {"align", Tr::tr("Align"), thresholdParameters({}),
         [](const SharedComparison& comparison, const Guidance& guidance, const QVariantMap&,
            const Progress& progress) { return align(comparison, guidance, progress); }},
        {"simrank", Tr::tr("SimRank"), thresholdParameters({.matched = 0.01, .modified = 0.1}) + simRankParameters(),
         [](const SharedComparison& comparison, const Guidance& guidance, const QVariantMap& settings,
            const Progress& progress) {
             return linkBySimRank(comparison, guidance, simRankSettingsOf(settings), progress);
         },
         /*usesCandidates=*/false},
        {"jaccard", Tr::tr("Jaccard"), thresholdParameters({.matched = 0.9, .modified = 0.2}),
         [](const SharedComparison& comparison, const Guidance& guidance, const QVariantMap&,
            const Progress& progress) { return linkByJaccard(comparison, guidance, progress); }}};
    return all;
}

Parameter methodParameter() {
    Parameter parameter{.key = keys::method,
                        .label = Tr::tr("Method"),
                        .help =
                            Tr::tr("How the nodes of the old version are matched with those of the new version. Align "
                                   "suits most graphs; SimRank and Jaccard are classic methods to compare it with."),
                        .byDefault = methods().front().key};
    for (const Method& method : methods()) {
        parameter.choices.append({method.key, method.label});
    }
    return parameter;
}

const Method& methodOf(const QVariantMap& settings) {
    return *std::ranges::find(methods(), methodParameter().valueIn(settings).toString(), &Method::key);
}

Thresholds thresholdsOf(const QVariantMap& settings) {
    const Parameters& parameters = methodOf(settings).parameters;
    return {.matched = settingOf(parameters, keys::matchedFrom, settings).toDouble(),
            .modified = settingOf(parameters, keys::modifiedFrom, settings).toDouble()};
}

Parameter undirectedParameter() {
    return {.key = keys::undirected,
            .label = Tr::tr("Ignore edge directions"),
            .help = Tr::tr("Treat every edge as undirected. Otherwise edge lists and tables are read as directed."),
            .byDefault = false};
}

Parameters comparisonParameters() {
    return {
        undirectedParameter(),
        {.key = keys::ids,
         .label = Tr::tr("Match nodes by id"),
         .help = Tr::tr("Whether the same id in both versions means the same node. By default, ids are trusted only as "
                        "far as attributes and edges confirm them. They can also be always used, or ignored."),
         .byDefault = "auto",
         .choices = {{"auto", Tr::tr("automatic")}, {"use", Tr::tr("always")}, {"ignore", Tr::tr("never")}}}};
}

Parameters attributeParameters() {
    const auto rule = [](const QString& key, const QString& help) {
        return Parameter{.key = key, .help = help, .byDefault = QStringList()};
    };
    return {
        rule(keys::ignore, Tr::tr("An attribute to leave out of the comparison. Write node:NAME or edge:NAME to leave "
                                  "it out only for nodes or only for edges.")),
        rule(keys::compare, Tr::tr("An attribute to compare although it is ignored by default, such as a coordinate.")),
        rule(keys::map, Tr::tr("OLD=NEW: an attribute that was renamed in the new version.")),
        rule(keys::weight,
             Tr::tr("NAME=NUMBER: how much an attribute counts when nodes are matched. The default is 1.")),
        rule(keys::tolerance,
             Tr::tr("NAME=NUMBER: how far two values of a numeric attribute may differ and still count as equal.")),
        rule(keys::similar,
             Tr::tr(
                 "A text attribute in which a similar spelling, and not only an equal one, counts towards a match."))};
}

ComparisonSettings comparisonSettingsOf(const QVariantMap& settings) {
    const QString ids = settingOf(comparisonParameters(), keys::ids, settings).toString();
    const IdUse chosenUse = ids == u"use" ? IdUse::Use : IdUse::Ignore;
    ComparisonSettings result{.undirected = undirectedParameter().valueIn(settings).toBool(),
                              .ids = ids == u"auto" ? IdUse::Auto : chosenUse};
    for (const Parameter& parameter : attributeParameters()) {
        for (const QString& text : parameter.valueIn(settings).toStringList()) {
            result.rules.push_back(ruleOf(parameter.key, text));
        }
    }
    return result;
}

Parameters simRankParameters() {
    const SimRankSettings defaults;
    return {
        {.key = keys::decay,
         .label = Tr::tr("Decay factor"),
         .help = Tr::tr("SimRank: the share of two nodes' similarity that is passed on to their neighbours."),
         .byDefault = defaults.decay,
         .minimum = 0.01,
         .maximum = 0.99},
        {.key = keys::rounds,
         .label = Tr::tr("Maximum rounds"),
         .help = Tr::tr(
             "SimRank: the maximum number of rounds. It stops earlier once no score changes by more than 0.0001."),
         .byDefault = defaults.rounds,
         .minimum = 1,
         .maximum = 1000},
        {.key = keys::direction,
         .label = Tr::tr("Edges to follow"),
         .help = Tr::tr("SimRank: whether nodes are compared by the neighbours on their incoming edges, their outgoing "
                        "edges, or both."),
         .byDefault = "both",
         .choices = {{"both", Tr::tr("both directions")}, {"in", Tr::tr("incoming")}, {"out", Tr::tr("outgoing")}}}};
}

SimRankSettings simRankSettingsOf(const QVariantMap& settings) {
    using Direction = SimRankSettings::Direction;
    const Parameters parameters = simRankParameters();
    const QString direction = settingOf(parameters, keys::direction, settings).toString();
    const Direction oneWay = direction == u"in" ? Direction::In : Direction::Out;
    return {.decay = settingOf(parameters, keys::decay, settings).toDouble(),
            .rounds = settingOf(parameters, keys::rounds, settings).toInt(),
            .direction = direction == u"both" ? Direction::Both : oneWay};
}

Parameters runParameters(const QVariantMap& settings) {
    return Parameters{methodParameter()} + methodOf(settings).parameters + comparisonParameters() +
           attributeParameters();
}

} // namespace lw::graphs

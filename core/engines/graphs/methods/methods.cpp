#include "core/engines/graphs/methods/methods.h"

#include "core/base/parameter_lists.h"
#include "core/base/tr.h"
#include "core/engines/graphs/align/align.h"
#include "core/engines/graphs/jaccard/jaccard.h"

namespace lw::graphs {
namespace {

Parameters thresholdParameters(const Thresholds& defaults) {
    return {{.key = keys::matchedFrom,
             .label = Tr::tr("Matched from"),
             .help = Tr::tr("The least score that links two equal nodes. The default depends on the method."),
             .byDefault = defaults.matched,
             .maximum = 1},
            {.key = keys::modifiedFrom,
             .label = Tr::tr("Modified from"),
             .help = Tr::tr("The least score that links two nodes that differ. The default depends on the method."),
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
            throw Error(Tr::tr("map must be OLD=NEW, two names of an attribute, not \"%1\".").arg(text));
        }
        rule.mappedTo = value;
    } else if (hasValue) {
        constexpr double heaviest = 100;
        const std::optional<double> number = parseNumber(value.toStdString());
        if (sign < 0 || !number || *number < 0 || (key == keys::weight && *number > heaviest)) {
            throw Error(Tr::tr("%1 must be NAME=NUMBER, with a number from 0 (a weight up to 100), not \"%2\".")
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
                        .help = Tr::tr("How nodes are linked."),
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
            .label = Tr::tr("Ignore directions"),
            .help = Tr::tr("Take every edge as undirected. Edge lists and tables are otherwise read as directed."),
            .byDefault = false};
}

Parameters comparisonParameters() {
    return {undirectedParameter(),
            {.key = keys::ids,
             .label = Tr::tr("Equal ids"),
             .help = Tr::tr("Whether equal ids count as evidence as far as attributes and structure bear them out, "
                            "always mean the same node, or mean nothing."),
             .byDefault = "auto",
             .choices = {
                 {"auto", Tr::tr("if borne out")}, {"use", Tr::tr("same node")}, {"ignore", Tr::tr("mean nothing")}}}};
}

Parameters attributeParameters() {
    const auto rule = [](const QString& key, const QString& help) {
        return Parameter{.key = key, .help = help, .byDefault = QStringList()};
    };
    return {rule(keys::ignore, Tr::tr("An attribute not to compare. Write node:NAME or edge:NAME to mean only one.")),
            rule(keys::compare, Tr::tr("An attribute to compare that is ignored by default, such as a coordinate.")),
            rule(keys::map, Tr::tr("OLD=NEW: an attribute that has another name in the perturbed graph.")),
            rule(keys::weight, Tr::tr("NAME=NUMBER: how much an attribute counts as evidence; 1 is usual.")),
            rule(keys::tolerance, Tr::tr("NAME=NUMBER: how far two numbers may differ and still be equal.")),
            rule(keys::similar, Tr::tr("A text attribute whose similar spellings count as evidence."))};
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
    return {{.key = keys::decay,
             .label = Tr::tr("Decay"),
             .help = Tr::tr("SimRank: the share of similarity that passes along an edge."),
             .byDefault = defaults.decay,
             .minimum = 0.01,
             .maximum = 0.99},
            {.key = keys::rounds,
             .label = Tr::tr("Rounds"),
             .help = Tr::tr("SimRank: the most rounds. It ends sooner once no score changes by more than 0.0001."),
             .byDefault = defaults.rounds,
             .minimum = 1,
             .maximum = 1000},
            {.key = keys::direction,
             .label = Tr::tr("Neighbours"),
             .help = Tr::tr("SimRank: which neighbours make two nodes similar."),
             .byDefault = "both",
             .choices = {{"both", Tr::tr("in and out")}, {"in", Tr::tr("incoming")}, {"out", Tr::tr("outgoing")}}}};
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

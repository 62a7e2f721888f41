#include "core/analyses/requirements/link_choice.h"

namespace lw::analyses {
namespace {

// A choice is a type's name after one of these, for query to candidate and for the reverse.
constexpr QChar forwards = u'>';
constexpr QChar backwards = u'<';

QString fittingChoice(const QVariantMap& settings) {
    if (!settings.value(keys::from).toString().isEmpty()) {
        return backwards + requirements::LinkType::refines().name();
    }
    const bool triage = settings.value(keys::earlier).toBool();
    return forwards + (triage ? requirements::LinkType::duplicates() : requirements::LinkType()).name();
}

} // namespace

Parameter acceptAsParameter(const QVariantMap& settings, const QList<requirements::LinkType>& types) {
    Parameter parameter{
        .key = keys::acceptAs,
        .label = Tr::tr("Accept as"),
        .help = Tr::tr(
            "The type of link that Accept records. Only \"similar\" and \"duplicates\" join items into a cluster."),
        .byDefault = fittingChoice(settings)};
    const Ends placeholders{.from = {.id = Tr::tr("first")}, .to = {.id = Tr::tr("second")}};
    for (const Link& link : possibleLinks(placeholders, types)) {
        parameter.choices.append({.key = (link.ends == placeholders ? forwards : backwards) + link.type.name(),
                                  .label = link.type.hasDirection() ? link.sentence() : link.type.label()});
    }
    return parameter;
}

requirements::LinkType soughtType(const QVariantMap& settings) {
    return requirements::LinkType(settings.value(keys::acceptAs, fittingChoice(settings)).toString().mid(1));
}

Link linkFor(const Ends& ends, const QVariantMap& settings, const QueueScope* scope) {
    const auto pair = scope ? pairIn(*scope->items(), ends) : std::nullopt;
    const QString choice = settings.value(keys::acceptAs, fittingChoice(settings)).toString();
    if (pair && !scope->isOneWay(*pair) && choice == fittingChoice(settings)) {
        return {.ends = scope->runsBackwards(*pair) ? ends.swapped() : ends};
    }
    const bool swap = (pair && scope->runsBackwards(*pair)) != choice.startsWith(backwards);
    return {.ends = swap ? ends.swapped() : ends, .type = requirements::LinkType(choice.mid(1))};
}

QList<Link> possibleLinks(const Ends& ends, const QList<requirements::LinkType>& types) {
    QList<Link> links;
    for (const requirements::LinkType& type : types) {
        links.append({.ends = ends, .type = type});
        if (type.hasDirection()) {
            links.append({.ends = ends.swapped(), .type = type});
        }
    }
    return links;
}

} // namespace lw::analyses

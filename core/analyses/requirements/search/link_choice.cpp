#include "core/analyses/requirements/search/link_choice.h"

#include "core/engines/requirements/ranking/scope.h"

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

/// Returns whether the first end is the high one, if the ends are in the two traced sets.
std::optional<bool> startsHigh(const Ends& ends, const QVariantMap& settings, const requirements::ItemSet& items) {
    const QString high = settings.value(keys::from).toString();
    const QString low = settings.value(keys::to).toString();
    const auto pair = high.isEmpty() ? std::nullopt : pairIn(items, ends);
    if (!pair) {
        return std::nullopt;
    }
    const bool isHigh = requirements::meets(items[pair->from], high);
    const requirements::Item& other = items[isHigh ? pair->to : pair->from];
    const bool isAcross =
        isHigh != requirements::meets(items[pair->to], high) && (low.isEmpty() || requirements::meets(other, low));
    return isAcross ? std::optional(isHigh) : std::nullopt;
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

Link linkFor(const Ends& ends, const QVariantMap& settings, const QueueScope* scope,
             const requirements::ItemSet* items) {
    const QString choice = settings.value(keys::acceptAs, fittingChoice(settings)).toString();
    items = !items && scope ? scope->items().get() : items;
    if (const auto isHigh = items ? startsHigh(ends, settings, *items) : std::nullopt) {
        return {.ends = *isHigh == choice.startsWith(backwards) ? ends.swapped() : ends, .type = soughtType(settings)};
    }
    const auto pair = scope ? pairIn(*scope->items(), ends) : std::nullopt;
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

#include "core/engines/rules/options.h"

#include "core/base/tr.h"

namespace lw::rules {
namespace {

struct NamedApproach {
    const char* name = nullptr;
    Approach approach;
};

constexpr std::array<NamedApproach, 7> namedApproaches{{{"INFUSE", {Approach::Checker::Incremental, true, true}},
                                                        {"ECC+IMD", {Approach::Checker::Full, false, false}},
                                                        {"PCC+IMD", {Approach::Checker::Incremental, false, false}},
                                                        {"ConC+IMD", {Approach::Checker::Parallel, false, false}},
                                                        {"ECC+GEAS_ori", {Approach::Checker::Full, true, false}},
                                                        {"PCC+GEAS_ori", {Approach::Checker::Incremental, true, false}},
                                                        {"ConC+GEAS_ori", {Approach::Checker::Parallel, true, false}}}};

Parameter approachOption() {
    Parameter option{.key = keys::approach,
                     .label = Tr::tr("Checking algorithm"),
                     .help = Tr::tr("The algorithm that checks the rules, named as in INFUSE. All of them give the "
                                    "same findings, and the default is the fastest."),
                     .byDefault = namedApproaches.front().name};
    for (const NamedApproach& each : namedApproaches) {
        option.choices.push_back({each.name, each.name});
    }
    return option;
}

Parameter mostFindingsOption() {
    return {.key = keys::maxFindings,
            .label = Tr::tr("Max. findings per rule"),
            .help = Tr::tr("Checking of a rule stops when it has more findings than this. Its findings so far are "
                           "kept, and the other rules continue."),
            .byDefault = limits::ruleFindings,
            .minimum = 1,
            .maximum = limits::pairs};
}

} // namespace

Error stopAtLimit(const Rule& rule, const Options& options, bool isCrowdedOut) {
    if (isCrowdedOut) {
        return {rule.location, Tr::tr("The rule %1 was stopped, because all rules together exceeded the limit of %2 "
                                      "findings. Make the rules with the most findings more specific, or raise \"Max. "
                                      "findings per rule\" (on the command line, --max-findings).")
                                   .arg(rule.id, QString::number(options.mostFindingsInAll))};
    }
    return {rule.location,
            Tr::tr("The rule %1 was stopped at the limit of %2 findings. Make the rule more specific, or "
                   "raise \"Max. findings per rule\" (on the command line, --max-findings).")
                .arg(rule.id, QString::number(options.mostFindings))};
}

Parameters checkingOptions() {
    return {approachOption(), mostFindingsOption()};
}

Options optionsFrom(const QVariantMap& settings) {
    const QString name = approachOption().valueIn(settings).toString();
    const int most = mostFindingsOption().valueIn(settings).toInt();
    return {.approach = std::ranges::find(namedApproaches, name, &NamedApproach::name)->approach,
            .mostFindings = most,
            .mostFindingsInAll = qint64(Options::rulesAtTheirLimit) * std::max(most, limits::ruleFindings)};
}

} // namespace lw::rules

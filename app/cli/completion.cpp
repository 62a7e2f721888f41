#include "app/cli/commands.h"
#include "app/cli/options.h"

namespace lw::cli {
namespace {

QStringList spellingsOf(const Command& command, const Option& option) {
    QStringList spellings{option.spelling()};
    if (command.singleDashes) {
        spellings << u'-' + option.name;
    }
    return spellings;
}

QStringList wordsAfter(const Command& command, const QString& previous, const QString& begun) {
    QStringList names{"--help"};
    for (const Option& option : listedOptionsOf(command)) {
        if (!option.isSwitch() && spellingsOf(command, option).contains(previous)) {
            return mapped(option.parameter.choices, &Parameter::Choice::key);
        }
        names << spellingsOf(command, option);
        if (option.isSwitch() && option.parameter.byDefault.toBool()) {
            names << "--no-" + option.name;
        }
    }
    return begun.startsWith(u'-') || command.files == Command::Files::None ? names : QStringList();
}

} // namespace

QStringList completions(const std::vector<Command>& commands, const QStringList& words) {
    const QString begun = words.value(words.size() - 1);
    // In --name=value, bash passes three words and the other shells one.
    if (const qsizetype sign = words.lastIndexOf(u"="); sign > 0 && sign >= words.size() - 2) {
        return completions(commands, words.first(sign) << words.value(sign + 1));
    }
    if (const qsizetype sign = begun.indexOf(u'='); sign > 0 && begun.startsWith(u'-')) {
        const QStringList apart = words.first(words.size() - 1) << begun.first(sign) << begun.sliced(sign + 1);
        QStringList offers = completions(commands, apart);
        for (QString& offer : offers) {
            offer.prepend(begun.first(sign + 1));
        }
        return offers;
    }
    QStringList offers;
    if (words.size() <= 1) {
        std::ranges::transform(commands, std::back_inserter(offers), &Command::name);
        offers << "--help" << "--version";
    } else if (const auto command = std::ranges::find(commands, words.front(), &Command::name);
               command != commands.end()) {
        offers = wordsAfter(*command, words[words.size() - 2], begun);
    }
    offers.removeIf([&](const QString& offer) { return offer.isEmpty() || !offer.startsWith(begun); });
    return offers;
}

} // namespace lw::cli

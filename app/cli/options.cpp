#include "app/cli/options.h"

namespace lw::cli {

QString Option::spelling() const {
    return (name.size() == 1 ? "-" : "--") + name;
}

bool Option::isSwitch() const {
    return parameter.byDefault.typeId() == QMetaType::Bool;
}

bool Option::isRepeatable() const {
    return parameter.byDefault.typeId() == QMetaType::QStringList;
}

bool Option::isListed() const {
    return !parameter.label.isEmpty() || !parameter.help.isEmpty();
}

QString Option::valueName() const {
    if (isSwitch()) {
        return {};
    }
    if (name == u"out" || name == u"project" || name.endsWith(u"-out")) {
        return Tr::tr("path");
    }
    const bool text = parameter.byDefault.typeId() == QMetaType::QString || isRepeatable();
    return text ? Tr::tr("value") : Tr::tr("number");
}

QString Option::description() const {
    QStringList sentences{parameter.help.isEmpty() ? parameter.label : parameter.help};
    const QStringList keys = mapped(parameter.choices, &Parameter::Choice::key);
    if (!keys.isEmpty()) {
        sentences << Tr::tr("One of: %1.").arg(keys.join(", "));
    }
    if (isRepeatable()) {
        sentences << Tr::tr("May be repeated.");
    } else if (isSwitch() && parameter.byDefault.toBool()) {
        sentences << Tr::tr("On unless --no-%1 is given.").arg(name);
    } else if (!isSwitch() && !parameter.byDefault.toString().isEmpty()) {
        sentences << Tr::tr("Default: %1.").arg(parameter.byDefault.toString());
    }
    return sentences.join(u' ');
}

std::vector<Option> optionsOf(const Command& command) {
    std::vector<Option> options;
    const auto has = [&](const QString& name) { return std::ranges::count(options, name, &Option::name) > 0; };
    for (const Parameter& parameter : command.options) {
        if (!has(parameter.key)) {
            options.push_back({.name = parameter.key, .parameter = parameter});
        }
    }
    for (const Parameter& parameter : command.inputOptions) {
        const QString name = has(parameter.key) ? parameter.key + "-column" : parameter.key;
        options.push_back({.name = name, .parameter = parameter, .isForInput = true});
    }
    options.push_back({.name = "threads",
                       .parameter = {.key = "threads",
                                     .help = Tr::tr("How many threads to use; 0 uses one for each core."),
                                     .byDefault = 0,
                                     .maximum = 1024}});
    options.push_back(
        {.name = "verbose",
         .parameter = switchOption("verbose",
                                   Tr::tr("Also print routine notes, such as the files that were read and written."))});
    return options;
}

std::vector<Option> listedOptionsOf(const Command& command) {
    std::vector<Option> options = optionsOf(command);
    std::erase_if(options, [](const Option& option) { return !option.isListed(); });
    return options;
}

QString usageOf(const Command& command) {
    const std::array usages{Tr::tr("FILE... [options]"), Tr::tr("[FILE...] [options]"), Tr::tr("[options]"),
                            Tr::tr("[NAME] [options]")};
    return usages.at(std::size_t(command.files));
}

void refuseOptionsOfOtherMethods(const QVariantMap& given, const Parameters& ofAllMethods, const Parameters& used,
                                 const QString& method) {
    for (const Parameter& option : ofAllMethods) {
        if (given.contains(option.key) && std::ranges::count(used, option.key, &Parameter::key) == 0) {
            throw Error(Tr::tr("--%1 is not an option of the method %2. Leave it out, or choose another --method.")
                            .arg(option.key, method));
        }
    }
}

} // namespace lw::cli

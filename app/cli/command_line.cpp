#include "app/cli/command_line.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace lw::cli {
namespace {

Parameter threadsOption() {
    return {.key = "threads",
            .help = Tr::tr("How many threads to use; 0 is one for each core."),
            .byDefault = 0,
            .maximum = 1024};
}

bool isSwitch(const Parameter& parameter) {
    return parameter.byDefault.typeId() == QMetaType::Bool;
}

bool isRepeatable(const Parameter& parameter) {
    return parameter.byDefault.typeId() == QMetaType::QStringList;
}

QString valueName(const Parameter& parameter) {
    if (parameter.key == u"out" || parameter.key == u"project" || parameter.key.endsWith(u"-out")) {
        return Tr::tr("file");
    }
    const bool text = parameter.byDefault.typeId() == QMetaType::QString || isRepeatable(parameter);
    return text ? Tr::tr("value") : Tr::tr("number");
}

QString describe(const Parameter& parameter) {
    QStringList sentences{parameter.help.isEmpty() ? parameter.label : parameter.help};
    QStringList keys;
    for (const Parameter::Choice& choice : parameter.choices) {
        keys << choice.key;
    }
    if (!keys.isEmpty()) {
        sentences << Tr::tr("One of: %1.").arg(keys.join(", "));
    }
    if (isRepeatable(parameter)) {
        sentences << Tr::tr("May be repeated.");
    } else if (isSwitch(parameter) && parameter.byDefault.toBool()) {
        sentences << Tr::tr("On unless --no-%1 is given.").arg(parameter.key);
    } else if (!isSwitch(parameter) && !parameter.byDefault.toString().isEmpty()) {
        sentences << Tr::tr("Default: %1.").arg(parameter.byDefault.toString());
    }
    return sentences.join(u' ');
}

} // namespace

CommandLine::CommandLine(const Command& command, const QStringList& arguments) : m_command(command) {
    m_parser.setApplicationDescription(command.summary);
    if (command.singleDashes) {
        m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    }
    for (const Parameter& parameter : command.options) {
        if (!has(parameter.key)) {
            add({.name = parameter.key, .parameter = parameter});
        }
    }
    for (const Parameter& parameter : command.inputOptions) {
        const QString name = has(parameter.key) ? parameter.key + "-column" : parameter.key;
        add({.name = name, .parameter = parameter, .isForInput = true});
    }
    add({.name = threadsOption().key, .parameter = threadsOption()});
    m_parser.addOption({{"h", "help"}, Tr::tr("Show this text.")});
    if (!m_parser.parse(arguments)) {
        throw Error(Tr::tr("%1 See linkwright-cli %2 --help.").arg(m_parser.errorText(), command.name));
    }
}

bool CommandLine::asksForHelp() const {
    return m_parser.isSet("help");
}

QString CommandLine::helpText() const {
    // The parser's own first line knows nothing of commands.
    const std::array files{Tr::tr("FILE... "), Tr::tr("[FILE...] "), QString()};
    return Tr::tr("Usage: linkwright-cli %1 %4[options]\n%2\nExample:\n  linkwright-cli %1 %3\n")
        .arg(m_command.name, m_parser.helpText().section(u'\n', 1), m_command.example,
             files.at(std::size_t(m_command.files)));
}

Invocation CommandLine::invocation(Console& console) const {
    QVariantMap settings;
    QVariantMap inputSettings;
    for (const Option& option : m_options) {
        if (const auto value = givenValue(option)) {
            (option.isForInput ? inputSettings : settings).insert(option.parameter.key, *value);
        }
    }
    if (m_command.files == Command::Files::None && !m_parser.positionalArguments().isEmpty()) {
        throw Error(Tr::tr("\"%1\" belongs to no option. See linkwright-cli %2 --help.")
                        .arg(m_parser.positionalArguments().first(), m_command.name));
    }
    if (m_command.files == Command::Files::Required && m_parser.positionalArguments().isEmpty()) {
        throw Error(Tr::tr("Name a file to read, as in: linkwright-cli %1 %2").arg(m_command.name, m_command.example));
    }
    const Progress progress(settings.take(threadsOption().key).toInt());
    return {.files = m_parser.positionalArguments(),
            .settings = settings,
            .inputSettings = inputSettings,
            .progress = progress,
            .console = console};
}

bool CommandLine::has(const QString& name) const {
    return std::ranges::count(m_options, name, &Option::name) > 0;
}

void CommandLine::add(const Option& option) {
    m_options.push_back(option);
    if (!isSwitch(option.parameter)) {
        m_parser.addOption({option.name, describe(option.parameter), valueName(option.parameter)});
        return;
    }
    QCommandLineOption negation("no-" + option.name);
    negation.setFlags(QCommandLineOption::HiddenFromHelp);
    m_parser.addOptions({{option.name, describe(option.parameter)}, negation});
}

std::optional<QVariant> CommandLine::givenValue(const Option& option) const {
    const QStringList given = m_parser.optionNames();
    if (isSwitch(option.parameter)) {
        const qsizetype on = given.lastIndexOf(option.name);
        const qsizetype off = given.lastIndexOf("no-" + option.name);
        return on == off ? std::nullopt : std::optional(QVariant(on > off));
    }
    if (isRepeatable(option.parameter)) {
        return given.contains(option.name) ? std::optional(QVariant(m_parser.values(option.name))) : std::nullopt;
    }
    if (given.count(option.name) > 1) {
        throw Error(Tr::tr("--%1 is given more than once. Give it one value.").arg(option.name));
    }
    return given.contains(option.name) ? std::optional(option.parameter.checked(m_parser.value(option.name)))
                                       : std::nullopt;
}

} // namespace lw::cli

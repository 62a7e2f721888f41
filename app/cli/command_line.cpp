#include "app/cli/command_line.h"

#include <QThreadPool>

namespace lw::cli {

CommandLine::CommandLine(const Command& command, const QStringList& arguments)
    : m_command(command), m_options(optionsOf(command)) {
    m_parser.setApplicationDescription(command.summary);
    if (command.singleDashes) {
        m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    }
    for (const Option& option : m_options) {
        QCommandLineOption parsed(option.name, option.description(), option.valueName());
        parsed.setFlags(option.isListed() ? QCommandLineOption::Flags() : QCommandLineOption::HiddenFromHelp);
        m_parser.addOption(parsed);
        if (option.isSwitch()) {
            QCommandLineOption negation("no-" + option.name);
            negation.setFlags(QCommandLineOption::HiddenFromHelp);
            m_parser.addOption(negation);
        }
    }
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
    return Tr::tr("Usage: linkwright-cli %1 %2\n%3\nExample:\n  linkwright-cli %1 %4\n")
        .arg(m_command.name, usageOf(m_command), m_parser.helpText().section(u'\n', 1), m_command.example);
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
        throw Error(
            Tr::tr("\"%1\" was not expected, because this command takes only options. See linkwright-cli %2 --help.")
                .arg(m_parser.positionalArguments().first(), m_command.name));
    }
    if (m_command.files == Command::Files::Required && m_parser.positionalArguments().isEmpty()) {
        throw Error(Tr::tr("Name a file to read, as in: linkwright-cli %1 %2").arg(m_command.name, m_command.example));
    }
    const Progress progress(settings.take("threads").toInt());
    // This limits the work that has a Progress of its own, too.
    QThreadPool::globalInstance()->setMaxThreadCount(progress.threads());
    const bool isVerbose = settings.take("verbose").toBool();
    return {.files = m_parser.positionalArguments(),
            .settings = settings,
            .inputSettings = inputSettings,
            .progress = progress,
            .console = console,
            .isVerbose = isVerbose};
}

std::optional<QVariant> CommandLine::givenValue(const Option& option) const {
    const QStringList given = m_parser.optionNames();
    if (option.isSwitch()) {
        const qsizetype on = given.lastIndexOf(option.name);
        const qsizetype off = given.lastIndexOf("no-" + option.name);
        return on == off ? std::nullopt : std::optional(QVariant(on > off));
    }
    if (option.isRepeatable()) {
        return given.contains(option.name) ? std::optional(QVariant(m_parser.values(option.name))) : std::nullopt;
    }
    if (given.count(option.name) > 1) {
        throw Error(Tr::tr("--%1 is given more than once. Give it one value.").arg(option.name));
    }
    return given.contains(option.name) ? std::optional(option.parameter.checked(m_parser.value(option.name)))
                                       : std::nullopt;
}

} // namespace lw::cli

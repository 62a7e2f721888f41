#pragma once

#include "app/cli/options.h"

#include <QCommandLineParser>

namespace lw::cli {

/// A command's arguments, parsed by the options that its parameters make.
class CommandLine {
public:
    /// The arguments start with the command's name. Throws Error at an unknown option or a missing value.
    CommandLine(const Command& command, const QStringList& arguments);

    bool asksForHelp() const;
    QString helpText() const;
    /// Throws Error if a value is not allowed or no file is named.
    Invocation invocation(Console& console) const;

private:
    std::optional<QVariant> givenValue(const Option& option) const;

    const Command& m_command;
    QCommandLineParser m_parser;
    std::vector<Option> m_options;
};

} // namespace lw::cli

#pragma once

#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/store/project_state.h"

#include <QStringList>

#include <functional>

namespace lw::cli {

class Console;

/// One run of a command: what the user asked for, and the way to talk back.
struct Invocation {
    QStringList files;
    /// Only the options that were given, checked and in their types, under their parameters' keys.
    QVariantMap settings;
    /// The same for the options on how to read the files.
    QVariantMap inputSettings;
    Progress progress;
    Console& console;

    /// The path that an option made by outputOption() names. Throws Error if it was not given, or is one of the files.
    QString output(const QString& key = QStringLiteral("out")) const;
    /// What is in the file that projectOption() names, if it was given. Throws Error.
    std::optional<store::ProjectState> readProject() const;
    /// Shows each line on standard error.
    void note(const QStringList& lines) const;
};

/// How a command that did not fail ends the program.
enum class Status : quint8 { Success = 0, Findings = 2 };

/// A row of the table of commands.
struct Command {
    /// Whether files are named outside any option.
    enum class Files : quint8 { Required, Optional, None };

    QString name;
    /// One sentence.
    QString summary;
    /// The arguments of a typical run, after the command's name.
    QString example;
    Files files = Files::Required;
    /// Whether -name is also taken for --name.
    bool singleDashes = false;
    /// Of several with one key, the first counts. One whose default is a QStringList may be repeated.
    Parameters options;
    /// On how to read the files. One whose key is also among `options` is typed as --KEY-column.
    Parameters inputOptions;
    /// Throws Error.
    std::function<Status(const Invocation&)> run;
};

/// "project", whose settings and decisions the command applies.
Parameter projectOption(const QString& help);
/// An option whose value is a file to write, or "-" for standard output.
Parameter outputOption(const QString& help, const QString& key = QStringLiteral("out"));

} // namespace lw::cli

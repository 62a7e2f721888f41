#pragma once

#include "core/analyses/analysis.h"
#include "core/io/output/output_set.h"

#include <QStringList>

#include <functional>

namespace lw::cli {

class Console;

/// One run of a command: what the user asked for, and the way to talk back. Its functions throw Error.
struct Invocation {
    QStringList files;
    /// Only the options that were given, checked and in their types, under their parameters' keys.
    QVariantMap settings;
    /// The same for the options on how to read the files.
    QVariantMap inputSettings;
    Progress progress;
    Console& console;
    bool isVerbose = false;

    /// What is in the file that projectOption() names, or an empty state if none is named. It is read once.
    const store::ProjectState& project() const;
    bool hasProject() const { return settings.contains("project"); }
    /// The options as overrides. One that is named after a role of the analysis gives the inputs with that role.
    analyses::Overrides overridesFor(const analyses::AnalysisType& type) const;
    /// Says which of the inputs have changed since they were chosen in the project.
    void warnOfChanged(const QList<store::Input>& inputs) const;

    /// Returns the filter that whereOption() gives, which may be one that the project has saved. It is empty if none is
    /// given. Its notes follow the headline of the result.
    const lists::Where& where() const;
    QString filterText() const;

    /// The outputs of this run. None may replace the project, one of its inputs, or a file that an argument names.
    io::OutputSet& outputs() const;
    /// Expects the path among those outputs, and gives it back. It may be empty.
    QString expectOutput(const QString& path) const;
    /// The same for the path that an option made by outputOption() names, which must have been given.
    QString output(const QString& key = QStringLiteral("out")) const;
    QString optionalOutput(const QString& key) const { return settings.contains(key) ? output(key) : QString(); }

    /// Says the result on standard error: the headline, what the filter kept, the further lines, the warnings and
    /// limits, and then the notes so far. Call it once the outputs are written.
    void result(const analyses::Answer& answer, const QStringList& further = {}) const;
    void result(const QString& headline) const { result(analyses::Answer{.headline = headline}); }
    /// Says what was skipped or assumed. The lines wait until the result has been said, or the command ends or fails.
    void note(const QStringList& lines) const;
    /// Says routine things as note() does, but only with --verbose.
    void detail(const QStringList& lines) const;
    /// Says as a detail that these files were written. Empty paths and standard output are left out.
    void detailWritten(const QStringList& paths) const;

    /// What the functions above remember.
    struct {
        std::optional<store::ProjectState> project;
        std::optional<io::OutputSet> outputs;
        std::optional<lists::Where> where;
        bool usesStandardOutput = false;
    } mutable memory;
};

/// Returns an output's path as a sentence names it, which is "standard output" for "-".
QString nameOfOutput(const QString& path);

/// How a command that did not fail ends the program.
enum class Status : quint8 { Success = 0, Findings = 2 };

/// A row of the table of commands.
struct Command {
    /// Whether files are named outside any option, or else a name that is no file.
    enum class Files : quint8 { Required, Optional, None, Name };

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
/// An option whose value is a text, such as a file to read.
Parameter textOption(const QString& key, const QString& help);
/// "where", a filter in the language of the window's lists. The text names what it filters.
Parameter whereOption(const QString& what);
Parameter switchOption(const QString& key, const QString& help);
/// An option whose value is a file to write, or "-" for standard output.
Parameter outputOption(const QString& help, const QString& key = QStringLiteral("out"));

} // namespace lw::cli

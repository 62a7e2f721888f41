#pragma once

#include "app/cli/command.h"
#include "core/constraints/formats/sources.h"
#include "core/constraints/options.h"
#include "core/constraints/plan/program.h"
#include "core/constraints/result.h"
#include "core/io/table_writer.h"

/// What the ways of running `check` have in common.
namespace lw::cli {

struct CheckInputs {
    constraints::Sources sources;
    QStringList dataFiles;
    /// On how to read the data and how to check it.
    QVariantMap settings;
    /// Every file that is read, none of which may be written.
    QStringList files;
    /// Of the project, if one is named.
    project::SharedHistory history;
    /// The project's own data, if that takes the place of files.
    std::shared_ptr<const constraints::Data> ownData;

    constraints::Result withoutDismissed(const constraints::Result& result, const constraints::Program& program) const;
    /// Of all findings, with their verdicts if there is a project.
    io::TableView detailsOf(const constraints::Result& result, const constraints::Program& program) const;
};

/// Reads the files that the options name, and takes the rest from the project, if there is one. Throws Error.
CheckInputs checkInputsOf(const Invocation& invocation);

/// Where the result goes, and the table of details, if one is asked for. Throws Error if either is an input.
struct CheckOutputs {
    QString result;
    QString details;
};
CheckOutputs checkOutputsOf(const Invocation& invocation, const CheckInputs& inputs);

constraints::Options checkOptionsOf(const CheckInputs& inputs, const CheckOutputs& outputs);

/// Whether a rule is violated, or false without links.
bool hasFailures(const constraints::Result& result);

/// Checks a UDP feed or a replay, and writes findings as they appear.
Status checkOnline(const Invocation& invocation, const CheckInputs& inputs);

} // namespace lw::cli

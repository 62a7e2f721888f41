#pragma once

#include "app/cli/command.h"
#include "core/engines/rules/formats/sources.h"
#include "core/engines/rules/options.h"
#include "core/engines/rules/plan/program.h"
#include "core/engines/rules/result.h"
#include "core/io/table_writer.h"

/// What the ways of running `check` have in common.
namespace lw::cli {

struct CheckInputs {
    rules::Sources sources;
    QStringList dataFiles;
    /// On how to read the data and how to check it.
    QVariantMap settings;
    /// Every file that is read, none of which may be written.
    QStringList files;
    /// Of the project, if one is named.
    store::SharedHistory history;
    /// The project's own data, if that takes the place of files.
    std::shared_ptr<const rules::Data> ownData;

    rules::Result withoutDismissed(const rules::Result& result, const rules::Program& program) const;
    /// Of all findings, with their verdicts if there is a project.
    io::TableView detailsOf(const rules::Result& result, const rules::Program& program) const;
};

/// Reads the files that the options name, and takes the rest from the project, if there is one. Throws Error.
CheckInputs checkInputsOf(const Invocation& invocation);

/// Where the result goes, and the table of details, if one is asked for. Throws Error if either is an input.
struct CheckOutputs {
    QString result;
    QString details;
};
CheckOutputs checkOutputsOf(const Invocation& invocation, const CheckInputs& inputs);

rules::Options checkOptionsOf(const CheckInputs& inputs, const CheckOutputs& outputs);

/// Whether a rule is violated, or false without links.
bool hasFailures(const rules::Result& result);

/// Checks a UDP feed or a replay, and writes findings as they appear.
Status checkOnline(const Invocation& invocation, const CheckInputs& inputs);

} // namespace lw::cli

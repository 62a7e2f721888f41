#pragma once

#include "app/cli/command.h"
#include "core/engines/rf2/ids/ledger.h"

/// What reconcile, compare and publish have in common.
namespace lw::cli {

struct ReleaseSetup {
    /// The options that were given, over the project's inputs and settings if there is one.
    QVariantMap settings;
    /// Empty without a project.
    store::SharedHistory history;
};

/// Says which of the project's inputs have changed since they were chosen. Throws Error.
ReleaseSetup setupOf(const Invocation& invocation);

Parameter ledgerOption();
/// The file that the option names, or else the project, or else the usual file in the folder. Throws Error.
std::unique_ptr<rf2::Ledger> ledgerOf(const Invocation& invocation, const QString& folder);

/// "findings-out" and "fail-on-findings".
Parameters findingOptions();
Status statusAfter(const Invocation& invocation, const QStringList& findings);

} // namespace lw::cli

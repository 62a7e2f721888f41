#pragma once

#include "app/cli/command.h"

namespace lw::cli {

/// Returns --embeddings, --embedding-model and the switch that allows a server on another computer.
Parameters meaningOptions();

/// Returns the address to which this command line allows texts to be sent, or an empty string. `settings` are those of
/// the run, the project's included. Throws Error at options that are incomplete or would be ignored.
QString serverAllowedBy(const Invocation& invocation, const QVariantMap& settings);

} // namespace lw::cli

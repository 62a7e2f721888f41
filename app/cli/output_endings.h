#pragma once

#include "app/cli/command.h"

/// No file gets an ending that promises another format than it has. An ending that names no format, such as .txt or
/// .out, is the user's own affair.
namespace lw::cli {

/// Returns whether the option names a file or folder to write.
bool isOutputOption(const QString& key);

/// Throws Error at any output of the command whose ending names a format that it does not write.
void refuseUnwrittenFormats(const Command& command, const Invocation& invocation);
/// Does the same for one table, for a command that learns only from its input that it writes one.
void refuseUnlessTable(const QString& path);

} // namespace lw::cli

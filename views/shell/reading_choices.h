#pragma once

#include "core/base/parameter.h"

namespace lw::views {

/// Returns the options for reading a file with lists to choose from in place of free text: the usual encodings, the
/// lines that may be the header and, if any are given, the sheets.
Parameters withReadingChoices(Parameters options, const QStringList& sheets = {});

} // namespace lw::views

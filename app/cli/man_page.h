#pragma once

#include "app/cli/command.h"

namespace lw::cli {

/// Every command and option in roff, for linkwright-cli(1). Installing asks for this through --man-sections.
QString manSections(const std::vector<Command>& commands);

} // namespace lw::cli

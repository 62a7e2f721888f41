#pragma once

#include "core/engines/rules/plan/program.h"

namespace lw::test {

/// The sorted result lines by the definition: after every change, every part of every rule that mentions the pattern is
/// evaluated, links and all, with no plan, column, index or short cut.
QStringList plainCheck(const rules::Program& program, const rules::Data& data);

} // namespace lw::test

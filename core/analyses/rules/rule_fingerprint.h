#pragma once

#include "core/engines/rules/plan/program.h"

namespace lw::analyses {

/// Of what the rule with this id means: its formula, its patterns, and the functions that either calls. Layout and
/// the names of variables and functions do not count, nor does the code of a Java class. Unlike a plan's signature it
/// is the same on every computer, and so can be stored.
QString fingerprintOfRule(const rules::Program& program, const QString& rule);

} // namespace lw::analyses

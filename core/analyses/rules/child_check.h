#pragma once

#include "core/analyses/rules/rules_setup.h"
#include "core/engines/rules/engine/explanation.h"

/// A Java function may exit, crash or never return, so the window runs it in a JavaChild. This file has both ends of
/// their exchange for data that is not a feed.
namespace lw::analyses {

/// Checks the data, which must be the setup's, in a child process. This and the next function throw Error with the
/// child's message if it fails, or if the setup may not run Java.
rules::Result checkInChild(const RulesSetup& setup, const rules::Data& data, const Progress& progress);
/// Explains a rule in a child process. If a feed's records are given, they are used in place of the setup's files.
rules::Explanation explainInChild(const RulesSetup& setup, const rules::Data* heard, const rules::Question& question,
                                  const Progress& progress);

/// Runs in the child, and answers the request in the folder, or the requests of a feed. Throws Error.
void answerWindow(const QString& folder, const rules::ClassLoader& loadClass, const Progress& progress);

} // namespace lw::analyses

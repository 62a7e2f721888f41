#pragma once

#include "core/analyses/rules/rules_setup.h"
#include "core/engines/rules/engine/explanation.h"

/// A Java function may exit, crash or never return, so the window leaves it to a JavaChild. Both ends of their exchange
/// on data that is at hand are here.
namespace lw::analyses {

/// The data must be the setup's. Both throw Error with what the child said, or unless the setup may run Java.
rules::Result checkInChild(const RulesSetup& setup, const rules::Data& data, const Progress& progress);
/// The records of a feed, if any are given, take the place of the setup's files.
rules::Explanation explainInChild(const RulesSetup& setup, const rules::Data* heard, const rules::Question& question,
                                  const Progress& progress);

/// In the child: answers the request that lies in the folder, or those of a feed. Throws Error.
void answerWindow(const QString& folder, const rules::ClassLoader& loadClass, const Progress& progress);

} // namespace lw::analyses

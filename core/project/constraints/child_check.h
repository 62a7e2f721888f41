#pragma once

#include "core/constraints/explanation.h"
#include "core/project/constraints/rules_setup.h"

/// A Java function may exit, crash or never return, so the window leaves it to a linkwright-cli that it can kill: the
/// one that LINKWRIGHT_CLI names, or else the one beside this program. Both ends of their exchange are here.
namespace lw::project {

/// The data must be the setup's. Both throw Error with what the child said, or unless the setup may run Java.
constraints::Result checkInChild(const RulesSetup& setup, const constraints::Data& data, const Progress& progress);
constraints::Explanation explainInChild(const RulesSetup& setup, const constraints::Question& question,
                                        const Progress& progress);

/// In the child: answers the request that lies in the folder. Throws Error.
void answerWindow(const QString& folder, const constraints::ClassLoader& loadClass, const Progress& progress);

} // namespace lw::project

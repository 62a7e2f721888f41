#pragma once

#include "core/analyses/rules/rules_run.h"

namespace lw::analyses {

/// Follows a feed with rules that may be edited meanwhile, in bounded memory. Everything throws Error.
class FeedCheck {
public:
    /// How many of the latest findings a result has.
    static constexpr std::size_t mostFindings = 5'000;

    /// What a new rule is shown of the feed so far.
    struct Past {
        /// Those that were in a pattern when the latest began.
        rules::Records older;
        rules::Records latest;
    };

    FeedCheck() = default;
    virtual ~FeedCheck() = default;
    Q_DISABLE_COPY_MOVE(FeedCheck)

    /// Goes on with the draft's setup and program. A rule that is as it was keeps its state and its findings.
    virtual void change(const RuleCheck& draft, const Past& past) = 0;
    virtual void take(const rules::Records& records) = 0;
    virtual rules::Result result() = 0;
};

/// For programs that run no Java, or have really loaded it.
std::unique_ptr<FeedCheck> checkFeedHere(const Progress& progress);
/// For setups with this one's classes. See JavaChild.
std::unique_ptr<FeedCheck> checkFeedInChild(const RulesSetup& setup, std::function<bool()> isGivenUp);
/// The child's end of that. Returns when the window has gone.
void checkFeedForWindow(const rules::ClassLoader& loadClass, const Progress& progress);

/// Without the changes to patterns that an edit has taken away.
rules::Records recordsSuiting(const rules::Program& program, rules::Records records);

} // namespace lw::analyses

#pragma once

#include "core/analyses/rules/rules_run.h"
#include "core/engines/rules/live/follow.h"

namespace lw::analyses {

/// Checks a feed in bounded memory, with rules that may be edited meanwhile. Every function may throw Error.
class FeedCheck {
public:
    /// A result has at most this many of the latest findings.
    static constexpr std::size_t mostFindings = 5'000;

    /// Holds the part of the feed so far that a new rule gets to see.
    struct Past {
        /// These older records were still in a window when the latest ones began.
        rules::Records older;
        rules::Records latest;
        /// So many milliseconds have passed since the last record.
        qint64 silence = 0;
    };

    FeedCheck() = default;
    virtual ~FeedCheck() = default;
    Q_DISABLE_COPY_MOVE(FeedCheck)

    /// Continues with the draft's setup and program, and the plain tables of its data. An unchanged rule keeps its
    /// state and its findings.
    virtual void change(const RuleCheck& draft, const Past& past) = 0;
    virtual void take(const rules::Delivery& delivery) = 0;
    virtual rules::Result result() = 0;
};

/// Returns a check in this process, for programs that run no Java or have actually loaded it.
std::unique_ptr<FeedCheck> checkFeedHere(const Progress& progress);
/// Returns a check in a child process, for setups with the same Java classes as this one. See JavaChild.
std::unique_ptr<FeedCheck> checkFeedInChild(const RulesSetup& setup, std::function<bool()> isGivenUp);
/// Runs the child's end of such a check. It returns when the window has gone.
void checkFeedForWindow(const rules::ClassLoader& loadClass, const Progress& progress);

/// Returns the plain tables of the draft's data, which stand beside a feed.
std::vector<rules::SharedTable> tablesBesideFeed(const RuleCheck& draft);

/// Returns the records without the changes to patterns that an edit has removed.
rules::Records recordsSuiting(const rules::Program& program, rules::Records records);

} // namespace lw::analyses

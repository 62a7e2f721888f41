#pragma once

#include "app/cli/check_inputs.h"
#include "core/engines/rules/live/feed.h"

namespace lw::cli {

/// A feed that has been opened, and what stands beside it.
struct OpenedFeed {
    std::unique_ptr<rules::Feed> feed;
    std::optional<rules::DataKind> kind;
    std::vector<rules::SharedTable> tables;
    /// These are said before the first finding.
    QStringList greeting;
};

/// Opens the growing file, the replay or the UDP port that the options name. `stream` is the one that the rules
/// declare, or null. Throws Error.
OpenedFeed openFeed(const Invocation& invocation, const CheckInputs& inputs, const rules::Stream* stream,
                    const Progress& work);

} // namespace lw::cli

#pragma once

#include "core/base/error.h"
#include "core/engines/rules/record.h"

namespace lw::rules {

/// Reads INFUSE's lines of raw data and of changes. One thread uses it at a time.
class LineParser {
public:
    /// So many readable bytes must follow each line.
    static constexpr std::size_t padding = 64;

    LineParser();
    ~LineParser();
    Q_DISABLE_COPY_MOVE(LineParser)

    /// The record, without its number, file and line. Without a kind, the line's own decides: raw data has a time.
    /// Throws Error, without a location.
    std::shared_ptr<Record> parse(std::string_view line, std::optional<DataKind> kind);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace lw::rules

#pragma once

#include "core/base/error.h"
#include "core/engines/rules/record.h"

namespace lw::rules {

/// Reads a JSON object: one of INFUSE's lines of raw data and of changes, or an ordinary record. One thread uses it at
/// a time.
class LineParser {
public:
    /// So many readable bytes must follow each line.
    static constexpr std::size_t padding = 64;

    /// With the name of a time field, parse() also takes an ordinary record that has it.
    explicit LineParser(const QString& timeField = {});
    ~LineParser();
    Q_DISABLE_COPY_MOVE(LineParser)

    /// The record, without its number, file and line. Without a kind, the line's own decides: raw data has a time.
    /// Throws Error, without a location.
    std::shared_ptr<Record> parse(std::string_view line, std::optional<DataKind> kind);
    /// Returns whether the line is raw data or a change, by the members that it has.
    bool isOfInfuse(std::string_view line);
    /// Returns the fields of an ordinary record, which last until the next call. A nested one is called "a.b", an array
    /// is its JSON, and null is an empty text. Throws Error, without a location.
    const Fields& flatFields(std::string_view object);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Returns the name of a member of the object that has this name, or that has none as it is the outermost. Throws Error
/// if the name is too long.
std::string nestedName(const std::string* object, std::string_view key);
/// Returns the fields without those whose text is empty, as a record has them.
Fields withoutEmpty(const Fields& fields);

} // namespace lw::rules

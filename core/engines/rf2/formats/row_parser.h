#pragma once

#include "core/engines/rf2/formats/line_reader.h"
#include "core/engines/rf2/row_table.h"

namespace lw::rf2 {

constexpr std::string_view relationshipHeader = "id\teffectiveTime\tactive\tmoduleId\tsourceId\tdestinationId\t"
                                                "relationshipGroup\ttypeId\tcharacteristicTypeId\tmodifierId";
constexpr std::string_view concreteValuesHeader = "id\teffectiveTime\tactive\tmoduleId\tsourceId\tvalue\t"
                                                  "relationshipGroup\ttypeId\tcharacteristicTypeId\tmodifierId";

/// Which columns a file's rows may leave open.
enum class RowStage : quint8 {
    Published,
    Identified, ///< The date and the module may be empty.
    Classified, ///< So may the id, and whatever is no SCTID counts as none.
};

/// Turns the lines of one relationship file into rows. It may serve several threads at once.
struct RowParser {
    QString file;
    RowStage stage = RowStage::Published;
    bool concrete = false;

    /// Fills all but the row's file. Throws Error, which says what is wrong with which column.
    void parse(const Line& line, Row& row) const;
    /// The text of the `value` column of a line that parse() has taken.
    static std::string_view valueOf(const Line& line);
};

} // namespace lw::rf2

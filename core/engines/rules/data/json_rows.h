#pragma once

#include "core/engines/rules/data/data_text.h"
#include "core/engines/rules/data/source.h"

namespace lw::rules {

enum class DataFormat : quint8 { Csv, JsonLines, JsonArray, InfuseLines };

/// Returns the format of a file that is no workbook, by its name, the start of its text and the option "datatype".
DataFormat formatOf(const QString& path, std::string_view start, const QVariantMap& options);
/// Returns the kind of INFUSE's lines that the option "datatype" names, if it does.
std::optional<DataKind> namedKindOfLines(const QVariantMap& options);

/// Returns the rows of flat or nested JSON lines, or of an array of objects. Throws Error with file and line.
std::shared_ptr<StoredRows> rowsOfJson(const std::shared_ptr<const DataText>& text, DataFormat format,
                                       const DataSource& source, const Progress& progress);

/// Returns the records of INFUSE's lines, numbered from the number given. Without a kind, the first line sets it.
Records recordsOfInfuse(const DataText& text, std::optional<DataKind>& kind, qint64 firstNumber,
                        const Progress& progress);

} // namespace lw::rules

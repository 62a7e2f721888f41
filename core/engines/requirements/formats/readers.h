#pragma once

#include "core/engines/requirements/formats/records.h"
#include "core/io/json.h"

/// The readers that the tables in import.cpp list, each in the file of its format. All throw Error.
namespace lw::requirements {

/// The records of a JSON file, by the name of the list that holds them. Those in no named list are under "".
using JsonLists = std::map<QString, std::vector<io::JsonSpan>>;

JsonLists listsIn(io::JsonFile& file);

/// Each gives nothing if the file is not of its kind.
std::optional<Records> readOpenReq(io::JsonFile& file, const JsonLists& lists, const Progress& progress);
std::optional<Records> readGitHubIssues(io::JsonFile& file, const JsonLists& lists, const Progress& progress);
std::optional<Records> readJsonObjects(io::JsonFile& file, const JsonLists& lists, const Progress& progress);

/// Each adds the links and its name to the records, if their table comes from its tool.
void recogniseJira(Records& records);
void recogniseDoorstop(Records& records);

Records readWordDocument(const QString& path, const QVariantMap& options, const Progress& progress);
Records readMarkdownDocument(const QString& path, const QVariantMap& options, const Progress& progress);

Records readReqIf(const QString& path, const QVariantMap& options, const Progress& progress);
Records readReqIfArchive(const QString& path, const QVariantMap& options, const Progress& progress);

} // namespace lw::requirements

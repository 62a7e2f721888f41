#pragma once

#include "core/engines/requirements/formats/records.h"
#include "core/io/tables/json.h"

/// The readers that the tables in import.cpp list, each in the file of its format. All throw Error.
namespace lw::requirements {

/// The records of a JSON file, by the name of the list that holds them. Those in no named list are under "".
using JsonLists = std::map<QString, std::vector<io::JsonSpan>>;

/// Joins the lists of all the file's pages. A note is added if the pages say that there are more records, and a
/// server's error message among them is refused.
JsonLists listsIn(io::JsonFile& file, QStringList& notes);
/// Returns the list that is read if the format names none. The lists must be those of listsIn().
const std::vector<io::JsonSpan>& longestListOf(const JsonLists& lists);
QStringList notesOnShorterLists(const JsonLists& lists);

/// Changes a record before it becomes a row.
using JsonPreparation = std::function<void(io::JsonValue& record)>;

/// Makes a row of each object, with nested keys as "owner.team" and Atlassian documents as plain text.
Records recordsOfObjects(const QString& formatName, io::JsonFile& file, const std::vector<io::JsonSpan>& objects,
                         const Progress& progress, const JsonPreparation& prepare = {});

/// Each gives nothing if the file is not of its kind.
std::optional<Records> readOpenReq(io::JsonFile& file, const JsonLists& lists, const Progress& progress);
std::optional<Records> readSphinxNeeds(io::JsonFile& file, const JsonLists& lists, const Progress& progress);
std::optional<Records> readJiraIssues(io::JsonFile& file, const JsonLists& lists, const Progress& progress);
std::optional<Records> readGitHubIssues(io::JsonFile& file, const JsonLists& lists, const Progress& progress);
std::optional<Records> readJsonObjects(io::JsonFile& file, const JsonLists& lists, const Progress& progress);

/// Each adds the links and its name to the records, if their table comes from its tool.
void recogniseJira(Records& records);
void recogniseDoorstop(Records& records);
void recogniseStrictDoc(Records& records);
void recogniseGitLab(Records& records);
void recogniseAzureDevOps(Records& records);

/// Takes the ids from the first of these columns that tells the most rows apart. An issue's number is enough within one
/// project, but not in an export of several.
void presetTellingId(Records& records, const QStringList& columns);

Records readWordDocument(const QString& path, const QVariantMap& options, const Progress& progress);
Records readMarkdownDocument(const QString& path, const QVariantMap& options, const Progress& progress);

Records readReqIf(const QString& path, const QVariantMap& options, const Progress& progress);
Records readReqIfArchive(const QString& path, const QVariantMap& options, const Progress& progress);

} // namespace lw::requirements

#pragma once

#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/engines/requirements/formats/link_record.h"

#include <memory>
#include <vector>

/// Reading takes two steps, so that the user can look and correct in between: a file of any format becomes a
/// Document of records, and a mapping of its columns turns those into items and links.
namespace lw::requirements {

/// What a file holds.
struct Contents {
    std::vector<Item> items;
    std::vector<LinkRecord> links;
    /// What was skipped or assumed, each a sentence for the user.
    QStringList notes;
    /// The column that the items' ids were taken from, if any.
    QString idColumn;
};

/// A file that has been parsed. Immutable.
class Document {
public:
    virtual ~Document() = default;

    /// "Jira CSV", "ReqIF".
    virtual QString formatName() const = 0;
    virtual QStringList columns() const = 0;
    virtual qsizetype recordCount() const = 0;
    /// What can be chosen about this file, with its own columns as choices and the guesses as defaults. The keys are
    /// those of mappingOptions(); "holds" ("items" or "links") decides which others there are.
    virtual Parameters mappingParameters(const QVariantMap& mapping) const = 0;
    /// The items (of this source, with distinct ids) and links. What the mapping leaves out is guessed. Throws Error.
    virtual Contents contents(const QVariantMap& mapping, const QString& source, const Progress& progress) const = 0;
};

/// What must be known before a file is parsed: "encoding", "separator", "header", "sheet". All have defaults that
/// suit most files.
Parameters readingOptions();
/// Those that mean something for this file.
Parameters readingOptionsFor(const QString& path);
/// Every key that a mapping may have, without any file's choices: for the command line. An empty column is
/// guessed, and "(none)" is none.
Parameters mappingOptions();

/// Reads a file of any known format. Throws Error.
std::shared_ptr<const Document> readDocument(const QString& path, const QVariantMap& options, const Progress& progress);

/// Reads the files with the same options and mapping, which are both in the settings. Each file is a source named after
/// it, and after its folders where names clash. A link's ends are labels of the ItemSet that the items make, and each
/// note starts with its file. Throws Error.
Contents readFiles(const QStringList& paths, const QVariantMap& settings, const Progress& progress,
                   const std::function<QVariantMap(const Document&)>& defaultMapping = {});

/// The file endings that are read, in lower case and without the dot.
QStringList importSuffixes();

} // namespace lw::requirements

#pragma once

#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/engines/requirements/formats/link_record.h"

#include <QSet>

#include <memory>
#include <vector>

/// Reading takes two steps, so that the user can look and correct in between: a file of any format becomes a
/// Document of records, and a mapping of its columns turns those into items and links.
namespace lw::requirements {

/// A paragraph or row of a document that belongs to no item.
struct LeftOut {
    qint64 line = 0;
    QString section;
    QString text;
};

/// Names the parts of an item that a file has a column for, so that an empty one says that there is no value.
struct DeclaredParts {
    bool name = false;
    bool text = false;
    bool created = false;
    bool components = false;
    QSet<QString> fields;
};

/// What a file holds.
struct Contents {
    std::vector<Item> items;
    std::vector<LinkRecord> links;
    /// What was skipped or assumed, each a sentence for the user.
    QStringList notes;
    /// Maps each id that a sheet's format spells, such as REQ-007, to the value in its cell. A project may know the
    /// item by that value.
    QHash<QString, QString> unformattedIds;
    /// The items with these ids have no text because it is struck out, and not because the file merely mentions them.
    QSet<QString> struckOut;
    /// The file marks the items with these ids as deleted. They are not among `items`.
    QSet<QString> deleted;
    /// This gives each id its place in the document, if that is not the order of `items`.
    QHash<QString, qint64> places;
    /// This is true if the format has a place for links of every type, so that a link which it lacks does not exist.
    bool listsAllLinks = false;
    /// This is the column that the items' ids were taken from, if any.
    QString idColumn;
    std::vector<LeftOut> leftOut;
    /// Parts that some item has a value for may be missing here.
    DeclaredParts declared;
    /// This is true if the links come with a column of verdicts, as a reviewer's do.
    bool hasVerdicts = false;
};

class Document;

/// One of several sheets that are read from a workbook.
struct Sheet {
    /// Returns the name of the sheet's source, given the workbook's.
    QString sourceIn(const QString& workbook) const { return workbook + u'/' + name; }

    QString name;
    std::shared_ptr<const Document> document;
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
    /// If several sheets were read, returns those that the mapping leaves ticked. Each is to be a source of its own.
    virtual std::vector<Sheet> sheets(const QVariantMap& /*mapping*/) const { return {}; }
};

/// What must be known before a file is parsed: "encoding", "separator", "header", "sheet", "all-sheets". All have
/// defaults that suit most files.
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

#pragma once

#include "core/engines/rf2/delta.h"
#include "core/engines/rf2/formats/package_files.h"

namespace lw::rf2 {

/// How a release is named and packed.
struct Packaging {
    enum class Form : quint8 {
        Loose,
        Edition,   ///< A zip of everything.
        Extension, ///< A zip with only the rows of the extension's modules.
    };

    /// Returns the forms in their order, as the setting and the sign-off spell them.
    static QStringList formKeys() { return {"loose", "edition", "extension"}; }

    Form form = Form::Loose;
    Date date = Date::None;
    /// "ALPHA", "BETA" or "PRODUCTION". The names of the first two's files begin with x.
    QString status;
    /// As in file names: "INT", or country and namespace.
    QString edition;
    /// The zip's name has these before and after the status, such as "InternationalRF2" and nothing, or
    /// "ManagedServiceUS" and "_US1000124".
    QString product;
    QString suffix;
};

/// A file of a package that is written, but not yet in its place.
struct DraftedFile {
    PackageFile draft;
    /// Messages name the file that it is a copy of, or else the place that it will have.
    QString shownPath;
};

struct DraftedPackage {
    /// These are the drafts of PackageOutput::paths().
    QStringList drafts;
    std::vector<DraftedFile> files;
};

/// Returns what the package continues: the extension's own previous rows, or else the whole previous release.
const Release& continuedBy(const Diff& diff, const Packaging& packaging);

/// The files of a release. Make it within io::OutputSet::write(): it reserves their places, so that a folder that
/// cannot be written, or a clash of names, shows before any id is drawn.
class PackageOutput {
public:
    /// Of the other files, all are copied unchanged but the relationship files, which the new ones replace.
    PackageOutput(const Diff& diff, Packaging packaging, const PackageFiles& others, const QString& folder);

    /// Returns the loose files, or the one zip.
    const QStringList& paths() const { return m_paths; }

    /// Snapshot and Delta, and Full if the previous release has one; concrete values too if any input has such a file.
    DraftedPackage write(const std::vector<Row>& delta, const Progress& progress) const;

private:
    struct Entry {
        /// Within the package.
        QString path;
        /// Of a relationship file; Unknown for a copy.
        ReleaseType type = ReleaseType::Unknown;
        bool concrete = false;
        PackageFile original;
    };

    QString packageName() const;
    void writeEntry(const Entry& entry, const RowList& delta, QIODevice& output, const Progress& progress) const;

    const Diff& m_diff;
    Packaging m_packaging;
    std::vector<Entry> m_entries;
    /// Loose files are in the order of the entries.
    QStringList m_paths;
};

/// Whether a release made from the diff has concrete values files.
bool hasConcreteValues(const Diff& diff);

} // namespace lw::rf2

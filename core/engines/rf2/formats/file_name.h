#pragma once

#include "core/engines/rf2/row_table.h"

namespace lw::rf2 {

enum class FileKind : quint8 {
    Other,
    Relationships,
    StatedRelationships,
    Concepts,
    Descriptions,
    ModuleDependencies,
    Associations,
    EquivalentConcepts
};

/// What the name of an RF2 file says, such as sct2_Relationship_Snapshot_INT_20260101.txt.
struct FileName {
    FileKind kind = FileKind::Other;
    /// Unknown if the name does not follow the convention.
    ReleaseType type = ReleaseType::Unknown;
    /// The same for the Full, Snapshot and Delta of one thing, such as concrete values or English descriptions.
    QString content;
    /// "INT", or country and namespace.
    QString edition;
    QString date;
};

/// Looks only at the last part of the path.
FileName parseFileName(const QString& path);

/// "Full", "Snapshot" or "Delta", as names and folders spell it.
QString toText(ReleaseType type);

} // namespace lw::rf2

#pragma once

#include "tests/support/files.h"

#include <QMap>
#include <QStringList>

/// A small invented International Edition with a two-module extension, and a short way to write their files. A row is
/// a line of words, in which a concept or module has a name such as Bun or CORE, and "-" is an empty field.
namespace lw::test {

/// Returns the id of a name. Any other word stays as it is.
QString idOf(const QString& name);

/// The files of one release. The rows of each are those of its Full file, from which the Snapshot is made.
struct Package {
    QString edition;
    QString date;
    /// Each is "ID DATE ACTIVE MODULE SOURCE DESTINATION GROUP TYPE", and may end in ADDITIONAL.
    QStringList relationships;
    /// Each is "CONCEPT DATE ACTIVE MODULE". A concept's name is its term.
    QStringList concepts;
    /// Each is "ID DATE ACTIVE MODULE TARGET TARGET_DATE".
    QStringList dependencies;
    /// Each is "ID DATE ACTIVE MODULE RETIRED REPLACEMENT".
    QStringList replacements;

    /// These write it as a zip or as a folder, and return the path.
    QString zip(const Scratch& folder, const QString& name) const;
    QString unpacked(const Scratch& folder, const QString& name) const;
};

/// This has Bread, Bun, Pie, Roll, Tart and Flour, and is dated 20240101.
Package oldBase();
/// This is of 20240701. It retires Pie for Tart, revives the Bun's flour in group 1, and makes the Roll a Bun.
Package newBase();
/// This is XX9999999 of 20240301, on the old base. It has the Pasty in MAIN and the Scone in SECOND.
Package extension();
/// Returns its other files for a release of this date, on the base of that date.
Package nextOfExtension(const QString& date, const QString& baseDate, Package next = extension());

/// Returns a relationship file with these rows, written as in Package.
QByteArray relationshipFileOf(const QStringList& rows);
/// Returns the rows of the one relationship file of this type in a zip or folder, written in the same way.
QStringList rowsIn(const QString& package, const QString& type);

} // namespace lw::test

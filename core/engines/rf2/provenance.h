#pragma once

#include "core/base/error.h"
#include "core/engines/rf2/date.h"
#include "core/engines/rf2/sctid.h"

#include <map>
#include <vector>

namespace lw::rf2 {

/// An active row of a module dependency file: this version of a module is built on that version of another.
struct Dependency {
    Sctid module = Sctid::None;
    Date version = Date::None;
    Sctid target = Sctid::None;
    Date targetVersion = Date::None;
    Location location;
};

/// The files of one input role that have the same edition in their names.
struct Edition {
    enum class Role : quint8 { Base, Previous, New };

    Role role = Role::Previous;
    /// This is "INT", or a country and a namespace.
    QString name;
    /// This is the latest date in the files' names.
    Date date = Date::None;
    /// This is the name of its zip or top folder, if that follows the convention for packages.
    QString packageName;
    std::vector<Dependency> dependencies;
};

/// What a historical association offers in place of an inactive concept.
struct Replacement {
    Sctid association = Sctid::None;
    Sctid target = Sctid::None;

    auto operator<=>(const Replacement&) const = default;
};

/// What the names and the metadata of the input packages say about where a release comes from.
struct Provenance {
    std::vector<Edition> editions;
    /// If two versions of the base were given, this is the date of the older one.
    Date olderBaseDate = Date::None;
    /// Is set if the release is read as of an earlier date, so that the dates in its names say nothing.
    bool isBackdated = false;
    /// Is set if the files are those of an extension whose base was not given.
    bool lacksBase = false;
    /// These are read only for an extension with its base. The key is the inactive concept.
    std::map<Sctid, std::vector<Replacement>> replacements;
};

} // namespace lw::rf2

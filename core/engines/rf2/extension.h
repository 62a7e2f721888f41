#pragma once

#include "core/engines/rf2/release.h"
#include "core/engines/rf2/terminology.h"

#include <memory>
#include <optional>
#include <set>

namespace lw::rf2 {

/// What the user has said about the extension. Whatever is left open follows from the packages.
struct ExtensionWishes {
    std::optional<Namespace> space;
    /// This is the module for changes to concepts of the base.
    Sctid module = Sctid::None;
    std::set<Sctid> otherModules;

    bool operator==(const ExtensionWishes&) const = default;
};

/// Something that a newer base means for a published row of the extension.
struct UpgradeItem {
    enum class Kind : quint8 {
        RetiredConcept, ///< The row is active, and names a concept that the base has inactivated.
        Overtaken,      ///< The base has a later version of the row's id.
        HiddenChange,   ///< The base has changed the id too, but the extension's version is still the later one.
        Duplicate,      ///< The base has the same relationship under another id.
    };

    Kind kind = Kind::RetiredConcept;
    /// This is the extension's latest version of the row.
    Row row;
    /// This is the base's row in the previous release, unless a concept was retired.
    RowIndex baseRow = noRow;
    Sctid retired = Sctid::None;
};

/// Says whose release is being made, and on which base. For the International Edition, `exists` is false.
struct Extension {
    bool exists = false;
    Namespace space = Namespace::International;
    /// Is false if `space` is only the default.
    bool knowsSpace = false;
    /// These are the edition in the names of its files, and the name of its previous package. Each may be empty.
    QString edition;
    QString packageName;
    /// This is the date in the names of its previous files, or None.
    Date date = Date::None;

    std::set<Sctid> modules;
    /// A change to a concept of the base goes into this module. It is None if the extension has no known module.
    Sctid mainModule = Sctid::None;
    /// These are the modules of the files that belong to the base.
    std::set<Sctid> baseModules;

    /// These are the versions of the base that is given, and of the one that the previous release was built on.
    Date baseDate = Date::None;
    Date formerBaseDate = Date::None;
    /// A base of several layers has a former version for each of its modules.
    std::map<Sctid, Date> formerVersions;

    /// This is the previous release as the extension alone has published it, without the rows of the base.
    std::shared_ptr<const Release> published;
    /// The items are in the order of their kinds and concepts.
    std::shared_ptr<const std::vector<UpgradeItem>> upgrade;

    /// A module of its namespace that no package has shown yet is its own too.
    bool owns(Sctid module) const {
        return exists && (modules.contains(module) || (space != Namespace::International &&
                                                       namespaceOf(module) == space && !baseModules.contains(module)));
    }
    /// Returns whether the version is the base's, and later than what the previous release was built on.
    bool isNewInBase(Sctid module, Date version) const;
    bool isUpgrade() const { return formerBaseDate != Date::None && baseDate > formerBaseDate; }
};

/// Works out the extension from the packages, as far as the wishes leave it open.
Extension extensionOf(const Release& previous, const Terminology& terminology, const ExtensionWishes& wishes,
                      const Progress& progress);

/// Lists what the base means for the extension's rows. The extension needs all but `upgrade`.
std::vector<UpgradeItem> upgradeItems(const Extension& extension, const Release& previous,
                                      const Terminology& terminology, const Progress& progress);

} // namespace lw::rf2

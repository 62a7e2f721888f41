#include "core/engines/rf2/extension.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

bool hasNamespace(Sctid module) {
    return namespaceOf(module) != Namespace::International;
}

/// Returns the edition that is being released, or an empty name if the packages do not show it.
QString ownEditionName(const Provenance& provenance, const ExtensionWishes& wishes) {
    std::map<QString, bool> isNewByName;
    std::set<Namespace> builtOn;
    const bool isLeftOpen = !wishes.space && wishes.module == Sctid::None;
    for (const Edition& edition : provenance.editions) {
        const Namespace space = namespaceOfEdition(edition.name);
        const bool isWanted = isLeftOpen || space == wishes.space || space == namespaceOf(wishes.module);
        if (edition.role != Edition::Role::Base && space != Namespace::International && isWanted) {
            isNewByName[edition.name] |= edition.role == Edition::Role::New;
        }
        for (const Dependency& dependency : edition.dependencies) {
            if (namespaceOf(dependency.target) != namespaceOf(dependency.module)) {
                builtOn.insert(namespaceOf(dependency.target));
            }
        }
    }
    // Of several layers, the extension is the one that nothing is built on, or else the one that has new files.
    if (isNewByName.size() > 1) {
        std::erase_if(isNewByName, [&](const auto& each) { return builtOn.contains(namespaceOfEdition(each.first)); });
    }
    if (isNewByName.size() > 1) {
        std::erase_if(isNewByName, [](const auto& each) { return !each.second; });
    }
    return isNewByName.size() == 1 ? isNewByName.begin()->first : QString();
}

/// The modules that the previous release's rows are in.
struct ModuleCensus {
    /// Counts the rows of the files that do not belong to the base.
    std::map<Sctid, qint64> own;
    std::set<Sctid> base;
    Date latestBaseRow = Date::None;
};

ModuleCensus censusOf(const Release& previous, const QString& edition) {
    std::vector<bool> isBase;
    isBase.reserve(previous.table.files.size());
    for (const RowFile& file : previous.table.files) {
        isBase.push_back(file.isBase || (!edition.isEmpty() && !file.edition.isEmpty() && file.edition != edition));
    }
    ModuleCensus census;
    for (const Row& row : previous.table.rows) {
        if (isBase[row.file]) {
            census.base.insert(row.module);
            census.latestBaseRow = std::max(census.latestBaseRow, row.date);
        } else {
            ++census.own[row.module];
        }
    }
    std::erase_if(census.own, [&](const auto& each) { return census.base.contains(each.first); });
    return census;
}

/// Returns International unless all of the modules are in one namespace.
Namespace soleNamespace(const std::map<Sctid, qint64>& modules) {
    std::set<Namespace> spaces;
    for (const auto& [module, rows] : modules) {
        spaces.insert(namespaceOf(module));
    }
    return spaces.size() == 1 ? *spaces.begin() : Namespace::International;
}

void findModules(Extension& extension, ModuleCensus census, const Release& previous, const Terminology& terminology) {
    // An edition holds the layers below it too, so only its namespace tells its own modules.
    const bool isEdition = std::ranges::any_of(previous.table.rows, [&](const Row& row) {
        const RowFile& file = previous.table.files[row.file];
        return !hasNamespace(row.module) && !file.isBase && file.edition == extension.edition;
    });
    const bool ownsItsFiles = !isEdition && (!extension.edition.isEmpty() || !census.base.empty());
    for (const Edition& edition : previous.provenance.editions) {
        for (const Dependency& dependency : edition.dependencies) {
            if (edition.name == extension.edition && edition.role != Edition::Role::Base) {
                census.own.try_emplace(dependency.module);
            }
        }
    }
    for (const ConceptState& state : terminology.concepts) {
        if (extension.owns(state.module)) {
            ++census.own[state.module];
        }
    }
    qint64 most = -1;
    Sctid largest = Sctid::None;
    for (const auto& [module, rows] : census.own) {
        if (extension.owns(module) || (ownsItsFiles && hasNamespace(module) && !census.base.contains(module))) {
            extension.modules.insert(module);
            largest = rows > most ? module : largest;
            most = std::max(most, rows);
        }
    }
    if (extension.mainModule == Sctid::None && !extension.modules.empty()) {
        extension.mainModule = largest == Sctid::None ? *extension.modules.begin() : largest;
    }
}

Release publishedPart(const Extension& extension, const Release& previous, const Progress& progress) {
    RowTable table{.files = previous.table.files, .values = previous.table.values};
    std::ranges::copy_if(previous.table.rows, std::back_inserter(table.rows),
                         [&](const Row& row) { return row.date <= previous.date && extension.owns(row.module); });
    return resolveRelease(std::move(table), Date::None, progress);
}

void findBaseDates(Extension& extension, const Release& previous, Date latestBaseRow) {
    extension.baseDate = latestBaseRow;
    for (const Edition& edition : previous.provenance.editions) {
        const bool isOwn = edition.role != Edition::Role::Base && edition.name == extension.edition;
        if (!isOwn && edition.role != Edition::Role::New && latestBaseRow != Date::None) {
            extension.baseDate = std::max(extension.baseDate, edition.date);
        }
        for (const Dependency& dependency : edition.dependencies) {
            if (edition.role == Edition::Role::Previous && extension.owns(dependency.module) &&
                !extension.owns(dependency.target)) {
                Date& former = extension.formerVersions[dependency.target];
                former = std::max(former, dependency.targetVersion);
                extension.formerBaseDate = std::max(extension.formerBaseDate, former);
            }
        }
    }
    if (extension.formerBaseDate == Date::None) {
        extension.formerBaseDate = previous.provenance.olderBaseDate;
    }
}

} // namespace

bool Extension::isNewInBase(Sctid module, Date version) const {
    if (!exists || owns(module)) {
        return false;
    }
    if (const auto former = formerVersions.find(module); former != formerVersions.end()) {
        return version > former->second;
    }
    if (formerBaseDate != Date::None || baseDate != Date::None) {
        return version > formerBaseDate;
    }
    // Nothing tells the base from the extension, but no release is built on a base that is later than itself.
    const Date own = std::max(date, published->date);
    return own != Date::None && version > own;
}

Extension extensionOf(const Release& previous, const Terminology& terminology, const ExtensionWishes& wishes,
                      const Progress& progress) {
    const Provenance& provenance = previous.provenance;
    Extension extension{.edition = ownEditionName(provenance, wishes)};
    extension.space = wishes.space.value_or(namespaceOfEdition(extension.edition));
    const bool hasBase = std::ranges::any_of(previous.table.files, &RowFile::isBase);
    const bool mayExist = extension.space != Namespace::International || wishes.module != Sctid::None || hasBase;
    ModuleCensus census = mayExist ? censusOf(previous, extension.edition) : ModuleCensus();
    if (!wishes.space && extension.edition.isEmpty() && hasBase) {
        extension.space = soleNamespace(census.own);
    }
    extension.knowsSpace = wishes.space || extension.space != Namespace::International;
    extension.exists = extension.space != Namespace::International || wishes.module != Sctid::None;
    const QString named = extension.space == Namespace::International ? QStringLiteral("INT") : extension.edition;
    for (const Edition& edition : provenance.editions) {
        if (edition.role == Edition::Role::Previous && edition.name == named) {
            extension.packageName = edition.packageName;
            extension.date = provenance.isBackdated ? Date::None : edition.date;
        }
    }
    if (!extension.exists) {
        return extension;
    }
    extension.modules = wishes.otherModules;
    extension.modules.insert(wishes.module);
    extension.modules.erase(Sctid::None);
    extension.mainModule = wishes.module;
    extension.baseModules = census.base;
    const Date latestBaseRow = census.latestBaseRow;
    findModules(extension, std::move(census), previous, terminology);
    findBaseDates(extension, previous, latestBaseRow);
    extension.published = std::make_shared<const Release>(publishedPart(extension, previous, progress));
    extension.upgrade =
        std::make_shared<const std::vector<UpgradeItem>>(upgradeItems(extension, previous, terminology, progress));
    return extension;
}

} // namespace lw::rf2

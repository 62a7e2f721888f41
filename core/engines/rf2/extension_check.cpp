#include "core/base/tr.h"
#include "core/engines/rf2/upgrade.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

/// Returns the dates that count as the version of a module of the base: its own module dependency file's, and the one
/// in the names of its files.
std::set<Date> givenVersions(const Diff& diff, Sctid module) {
    const Release& previous = diff.previous();
    std::set<QString> holding;
    for (const Row& row : previous.table.rows) {
        if (row.module == module) {
            holding.insert(previous.table.files[row.file].edition);
            break;
        }
    }
    const ConceptState* state = diff.terminology().find(module);
    std::set<Date> versions;
    for (const Edition& edition : previous.provenance.editions) {
        const auto supersedes = [&](const Edition& other) {
            return other.role != Edition::Role::New && other.name == edition.name && other.date > edition.date;
        };
        if (edition.role == Edition::Role::New || std::ranges::any_of(previous.provenance.editions, supersedes)) {
            continue;
        }
        const bool isItsOwn = namespaceOf(module) == namespaceOfEdition(edition.name) && state;
        if (edition.name != diff.extension().edition && (holding.contains(edition.name) || isItsOwn)) {
            versions.insert(edition.date);
        }
        for (const Dependency& dependency : edition.dependencies) {
            if (dependency.module == module) {
                versions.insert(dependency.version);
            }
        }
    }
    versions.erase(Date::None);
    return versions;
}

/// The new module dependency file must name the version that is given, and the previous one must not name a later one.
void checkBaseVersion(const Diff& diff, std::vector<Finding>& findings) {
    const Extension& extension = diff.extension();
    std::map<Sctid, std::set<Date>> versionsByModule;
    std::set<Sctid> reported;
    for (const Edition& edition : diff.previous().provenance.editions) {
        const bool isNew = edition.role == Edition::Role::New;
        for (const Dependency& each : edition.dependencies) {
            if (!extension.owns(each.module) || extension.owns(each.target) || each.targetVersion == Date::None) {
                continue;
            }
            if (!versionsByModule.contains(each.target)) {
                versionsByModule[each.target] = givenVersions(diff, each.target);
            }
            const std::set<Date>& given = versionsByModule[each.target];
            if (given.empty() || (isNew ? given.contains(each.targetVersion) : *given.rbegin() >= each.targetVersion) ||
                !reported.insert(each.target).second) {
                continue;
            }
            const QString text =
                isNew ? Tr::tr("The new release says that it is built on version %1 of the module %2, but the base "
                               "edition that is given is of %3. Give the base of %1, or correct the module dependency "
                               "file.")
                      : Tr::tr("The previous release was built on version %1 of the module %2, but the base edition "
                               "that is given is older, of %3. Give the base of %1 or a later one.");
            findings.push_back(
                {.check = Check::BaseVersion,
                 .isError = true,
                 .about = each.target,
                 .text = text.arg(toText(each.targetVersion), diff.nameOf(each.target), toText(*given.rbegin())),
                 .file = each.location.file,
                 .line = each.location.line});
        }
    }
}

void checkOwnModule(const Diff& diff, std::vector<Finding>& findings) {
    const Extension& extension = diff.extension();
    const auto isInternational = [](Sctid module) {
        return module == known::coreModule || module == known::modelModule;
    };
    if (extension.space == Namespace::International ||
        (extension.mainModule != Sctid::None && std::ranges::none_of(extension.modules, isInternational))) {
        return;
    }
    const qint64 rows = std::ranges::count_if(diff.links, [&](const Link& link) {
        const Sctid module = isRealChange(link.change) ? diff.outcomeOf(link).module : Sctid::None;
        return module != Sctid::None && (isInternational(module) || !extension.owns(module));
    });
    if (rows > 0) {
        findings.push_back(
            {.check = Check::InternationalModule,
             .isError = true,
             .text = Tr::plural("Namespace %1 would write %Ln {row|rows} in a module that is not its own. Add the "
                                "extension's previous release, or name its module under \"Extension module\" (on the "
                                "command line, --extension-module).",
                                rows)
                         .arg(toText(extension.space))});
    }
}

/// A mistyped namespace would give the new rows ids that belong to someone else.
void checkNamespace(const Diff& diff, std::vector<Finding>& findings) {
    const Extension& extension = diff.extension();
    const Release& own = *extension.published;
    const auto isInIt = [&](Sctid id) { return namespaceOf(id) == extension.space; };
    if (extension.space == Namespace::International || extension.modules.empty() || !extension.edition.isEmpty() ||
        std::ranges::any_of(extension.modules, isInIt) || std::ranges::any_of(own.table.rows, isInIt, &Row::id) ||
        namespaceOf(extension.mainModule) == Namespace::International) {
        return;
    }
    findings.push_back({.check = Check::WrongNamespace,
                        .isError = true,
                        .about = extension.mainModule,
                        .text = Tr::tr("The namespace is set to %1, but none of the extension's modules or published "
                                       "relationships has it. The main module has the namespace %2.")
                                    .arg(toText(extension.space), toText(namespaceOf(extension.mainModule)))});
}

} // namespace

std::vector<Finding> checkExtension(const Diff& diff) {
    std::vector<Finding> findings;
    const Provenance& provenance = diff.previous().provenance;
    if (!diff.extension().exists) {
        return findings;
    }
    checkOwnModule(diff, findings);
    checkNamespace(diff, findings);
    if (!provenance.isBackdated) {
        checkBaseVersion(diff, findings);
    }
    if (provenance.lacksBase) {
        findings.push_back({.check = Check::BaseVersion,
                            .text = Tr::tr("The previous release is an extension, but its base edition is missing. Add "
                                           "it under Inputs (on the command line, --base).")});
    }
    if (diff.extension().isUpgrade() && !knowsConceptsOfBase(diff)) {
        findings.push_back({.check = Check::BaseVersion,
                            .text = Tr::tr("The base edition has no concept file, so the extension was not checked for "
                                           "rows on retired concepts. Give the whole base.")});
    }
    for (const UpgradeItem& item : upgradeOf(diff)) {
        if (item.kind == UpgradeItem::Kind::Overtaken && !saysTheSame(item.row, diff.previous()[item.baseRow])) {
            findings.push_back({.check = Check::OvertakenOverride,
                                .source = item.row.source,
                                .previous = item.baseRow,
                                .about = item.row.id,
                                .text = describe(diff, item)});
        }
    }
    return findings;
}

} // namespace lw::rf2

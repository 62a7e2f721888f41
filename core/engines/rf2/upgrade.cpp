#include "core/engines/rf2/upgrade.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace lw::rf2 {
namespace {

QString associationName(const Diff& diff, Sctid association) {
    static const std::map<Sctid, QString> names{{Sctid{900000000000526001}, Tr::tr("Replaced by")},
                                                {Sctid{900000000000527005}, Tr::tr("Same as")},
                                                {Sctid{900000000000523009}, Tr::tr("Possibly equivalent to")},
                                                {Sctid{900000000000530003}, Tr::tr("Alternative")},
                                                {Sctid{900000000000528000}, Tr::tr("Was a")},
                                                {Sctid{1186921001}, Tr::tr("Possibly replaced by")},
                                                {Sctid{1186924009}, Tr::tr("Partially equivalent to")}};
    const auto found = names.find(association);
    return found == names.end() ? diff.nameOf(association) : found->second;
}

QString stateText(const Row& row) {
    return row.active ? Tr::tr("active in group %1").arg(row.group) : Tr::tr("inactive");
}

bool saysTheSame(const Row& one, const Row& other) {
    return one.active == other.active && (!one.active || one.group == other.group);
}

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

} // namespace

std::span<const UpgradeItem> upgradeOf(const Diff& diff) {
    return diff.extension().upgrade ? std::span(*diff.extension().upgrade) : std::span<const UpgradeItem>();
}

const Wording& wordingOf(UpgradeItem::Kind kind) {
    static const std::array<Wording, 4> all{{{"retired-concept", Tr::tr("On a retired concept")},
                                             {"overtaken", Tr::tr("Overtaken by the base")},
                                             {"hidden-change", Tr::tr("Hides a change of the base")},
                                             {"duplicate", Tr::tr("Now also in the base")}}};
    return all.at(std::size_t(kind));
}

QString describe(const Diff& diff, const UpgradeItem& item) {
    if (item.kind == UpgradeItem::Kind::RetiredConcept) {
        return Tr::tr("The base has retired %1, which row %2 of the extension names.")
            .arg(diff.nameOf(item.retired), toText(item.row.id));
    }
    const Row& base = diff.previous()[item.baseRow];
    const QString id = toText(item.row.id);
    if (item.kind == UpgradeItem::Kind::Duplicate) {
        return Tr::tr("The base has the relationship of row %1 too, under the id %2.").arg(id, toText(base.id));
    }
    if (item.kind == UpgradeItem::Kind::HiddenChange) {
        return Tr::tr("The base made row %1 %2 on %3, but the extension's later version keeps it %4.")
            .arg(id, stateText(base), toText(base.date), stateText(item.row));
    }
    return saysTheSame(base, item.row)
               ? Tr::tr("The base took over row %1 on %2, as the extension had it.").arg(id, toText(base.date))
               : Tr::tr("The extension had made row %1 %2. The base's version of %3 is later, and makes it %4.")
                     .arg(id, stateText(item.row), toText(base.date), stateText(base));
}

QString replacementsText(const Diff& diff, const UpgradeItem& item) {
    const auto& all = diff.previous().provenance.replacements;
    const auto found = all.find(item.retired);
    if (found == all.end()) {
        return {};
    }
    return mapped(found->second,
                  [&](const Replacement& each) {
                      return Tr::tr("%1: %2").arg(associationName(diff, each.association), diff.nameOf(each.target));
                  })
        .join("; ");
}

Change changeOf(const Diff& diff, const UpgradeItem& item) {
    const ConceptDiff* part = diff.find(item.row.source);
    for (const Link& link : part ? diff.linksOf(*part) : std::span<const Link>()) {
        if (isRealChange(link.change) && link.previous != noRow && diff.previous()[link.previous].id == item.row.id) {
            return link.change;
        }
    }
    return Change::Unchanged;
}

QStringList extensionLines(const Diff& diff) {
    const Extension& extension = diff.extension();
    if (extension.baseDate == Date::None) {
        return {};
    }
    QStringList lines{Tr::plural("The extension has the namespace %1 and %Ln {module|modules}, and its base is of %2.",
                                 std::ssize(extension.modules))
                          .arg(toText(extension.space), toText(extension.baseDate))};
    if (extension.published->snapshot.empty()) {
        lines << Tr::tr("The previous release has no row in the extension's modules, so this counts as its first "
                        "release. If it is not, add the extension's previous release.");
    }
    const std::span<const UpgradeItem> items = upgradeOf(diff);
    if (!extension.isUpgrade() && items.empty()) {
        return lines;
    }
    using enum UpgradeItem::Kind;
    const auto count = [&](UpgradeItem::Kind kind) { return std::ranges::count(items, kind, &UpgradeItem::kind); };
    QStringList parts{Tr::plural("%Ln {row|rows} on retired concepts", count(RetiredConcept)),
                      Tr::plural("%Ln overtaken {override|overrides}", count(Overtaken)),
                      Tr::plural("%Ln duplicated {relationship|relationships}", count(Duplicate))};
    if (count(HiddenChange) > 0) {
        parts << Tr::plural("%Ln {override that hides|overrides that hide} a change", count(HiddenChange));
    }
    return lines << (extension.isUpgrade() ? Tr::tr("The upgrade from the base of %1 leaves it with %2.")
                                                 .arg(toText(extension.formerBaseDate), joinedAsList(parts))
                                           : Tr::tr("This base leaves it with %1.").arg(joinedAsList(parts)));
}

std::vector<Finding> checkExtension(const Diff& diff) {
    std::vector<Finding> findings;
    const Provenance& provenance = diff.previous().provenance;
    if (!diff.extension().exists) {
        return findings;
    }
    checkOwnModule(diff, findings);
    if (!provenance.isBackdated) {
        checkBaseVersion(diff, findings);
    }
    if (provenance.lacksBase) {
        findings.push_back({.check = Check::BaseVersion,
                            .text = Tr::tr("The previous release is an extension, but its base edition is missing. Add "
                                           "it under Inputs (on the command line, --base).")});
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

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

} // namespace

bool saysTheSame(const Row& one, const Row& other) {
    return one.active == other.active && (!one.active || one.group == other.group);
}

std::span<const UpgradeItem> upgradeOf(const Diff& diff) {
    return diff.extension().upgrade ? std::span(*diff.extension().upgrade) : std::span<const UpgradeItem>();
}

bool knowsConceptsOfBase(const Diff& diff) {
    return std::ranges::any_of(diff.terminology().concepts,
                               [&](const ConceptState& state) { return !diff.extension().owns(state.module); });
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
                      Tr::plural("%Ln overtaken {row|rows}", count(Overtaken)),
                      Tr::plural("%Ln duplicated {relationship|relationships}", count(Duplicate))};
    if (!knowsConceptsOfBase(diff)) {
        parts.removeFirst();
    }
    if (count(HiddenChange) > 0) {
        parts << Tr::plural("%Ln {row that hides|rows that hide} a change", count(HiddenChange));
    }
    return lines << (extension.isUpgrade() ? Tr::tr("After the upgrade from the base of %1, the extension has %2.")
                                                 .arg(toText(extension.formerBaseDate), joinedAsList(parts))
                                           : Tr::tr("On this base, the extension has %1.").arg(joinedAsList(parts)));
}

} // namespace lw::rf2

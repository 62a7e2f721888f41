#include "core/engines/rf2/pin.h"

#include "core/engines/rf2/diff.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

/// The last step of SplitMix64. Projects store what is made with it, so it must never change.
quint64 scrambled(quint64 value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

quint64 digestOf(const Member& member) {
    return scrambled(scrambled(quint64(member.type)) + quint64(member.destination));
}

quint64 sideDigest(const RowSet& rows, Sctid source) {
    const auto keys = groupKeys(rows, source);
    quint64 sum = 0;
    for (const RowIndex at : rows.active.rowsOf(source)) {
        const Row& row = rows[at];
        const quint64 group = row.isInferred() ? quint64(keys.at(row.group)) : quint64(row.characteristic);
        sum += scrambled(scrambled(digestOf(row.member) + group) + quint64(row.module) * 3 + quint64(row.modifier));
    }
    return sum;
}

} // namespace

std::map<GroupNumber, GroupKey> groupKeys(const RowSet& rows, Sctid source) {
    std::set<std::pair<GroupNumber, Member>> members;
    for (const RowIndex at : rows.active.rowsOf(source)) {
        if (rows[at].isInferred() && rows[at].group != 0) {
            members.emplace(rows[at].group, rows[at].member);
        }
    }
    std::map<GroupNumber, GroupKey> keys{{0, GroupKey::Ungrouped}};
    for (const auto& [group, member] : members) {
        keys[group] = GroupKey(scrambled(quint64(keys[group]) + digestOf(member)));
    }
    return keys;
}

quint64 contentDigest(const Diff& diff, Sctid source) {
    quint64 sum = scrambled(sideDigest(diff.previous(), source)) + sideDigest(diff.current(), source);
    const ConceptDiff* part = diff.find(source);
    for (const Link& link : part ? diff.linksOf(*part) : std::span<const Link>()) {
        if (isRealChange(link.change)) {
            const Sctid id = link.previous == noRow ? Sctid::None : diff.previous()[link.previous].id;
            sum += scrambled(scrambled(digestOf(diff.rowOf(link).member) + quint64(id)) + quint64(link.change));
        }
    }
    // A verdict on changed rows is about those. Without any, it is about the concept's status and name.
    if (part && !part->rowsChange() && part->reallyChanges()) {
        sum += scrambled(part->conceptChanges.own().bits);
        const QString name = diff.terminology().renamingOf(source).after;
        for (const QChar letter : name) {
            sum = scrambled(sum + letter.unicode());
        }
    }
    return sum;
}

} // namespace lw::rf2

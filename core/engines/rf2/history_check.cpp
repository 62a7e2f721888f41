#include "core/engines/rf2/history_check.h"

#include "core/base/tr.h"

#include <algorithm>
#include <map>
#include <set>

namespace lw::rf2 {
namespace {

using Versions = std::span<const RowIndex>;

/// One release's versions, an id at a time, and what its files can be expected to hold.
class PublishedHistory {
public:
    explicit PublishedHistory(const Release& release)
        : m_release(release), m_rest(release.hasFull ? release.full : release.snapshot) {
        const std::vector<RowFile>& files = release.table.files;
        std::set<int> withFull;
        for (const RowFile& file : files) {
            m_isDelta = m_isDelta && file.type == ReleaseType::Delta;
            if (file.type == ReleaseType::Full) {
                withFull.insert(file.package);
            }
            if (file.name.section(u'/', -1).startsWith(u"xsct2_")) {
                m_draftDate = release.date;
            }
        }
        Sctid last = Sctid::None;
        Module* module = &m_modules[last];
        for (const RowIndex at : m_rest) {
            const Row& row = release[at];
            module = row.module == std::exchange(last, row.module) ? module : &m_modules[row.module];
            module->latest = isDraft(row) ? module->latest : std::max(module->latest, row.date);
            module->hasEveryVersion =
                module->hasEveryVersion && release.hasFull &&
                (files[row.file].type == ReleaseType::Delta || withFull.contains(files[row.file].package));
        }
    }

    const Row& operator[](RowIndex row) const { return m_release[row]; }
    /// Returns None at the end.
    Sctid nextId() const { return m_rest.empty() ? Sctid::None : m_release[m_rest.front()].id; }
    /// Returns the id's versions by date, if they are the next ones.
    Versions take(Sctid id) {
        const auto end = std::ranges::find_if(m_rest, [&](RowIndex row) { return m_release[row].id != id; });
        const Versions taken(m_rest.begin(), end);
        m_rest = m_rest.subspan(taken.size());
        return taken;
    }

    bool isDraft(const Row& row) const { return row.date == m_draftDate; }
    Date latestDateOf(Sctid module) const { return moduleOf(module).latest; }
    /// Returns whether these files would have the row, if it were part of their release beside these versions.
    bool wouldHold(const Row& row, Versions own) const {
        const bool isSuperseded = !own.empty() && m_release[own.back()].date > row.date;
        return !m_isDelta && (!isSuperseded || (m_release.hasFull && moduleOf(row.module).hasEveryVersion));
    }
    RowIndex versionOf(Date date, Versions own) const {
        const auto found = std::ranges::lower_bound(own, date, {}, [&](RowIndex row) { return m_release[row].date; });
        return found != own.end() && m_release[*found].date == date ? *found : noRow;
    }

private:
    struct Module {
        Date latest = Date::None;
        bool hasEveryVersion = true;
    };

    Module moduleOf(Sctid id) const {
        const auto found = m_modules.find(id);
        return found == m_modules.end() ? Module() : found->second;
    }

    const Release& m_release;
    Versions m_rest;
    std::map<Sctid, Module> m_modules;
    bool m_isDelta = true;
    Date m_draftDate = Date::None;
};

void checkVersions(const PublishedHistory& earlier, Versions old, const PublishedHistory& later, Versions now,
                   std::vector<Finding>& findings) {
    const auto first = std::ssize(findings);
    const auto report = [&](Check check, const Row& row, RowIndex previous, RowIndex current) {
        if (std::ranges::count(findings.begin() + first, findings.end(), check, &Finding::check) == 0) {
            findings.push_back({check, true, row.source, previous, current, row.id});
        }
    };
    for (const RowIndex at : old) {
        const Row& row = earlier[at];
        const RowIndex kept = later.versionOf(row.date, now);
        if (earlier.isDraft(row)) {
            continue;
        }
        if (kept == noRow && later.wouldHold(row, now)) {
            report(Check::DeletedHistory, row, at, noRow);
        } else if (kept != noRow && !later[kept].hasStateOf(row)) {
            report(Check::AlteredHistory, row, at, kept);
        }
    }
    for (const RowIndex at : now) {
        const Row& row = later[at];
        if (earlier.versionOf(row.date, old) == noRow && row.date <= earlier.latestDateOf(row.module) &&
            earlier.wouldHold(row, old)) {
            report(Check::BackdatedRow, row, noRow, at);
        }
    }
}

QStringList columnsThatDiffer(const Row& one, const Row& other) {
    QStringList columns;
    for (const auto& [name, differs] : {std::pair("active", one.active != other.active),
                                        {"moduleId", one.module != other.module},
                                        {"sourceId", one.source != other.source},
                                        {"destinationId", one.member.destination != other.member.destination},
                                        {"relationshipGroup", one.group != other.group},
                                        {"typeId", one.member.type != other.member.type},
                                        {"characteristicTypeId", one.characteristic != other.characteristic},
                                        {"modifierId", one.modifier != other.modifier}}) {
        if (differs) {
            columns << name;
        }
    }
    return columns;
}

} // namespace

std::vector<Finding> checkHistory(const Release& earlier, const Release& later, const Progress& progress) {
    PublishedHistory old(earlier);
    PublishedHistory now(later);
    std::vector<Finding> findings;
    for (std::size_t count = 0; old.nextId() != Sctid::None || now.nextId() != Sctid::None; ++count) {
        Sctid id = old.nextId();
        if (const Sctid other = now.nextId();
            id == Sctid::None || (other != id && other != Sctid::None && textOrder(other) < textOrder(id))) {
            id = other;
        }
        checkVersions(old, old.take(id), now, now.take(id), findings);
        if (count % 65536 == 0) {
            progress.checkpoint();
        }
    }
    return findings;
}

QString describeRewrite(const RowSet& earlier, const RowSet& later, const Finding& finding) {
    const QString id = toText(finding.about);
    if (finding.check == Check::BackdatedRow) {
        return Tr::tr("Id %1 has a row dated %2 that the earlier release lacks, although it covers that date. A new "
                      "row must have the date of the release that first publishes it.")
            .arg(id, toText(later[finding.current].date));
    }
    if (finding.previous == noRow) {
        return Tr::tr("Concept %1 is missing from the later release. A published concept may be inactivated, but never "
                      "deleted.")
            .arg(id);
    }
    const Row& row = earlier[finding.previous];
    if (finding.check == Check::DeletedHistory) {
        return Tr::tr("The row of id %1 dated %2 is missing from the later release. A published row may be followed by "
                      "an inactive one, but never deleted.")
            .arg(id, toText(row.date));
    }
    return Tr::tr("The row of id %1 dated %2 differs from the published one in %3. A change needs a new row with the "
                  "new release's date.")
        .arg(id, toText(row.date), joinedAsList(columnsThatDiffer(row, later[finding.current])));
}

} // namespace lw::rf2

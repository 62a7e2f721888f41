#include "core/engines/rf2/release.h"

#include "core/base/tr.h"
#include "core/engines/rf2/key_sort.h"

#include <bit>
#include <map>
#include <unordered_set>

namespace lw::rf2 {
namespace {

using TypeSet = unsigned;

constexpr TypeSet bitOf(ReleaseType type) {
    return 1U << unsigned(type);
}

/// Walks the versions of one id after another, and fills a release with them.
class VersionWalk {
public:
    VersionWalk(Release& release, Date asOf) : m_release(release), m_asOf(asOf) {
        for (const RowFile& file : release.table.files) {
            m_typesInPackage[file.package] |= bitOf(file.type);
        }
        m_release.hasFull = std::ranges::count(release.table.files, ReleaseType::Full, &RowFile::type) > 0;
        m_comparesFiles = asOf == Date::None && std::ranges::any_of(m_typesInPackage, [](const auto& each) {
                              return !std::has_single_bit(each.second);
                          });
    }

    void take(std::span<KeyedRow> versions) {
        if (versions.size() > 1) {
            std::ranges::sort(versions, {},
                              [&](const KeyedRow& each) { return std::pair(m_release[each.row].date, each.row); });
            findRepeats(versions);
        }
        RowIndex latest = noRow;
        for (const KeyedRow& version : versions) {
            const Row& row = m_release[version.row];
            m_dates.insert(row.date);
            if ((m_asOf != Date::None && row.date > m_asOf) || (latest != noRow && !succeeds(version.row, latest))) {
                continue;
            }
            latest = version.row;
            if (m_release.hasFull) {
                m_release.full.push_back(latest);
            }
        }
        if (latest == noRow) {
            return;
        }
        m_release.snapshot.push_back(latest);
        m_release.date = std::max(m_release.date, m_release[latest].date);
        if (!hasValidCheckDigit(m_release[latest].id)) {
            report(Check::CheckDigit, latest);
        }
        if (m_comparesFiles) {
            compareFiles(versions);
        }
    }

    std::vector<Date> dates() const {
        std::vector<Date> sorted(m_dates.begin(), m_dates.end());
        std::ranges::sort(sorted);
        return sorted;
    }

private:
    const RowFile& fileOf(RowIndex row) const { return m_release.table.files[m_release[row].file]; }

    void report(Check check, RowIndex row) {
        m_release.defects.push_back(
            {.check = check, .source = m_release[row].source, .previous = row, .about = m_release[row].id});
    }

    /// False for a mere copy of the earlier row.
    bool succeeds(RowIndex laterRow, RowIndex earlierRow) {
        const Row& later = m_release[laterRow];
        const Row& earlier = m_release[earlierRow];
        const bool sameState = later.hasStateOf(earlier);
        if (later.date == earlier.date && !sameState) {
            const Location other = m_release.table.locationOf(earlier);
            throw Error(
                m_release.table.locationOf(later),
                Tr::tr(
                    "Id %1 has two different rows with the same date. The other row is at %2:%3. Remove the wrong one.")
                    .arg(toText(later.id), other.file, QString::number(other.line)));
        }
        if (later.date == earlier.date) {
            return false;
        }
        if (!later.hasTripleOf(earlier)) {
            report(Check::ChangedTriple, laterRow);
        } else if (sameState) {
            report(Check::NeedlessVersion, laterRow);
        }
        return true;
    }

    /// Only a Full file may hold an id twice, and then with different dates.
    void findRepeats(std::span<const KeyedRow> versions) {
        m_places.clear();
        for (const KeyedRow& version : versions) {
            const Row& row = m_release[version.row];
            m_places.emplace_back(row.file, fileOf(version.row).type == ReleaseType::Full ? row.date : Date::None,
                                  version.row);
        }
        std::ranges::sort(m_places);
        const auto repeat = std::ranges::adjacent_find(m_places, [](const Place& one, const Place& other) {
            return one.file == other.file && one.date == other.date;
        });
        if (repeat != m_places.end()) {
            report(Check::RepeatedId, std::next(repeat)->row);
        }
    }

    /// The latest version must be in both the Full and the Snapshot of its package, as far as the package has them.
    void compareFiles(std::span<const KeyedRow> versions) {
        const RowIndex latest = versions.back().row;
        const int package = fileOf(latest).package;
        TypeSet holding = 0;
        for (const KeyedRow& version : versions) {
            if (m_release[version.row].date == m_release[latest].date) {
                holding |= bitOf(fileOf(version.row).type);
            }
        }
        const TypeSet due = m_typesInPackage[package] & (bitOf(ReleaseType::Full) | bitOf(ReleaseType::Snapshot));
        if ((due & ~holding) != 0) {
            report(Check::InconsistentPackage, latest);
        }
    }

    struct Place {
        Place(quint16 inFile, Date ofDate, RowIndex ofRow) : file(inFile), date(ofDate), row(ofRow) {}
        quint16 file;
        Date date;
        RowIndex row;

        auto operator<=>(const Place&) const = default;
    };

    Release& m_release;
    Date m_asOf;
    std::map<int, TypeSet> m_typesInPackage;
    bool m_comparesFiles = false;
    std::unordered_set<Date> m_dates;
    std::vector<Place> m_places;
};

Date ownDateOf(const Release& release) {
    Date own = Date::None;
    if (std::ranges::any_of(release.table.files, &RowFile::isBase)) {
        for (const Row& row : release.table.rows) {
            own = release.table.files[row.file].isBase || row.date > release.date ? own : std::max(own, row.date);
        }
    }
    return own == Date::None ? release.date : own;
}

} // namespace

RowIndex Release::find(Sctid id) const {
    const auto found =
        std::ranges::lower_bound(snapshot, textOrder(id), {}, [&](RowIndex row) { return textOrder((*this)[row].id); });
    return found != snapshot.end() && (*this)[*found].id == id ? *found : noRow;
}

Release resolveVersions(RowTable table, Date asOf, const Progress& progress) {
    Release release;
    release.table = std::move(table);
    progress.begin(Tr::tr("Sorting rows by id"), 1);
    auto byId =
        sortedByKey(release.table.rows.size(), progress, [&](RowIndex at) { return textOrder(release[at].id); });
    release.snapshot.reserve(byId.size());
    VersionWalk walk(release, asOf);
    forEachRun(byId, progress, [&](std::span<KeyedRow> versions) { walk.take(versions); });
    release.dates = walk.dates();
    release.ownDate = ownDateOf(release);
    return release;
}

Release resolveRelease(RowTable table, Date asOf, const Progress& progress) {
    Release release = resolveVersions(std::move(table), asOf, progress);
    release.index(release.snapshot, progress);
    return release;
}

} // namespace lw::rf2

#include "core/engines/rf2/formats/terminology_input.h"

#include "core/base/tr.h"
#include "core/engines/rf2/formats/line_reader.h"
#include "core/engines/rf2/key_sort.h"

namespace lw::rf2 {
namespace {

/// A row without a date is not published yet, and so the latest.
constexpr Date unpublished{99991231};

/// A row of any RF2 file: they all begin with id, effectiveTime, active and moduleId.
struct ComponentRow {
    std::vector<std::string_view> fields;
    const LineReader* reader = nullptr;
    Line line;
    Date date = Date::None;
    bool active = false;

    Sctid idIn(std::size_t column) const {
        const Sctid id = parseSctid(fields[column]);
        if (id == Sctid::None) {
            throw fault(Tr::tr("Column %1 is \"%2\", which is not an SCTID.")
                            .arg(QString::number(column + 1), shown(fields[column])));
        }
        return id;
    }

    Error fault(const QString& cause) const { return {reader->locationOf(line), cause}; }

    void parse(const Line& next, std::size_t columns) {
        line = next;
        splitFields(line.text, fields);
        if (fields.size() != columns) {
            throw fault(Tr::tr("A row must have %1 columns, separated by tabs. This one has %2.")
                            .arg(columns)
                            .arg(fields.size()));
        }
        date = fields[1].empty() ? unpublished : parseDate(fields[1]);
        if (date == Date::None) {
            throw fault(Tr::tr("effectiveTime is \"%1\": %2.").arg(shown(fields[1]), faultAsDate(shown(fields[1]))));
        }
        active = fields[2] == "1";
        if (!active && fields[2] != "0") {
            throw fault(Tr::tr("active is \"%1\": it must be 1 or 0.").arg(shown(fields[2])));
        }
    }
};

void readComponents(const std::vector<DatedFiles>& sources, FileKind kind, std::string_view header, Notes& notes,
                    const Progress& progress, const std::function<void(const ComponentRow&)>& take) {
    const auto columns = std::size_t(std::ranges::count(header, '\t') + 1);
    const auto readFile = [&](QIODevice& input, const QString& name, Date asOf) {
        LineReader reader(input, name, progress);
        if (!reader.hasHeader(header)) {
            throw reader.wrongHeader(header);
        }
        ComponentRow row{.reader = &reader};
        for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
            for (const Line& line : lines) {
                row.parse(line, columns);
                if (asOf == Date::None || row.date <= asOf) {
                    take(row);
                }
            }
        }
        notes.add(reader.summary(), reader.faults().isEmpty());
    };
    for (const DatedFiles& source : sources) {
        std::vector<std::vector<ReleaseType>> choices{{ReleaseType::Snapshot}, {ReleaseType::Full}};
        if (source.asOf != Date::None) {
            std::ranges::reverse(choices);
        }
        choices.push_back({ReleaseType::Delta});
        for (const PackageFile& file : chooseFiles(source.files, kind, choices, notes)) {
            file.read([&](QIODevice& input) { readFile(input, file.shownPath(), source.asOf); });
        }
    }
}

/// For each id, by ascending id, the version with the latest date, or the last read of several.
template <typename Version>
std::vector<Version> latestVersions(const std::vector<Version>& versions, const Progress& progress) {
    std::vector<Version> latest;
    auto byId = sortedByKey(versions.size(), progress, [&](RowIndex at) { return versions[at].id; });
    forEachRun(byId, progress, [&](std::span<const KeyedRow> run) {
        const auto age = [&](const KeyedRow& each) { return std::pair(versions[each.row].date, each.row); };
        latest.push_back(versions[std::ranges::max(run, {}, age).row]);
    });
    return latest;
}

struct Description {
    Sctid id = Sctid::None;
    Sctid describes = Sctid::None;
    std::size_t textBegin = 0;
    quint32 textSize = 0;
    Date date = Date::None;
    /// The higher, the fitter to name its concept.
    int rank = 0;
};

} // namespace

void readConcepts(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
                  const Progress& progress) {
    std::vector<ConceptState> versions;
    readComponents(sources, FileKind::Concepts, "id\teffectiveTime\tactive\tmoduleId\tdefinitionStatusId", notes,
                   progress, [&](const ComponentRow& row) {
                       versions.push_back(
                           {.id = row.idIn(0), .module = row.idIn(3), .date = row.date, .active = row.active});
                   });
    terminology.concepts = latestVersions(versions, progress);
}

void readTerms(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
               const Progress& progress) {
    std::vector<Description> versions;
    std::string texts;
    const auto take = [&](const ComponentRow& row) {
        const bool isName = row.idIn(6) == known::fullySpecifiedName;
        versions.push_back({.id = row.idIn(0),
                            .describes = row.idIn(4),
                            .textBegin = texts.size(),
                            .textSize = quint32(row.fields[7].size()),
                            .date = row.date,
                            .rank = (row.active ? 4 : 0) + (isName ? 2 : 0) + (row.fields[5] == "en" ? 1 : 0)});
        texts += row.fields[7];
    };
    readComponents(sources, FileKind::Descriptions,
                   "id\teffectiveTime\tactive\tmoduleId\tconceptId\tlanguageCode\ttypeId\tterm\tcaseSignificanceId",
                   notes, progress, take);

    const std::vector<Description> latest = latestVersions(versions, progress);
    auto byConcept = sortedByKey(latest.size(), progress, [&](RowIndex at) { return latest[at].describes; });
    forEachRun(byConcept, progress, [&](std::span<const KeyedRow> run) {
        const auto rank = [&](const KeyedRow& each) { return latest[each.row].rank; };
        const Description& best = latest[std::ranges::max(run, {}, rank).row];
        terminology.termTexts.append(texts, best.textBegin, best.textSize);
        terminology.terms.push_back({.id = best.describes, .end = terminology.termTexts.size()});
    });
}

void readModuleDependencies(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
                            const Progress& progress) {
    std::map<std::string, std::pair<ConceptState, Sctid>> members;
    const auto take = [&](const ComponentRow& row) {
        auto& [state, target] = members[std::string(row.fields[0])];
        if (row.date >= state.date) {
            state = {.module = row.idIn(3), .date = row.date, .active = row.active};
            target = row.idIn(5);
        }
    };
    readComponents(sources, FileKind::ModuleDependencies,
                   "id\teffectiveTime\tactive\tmoduleId\trefsetId\treferencedComponentId\tsourceEffectiveTime\t"
                   "targetEffectiveTime",
                   notes, progress, take);

    auto& dependencies = terminology.dependencies;
    for (const auto& [id, member] : members) {
        if (member.first.active) {
            dependencies[member.first.module].insert(member.second);
        }
    }
    for (const auto& [through, further] : dependencies) {
        progress.checkpoint();
        for (auto& [module, reached] : dependencies) {
            if (module != through && reached.contains(through)) {
                reached.insert(further.begin(), further.end());
            }
        }
    }
}

} // namespace lw::rf2

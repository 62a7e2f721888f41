#include "core/engines/rf2/formats/terminology_input.h"

#include "core/base/tr.h"
#include "core/engines/rf2/formats/line_reader.h"
#include "core/engines/rf2/key_sort.h"

#include <array>
#include <numeric>
#include <optional>

namespace lw::rf2 {
namespace {

/// A row without a date is not published yet, and so the latest.
constexpr Date unpublished{99991231};

/// A row of any RF2 file: they all begin with id, effectiveTime, active and moduleId.
struct ComponentRow {
    std::vector<std::string_view> fields;
    const LineReader* reader = nullptr;
    Line line;
    Describes describes = Describes::Both;
    bool isOfBase = false;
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
    const auto readFile = [&](QIODevice& input, const PackageFile& file, const DatedFiles& source) {
        LineReader reader(input, file.shownPath(), progress);
        if (!reader.hasHeader(header)) {
            throw reader.wrongHeader(header);
        }
        ComponentRow row{.reader = &reader, .describes = source.describes, .isOfBase = file.isBase};
        for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
            for (const Line& line : lines) {
                row.parse(line, columns);
                if (source.asOf == Date::None || row.date <= source.asOf) {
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
            file.read([&](QIODevice& input) { readFile(input, file, source); });
        }
    }
}

/// The places of one id's latest versions in the two releases. Either may be noRow.
struct LatestVersions {
    RowIndex before = noRow;
    RowIndex after = noRow;
};

/// For each id, by ascending id, the versions with the latest dates, or the last read of several.
template <typename Version>
std::vector<LatestVersions> latestVersions(const std::vector<Version>& versions, const Progress& progress) {
    std::vector<LatestVersions> all;
    auto byId = sortedByKey(versions.size(), progress, [&](RowIndex at) { return versions[at].id; });
    forEachRun(byId, progress, [&](std::span<const KeyedRow> run) {
        LatestVersions& latest = all.emplace_back();
        for (const KeyedRow& each : run) {
            const Version& version = versions[each.row];
            const auto offer = [&](RowIndex& best, Describes other) {
                if (version.describes != other && (best == noRow || version.date >= versions[best].date)) {
                    best = each.row;
                }
            };
            offer(latest.before, Describes::Later);
            offer(latest.after, Describes::Earlier);
        }
    });
    return all;
}

void noteDate(Terminology& terminology, Describes describes, Date date) {
    Date& latest = describes == Describes::Later ? terminology.laterDate : terminology.earlierDate;
    latest = date == unpublished ? latest : std::max(latest, date);
}

/// Returns whether the earlier or the later release has files of its own of this kind, perhaps besides any Delta.
bool hasOwnFiles(const std::vector<DatedFiles>& sources, Describes side, FileKind kind, bool whole) {
    return std::ranges::any_of(sources, [&](const DatedFiles& source) {
        return (source.describes == Describes::Later) == (side == Describes::Later) &&
               std::ranges::any_of(source.files, [&](const PackageFile& file) {
                   return file.name.kind == kind && (!whole || file.name.type != ReleaseType::Delta);
               });
    });
}

bool canCompare(const std::vector<DatedFiles>& sources, FileKind kind) {
    return hasOwnFiles(sources, Describes::Earlier, kind, true) && hasOwnFiles(sources, Describes::Later, kind, false);
}

struct ConceptVersion : ConceptState {
    Describes describes = Describes::Both;
};

ConceptChanges changesBetween(const ConceptState* before, const ConceptState& after) {
    ConceptChanges changes;
    changes.set(ConceptChange::New, !before && after.active);
    changes.set(ConceptChange::Retired, before && before->active && !after.active);
    changes.set(ConceptChange::Reactivated, before && !before->active && after.active);
    changes.set(ConceptChange::Redefined, before && after.active && before->defined != after.defined);
    return changes;
}

struct Description {
    Sctid id = Sctid::None;
    Sctid conceptId = Sctid::None;
    std::size_t textBegin = 0;
    quint32 textSize = 0;
    Date date = Date::None;
    /// The language code, as a number.
    quint32 language = 0;
    Describes describes = Describes::Both;
    bool active = false;
    bool isName = false;
    bool isEnglish = false;

    std::string_view textIn(std::string_view texts) const { return texts.substr(textBegin, textSize); }
    /// The higher, the fitter to name its concept.
    int rank() const { return (active ? 4 : 0) + (isName ? 2 : 0) + (isEnglish ? 1 : 0); }
};

/// One concept's descriptions in one release, by ascending id.
using Descriptions = std::vector<const Description*>;

/// A name that only one release has a language for is a translation, and no renaming.
std::optional<Renaming> renamingBetween(const Descriptions& before, const Descriptions& after, std::string_view texts) {
    if (before == after) {
        return std::nullopt;
    }
    std::map<quint32, std::array<std::set<std::string_view>, 2>> namesByLanguage;
    for (const Descriptions* side : {&before, &after}) {
        for (const Description* each : *side) {
            if (each->active && each->isName) {
                namesByLanguage[each->isEnglish ? 0 : each->language][side == &before ? 0 : 1].insert(
                    each->textIn(texts));
            }
        }
    }
    for (const auto& [language, names] : namesByLanguage) {
        const auto& [old, now] = names;
        const auto gone = std::ranges::mismatch(old, now);
        if (!now.empty() && !std::ranges::includes(now, old)) {
            const std::string_view come = gone.in2 == now.end() ? *now.begin() : *gone.in2;
            return Renaming{QString::fromUtf8(QByteArrayView(*gone.in1)), QString::fromUtf8(QByteArrayView(come))};
        }
    }
    return std::nullopt;
}

void nameConcept(Terminology& terminology, const Descriptions& before, const Descriptions& after,
                 std::string_view texts) {
    const Description& best = *std::ranges::max(after.empty() ? before : after, {}, &Description::rank);
    terminology.termTexts += best.textIn(texts);
    terminology.terms.push_back({.id = best.conceptId, .end = terminology.termTexts.size()});
    if (const auto renaming = terminology.comparesNames ? renamingBetween(before, after, texts) : std::nullopt) {
        terminology.renamings.emplace(best.conceptId, *renaming);
        terminology.changes[best.conceptId].set(ConceptChange::Renamed);
    }
}

} // namespace

bool mayRename(const std::vector<DatedFiles>& sources) {
    return canCompare(sources, FileKind::Descriptions);
}

void readConcepts(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
                  const Progress& progress) {
    for (const DatedFiles& source : sources) {
        for (const PackageFile& file : source.files) {
            if (source.asOf == Date::None && !file.isBase && file.name.kind == FileKind::Relationships) {
                noteDate(terminology, source.describes, parseDate(file.name.date.toStdString()));
            }
        }
    }
    std::vector<ConceptVersion> versions;
    readComponents(sources, FileKind::Concepts, "id\teffectiveTime\tactive\tmoduleId\tdefinitionStatusId", notes,
                   progress, [&](const ComponentRow& row) {
                       const bool defined = parseSctid(row.fields[4]) == known::defined;
                       versions.push_back({{row.idIn(0), row.idIn(3), row.date, row.active, defined}, row.describes});
                       noteDate(terminology, row.describes, row.isOfBase ? Date::None : row.date);
                   });
    terminology.comparesStatus = canCompare(sources, FileKind::Concepts);
    const bool hasAll = hasOwnFiles(sources, Describes::Later, FileKind::Concepts, true);
    for (const auto [before, after] : latestVersions(versions, progress)) {
        if (after != noRow) {
            terminology.concepts.push_back(versions[after]);
            const auto changes = changesBetween(before == noRow ? nullptr : &versions[before], versions[after]);
            if (terminology.comparesStatus && changes.any()) {
                terminology.changes[versions[after].id].bits |= changes.bits;
            }
        } else if (hasAll) {
            terminology.missingConcepts.push_back(versions[before].id);
        }
    }
}

void readTerms(const std::vector<DatedFiles>& sources, Terminology& terminology, Notes& notes,
               const Progress& progress) {
    std::vector<Description> versions;
    std::string texts;
    const auto take = [&](const ComponentRow& row) {
        versions.push_back(
            {.id = row.idIn(0),
             .conceptId = row.idIn(4),
             .textBegin = texts.size(),
             .textSize = quint32(row.fields[7].size()),
             .date = row.date,
             .language = std::accumulate(row.fields[5].begin(), row.fields[5].end(), 0U,
                                         [](quint32 code, char letter) { return code * 256 + quint8(letter); }),
             .describes = row.describes,
             .active = row.active,
             .isName = row.idIn(6) == known::fullySpecifiedName,
             .isEnglish = row.fields[5] == "en"});
        texts += row.fields[7];
        noteDate(terminology, row.describes, row.isOfBase ? Date::None : row.date);
    };
    readComponents(sources, FileKind::Descriptions,
                   "id\teffectiveTime\tactive\tmoduleId\tconceptId\tlanguageCode\ttypeId\tterm\tcaseSignificanceId",
                   notes, progress, take);
    terminology.comparesNames = mayRename(sources);

    const std::vector<LatestVersions> latest = latestVersions(versions, progress);
    auto byConcept = sortedByKey(latest.size(), progress, [&](RowIndex at) {
        return versions[latest[at].after != noRow ? latest[at].after : latest[at].before].conceptId;
    });
    Descriptions before;
    Descriptions after;
    forEachRun(byConcept, progress, [&](std::span<const KeyedRow> run) {
        before.clear();
        after.clear();
        for (const KeyedRow& each : run) {
            for (const auto& [side, at] :
                 {std::pair(&before, latest[each.row].before), {&after, latest[each.row].after}}) {
                if (at != noRow) {
                    side->push_back(&versions[at]);
                }
            }
        }
        nameConcept(terminology, before, after, texts);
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

#include "core/engines/rf2/formats/provenance_input.h"

#include "core/base/tr.h"
#include "core/engines/rf2/formats/line_reader.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace lw::rf2 {
namespace {

using Fields = std::vector<std::string_view>;

Date dateInName(const PackageFile& file) {
    return parseDate(file.name.date.toStdString());
}

/// Calls take() with each row of a reference set, which must have at least so many columns.
void readMembers(const PackageFile& file, std::size_t columns, Notes& notes, const Progress& progress,
                 const std::function<void(const Fields&, const Location&)>& take) {
    file.read([&](QIODevice& input) {
        LineReader reader(input, file.shownPath(), progress);
        Fields fields;
        for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
            for (const Line& line : lines) {
                splitFields(line.text, fields);
                if (fields.size() < columns) {
                    throw Error(reader.locationOf(line),
                                Tr::tr("A row must have %1 columns, separated by tabs. This one has %2.")
                                    .arg(columns)
                                    .arg(fields.size()));
                }
                take(fields, reader.locationOf(line));
            }
        }
        notes.add(reader.summary(), reader.isUsualFor(file.name));
    });
}

/// Returns what parse() makes of the latest version of each member of a reference set, if that is active.
template <typename Value>
std::vector<Value> activeMembersOf(const PackageFiles& files, FileKind kind, std::size_t columns, Notes& notes,
                                   const Progress& progress,
                                   const std::function<std::optional<Value>(const Fields&, const Location&)>& parse) {
    struct Version {
        std::string date;
        std::optional<Value> value;
    };
    std::map<std::string, Version> members;
    const auto take = [&](const Fields& fields, const Location& location) {
        const std::optional<Value> value = parse(fields, location);
        if (!value) {
            return;
        }
        // A row without a date is not published yet, and so the latest.
        const std::string_view date = fields[1].empty() ? "9" : fields[1];
        if (Version& known = members[std::string(fields[0])]; date >= known.date) {
            known = {std::string(date), fields[2] == "1" ? value : std::nullopt};
        }
    };
    for (const PackageFile& file :
         chooseFiles(files, kind, {{ReleaseType::Snapshot}, {ReleaseType::Full}, {ReleaseType::Delta}}, notes)) {
        readMembers(file, columns, notes, progress, take);
    }
    std::vector<Value> values;
    for (const auto& [id, version] : members) {
        if (version.value) {
            values.push_back(*version.value);
        }
    }
    return values;
}

QString packageNameOf(const PackageFile& file) {
    static const QRegularExpression name(
        "^.*(SnomedCT_[A-Za-z0-9_-]+_(?:ALPHA|BETA|PRODUCTION)(?:_[A-Za-z0-9]+)?_[0-9]{8})");
    return name.match(file.shownPath()).captured(1);
}

/// Some editions give each version's dependency a new id, and leave the earlier ones active.
void keepLatestVersions(std::vector<Dependency>& dependencies) {
    std::map<std::pair<Sctid, Sctid>, Date> latest;
    for (const Dependency& each : dependencies) {
        Date& version = latest[{each.module, each.target}];
        version = std::max(version, each.version);
    }
    std::erase_if(dependencies, [&](const Dependency& each) {
        return each.version != Date::None && each.version < latest[{each.module, each.target}];
    });
}

void addEditions(const PackageFiles& files, bool areNew, Provenance& provenance, const Progress& progress) {
    std::map<std::pair<Edition::Role, QString>, PackageFiles> byEdition;
    for (const PackageFile& file : files) {
        if (!file.name.edition.isEmpty()) {
            const Edition::Role role = file.isBase ? Edition::Role::Base : Edition::Role::Previous;
            byEdition[{areNew ? Edition::Role::New : role, file.name.edition}].push_back(file);
        }
    }
    for (const auto& [key, itsFiles] : byEdition) {
        Edition edition{.role = key.first, .name = key.second};
        for (const PackageFile& file : itsFiles) {
            if (dateInName(file) >= edition.date) {
                edition.date = dateInName(file);
                edition.packageName = packageNameOf(file).isEmpty() ? edition.packageName : packageNameOf(file);
            }
        }
        // These files have had their notes when they were read for the validation.
        Notes repeated;
        edition.dependencies =
            activeMembersOf<Dependency>(itsFiles, FileKind::ModuleDependencies, 8, repeated, progress,
                                        [](const Fields& fields, const Location& at) {
                                            return Dependency{parseSctid(fields[3]), parseDate(fields[6]),
                                                              parseSctid(fields[5]), parseDate(fields[7]), at};
                                        });
        keepLatestVersions(edition.dependencies);
        provenance.editions.push_back(std::move(edition));
    }
}

void addReplacements(const PackageFiles& files, const Terminology& terminology, Provenance& provenance, Notes& notes,
                     const Progress& progress) {
    using Offer = std::pair<Sctid, Replacement>;
    const auto parse = [&](const Fields& fields, const Location& /*location*/) -> std::optional<Offer> {
        const ConceptState* state = terminology.find(parseSctid(fields[5]));
        if (!state || state->active) {
            return std::nullopt;
        }
        return Offer(state->id, {parseSctid(fields[4]), parseSctid(fields[6])});
    };
    std::vector<Offer> offers = activeMembersOf<Offer>(files, FileKind::Associations, 7, notes, progress, parse);
    std::ranges::sort(offers);
    for (const auto& [retired, replacement] : offers) {
        provenance.replacements[retired].push_back(replacement);
    }
}

bool lacksItsBase(const Provenance& provenance, const Release& release, const Terminology& terminology) {
    const auto isInternational = [](Sctid module) { return namespaceOf(module) == Namespace::International; };
    // An extension's own files may have a stray row in an International module, but only an edition's reach the root.
    const auto isOfBase = [&](const Row& row) {
        return isInternational(row.module) &&
               (row.member.destination == known::root ||
                namespaceOfEdition(release.table.files[row.file].edition) == Namespace::International);
    };
    if (release.table.rows.empty() || std::ranges::any_of(release.table.rows, isOfBase)) {
        return false;
    }
    return (terminology.hasNewConcepts && !terminology.find(known::root)) ||
           std::ranges::any_of(provenance.editions, [&](const Edition& edition) {
               return std::ranges::any_of(edition.dependencies, isInternational, &Dependency::target);
           });
}

} // namespace

Date keepOneBaseVersion(PackageFiles& files, bool keepsEarliest, Notes& notes) {
    std::map<QString, Date> wanted;
    for (const PackageFile& file : files) {
        if (file.isBase && file.name.kind == FileKind::Relationships && file.name.type != ReleaseType::Delta &&
            dateInName(file) != Date::None) {
            Date& date = wanted.try_emplace(file.name.edition, dateInName(file)).first->second;
            date = keepsEarliest ? std::min(date, dateInName(file)) : std::max(date, dateInName(file));
        }
    }
    Date removed = Date::None;
    std::erase_if(files, [&](const PackageFile& file) {
        const auto found = file.isBase ? wanted.find(file.name.edition) : wanted.end();
        const Date date = dateInName(file);
        if (found == wanted.end() || date == Date::None ||
            (keepsEarliest ? date <= found->second : date >= found->second)) {
            return false;
        }
        removed = std::max(removed, date);
        notes.add(
            Tr::tr("%1: skipped, because the base of %2 is read instead.").arg(file.shownPath(), toText(found->second)),
            true);
        return true;
    });
    return removed;
}

Provenance readProvenance(const PackageFiles& published, const PackageFiles& next, const Release& release,
                          const Terminology& terminology, Notes& notes, const Progress& progress) {
    Provenance provenance;
    addEditions(published, false, provenance, progress);
    if (provenance.editions.size() > 1 || std::ranges::any_of(published, &PackageFile::isBase)) {
        addReplacements(published, terminology, provenance, notes, progress);
    }
    addEditions(next, true, provenance, progress);
    provenance.lacksBase = lacksItsBase(provenance, release, terminology);
    return provenance;
}

std::vector<Equivalence> readEquivalences(const PackageFiles& files, Notes& notes, const Progress& progress) {
    std::map<QString, PackageFile> chosen;
    for (const PackageFile& file : files) {
        const QFileInfo info(file.shownPath());
        if (file.name.kind == FileKind::EquivalentConcepts) {
            chosen.try_emplace(info.absoluteFilePath(), file);
        } else if (file.container.isEmpty() && file.name.edition == u"Classification") {
            const QString pattern = "der2_*EquivalentConcept*_Classification_" + file.name.date + ".txt";
            for (const QFileInfo& beside : info.dir().entryInfoList({pattern}, QDir::Files)) {
                chosen.try_emplace(beside.absoluteFilePath(), PackageFile{.path = beside.filePath()});
            }
        }
    }
    std::map<std::string, std::vector<Equivalence>> sets;
    for (const auto& [path, file] : chosen) {
        readMembers(file, 7, notes, progress, [&](const Fields& fields, const Location& location) {
            sets[std::string(fields[6])].push_back({.id = parseSctid(fields[5]), .location = location});
        });
    }
    std::vector<Equivalence> all;
    for (const auto& [key, members] : sets) {
        for (std::size_t at = 0; at < members.size(); ++at) {
            all.push_back(members[at]);
            all.back().other = members.size() > 1 ? members[at == 0 ? 1 : 0].id : Sctid::None;
        }
    }
    return all;
}

QString editionAt(const QString& path) {
    std::set<QString> editions;
    attempt([&] {
        Notes notes;
        for (const PackageFile& file : listFiles({path}, FileKind::Other, notes)) {
            if (file.name.kind == FileKind::Relationships || file.container.isEmpty()) {
                editions.insert(file.name.edition);
            }
        }
    });
    if (editions.size() > 1) {
        editions.erase("INT");
    }
    return editions.size() == 1 ? *editions.begin() : QString();
}

} // namespace lw::rf2

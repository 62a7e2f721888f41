#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rf2/formats/file_history.h"
#include "core/engines/rf2/formats/line_reader.h"
#include "core/engines/rf2/formats/package_check.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

/// Counts the rows of a file that have one fault, and remembers the first.
struct Tally {
    qint64 rows = 0;
    qint64 line = 0;
    QString value;

    void add(const Line& at, std::string_view field) {
        if (rows++ == 0) {
            line = at.number;
            value = shown(field);
        }
    }
};

/// What one of the other files holds.
struct FileContent {
    const DraftedFile* file = nullptr;
    bool isRead = false;
    Tally malformed;
    Tally repeated;
    Tally undated;
    Tally misdated;
    Tally skipped;
    Tally international;
    Tally foreign;
    /// This is a sum over the rows that have the date of the release, whatever their order.
    std::size_t newRows = 0;
    std::vector<Sctid> concepts;
};

bool isWellFormed(const Line& line, const std::vector<std::string_view>& fields, const QByteArrayList& columns) {
    if (std::ssize(fields) != columns.size() || (fields[2] != "0" && fields[2] != "1")) {
        return false;
    }
    for (qsizetype at = 4; at < columns.size(); ++at) {
        const std::string_view field = fields[std::size_t(at)];
        if (columns[at].endsWith("effectivetime") && !field.empty() && parseDate(field) == Date::None) {
            return false;
        }
    }
    return QByteArrayView(line.text).isValidUtf8();
}

class OtherFiles {
public:
    OtherFiles(const Diff& diff, const Packaging& packaging) : m_diff(diff), m_packaging(packaging) {}

    void read(FileContent& content, const Progress& progress) const {
        const bool isSnapshot = content.file->draft.name.type == ReleaseType::Snapshot;
        content.file->draft.read([&](QIODevice& input) {
            LineReader reader(input, content.file->shownPath, progress);
            const QByteArray columns = QByteArrayView(reader.header()).toByteArray().toLower();
            content.isRead = columns.mid(columns.indexOf('\t')).startsWith("\teffectivetime\tactive\tmoduleid");
            const QByteArrayList names = columns.trimmed().split('\t');
            std::vector<std::string_view> fields;
            std::vector<std::pair<std::size_t, quint32>> keys;
            for (auto lines = reader.next(); content.isRead && !lines.empty(); lines = reader.next()) {
                for (const Line& line : lines) {
                    splitFields(line.text, fields);
                    if (!isWellFormed(line, fields, names)) {
                        content.malformed.add(line, {});
                    }
                    fields.resize(4);
                    take(content, line, fields);
                    // Only a Snapshot has one row for each id. The others have one for each id and date.
                    const std::size_t dateSize = isSnapshot ? 0 : 1 + fields[1].size();
                    keys.emplace_back(std::hash<std::string_view>()(line.text.substr(0, fields[0].size() + dateSize)),
                                      line.number);
                }
            }
            std::ranges::sort(keys);
            for (std::size_t at = 1; at < keys.size(); ++at) {
                if (keys[at].first == keys[at - 1].first) {
                    content.repeated.add({.number = keys[at].second}, {});
                }
            }
        });
    }

    void checkRows(const FileContent& content) {
        const auto add = [&](Check check, bool isError, const Tally& tally, const QString& text) {
            if (tally.rows > 0) {
                findings.push_back({.check = check,
                                    .isError = isError,
                                    .text = text,
                                    .file = content.file->shownPath,
                                    .line = tally.line});
            }
        };
        add(Check::MalformedRow, true, content.malformed,
            Tr::plural("%Ln {row is|rows are} not valid RF2. Each needs a value for every column, 0 or 1 under active, "
                       "dates such as 20250131, and text in UTF-8.",
                       content.malformed.rows));
        add(Check::RepeatedId, true, content.repeated,
            Tr::plural("%Ln {row repeats|rows repeat} the id of another row of this file.", content.repeated.rows));
        add(Check::UndatedRow, true, content.undated,
            Tr::plural("%Ln {row has|rows have} no effectiveTime. Give {it|them} the date of the release.",
                       content.undated.rows));
        add(Check::WrongDate, true, content.misdated,
            Tr::plural("%Ln {row has|rows have} a date that cannot be in this file of the release of %1, such as %2.",
                       content.misdated.rows)
                .arg(toText(m_packaging.date), content.misdated.value));
        add(Check::BackdatedRow, true, content.skipped,
            Tr::plural("%Ln {row is|rows are} dated between the previous release of %1 and this one, such as %2. If a "
                       "release came in between, use that as the previous release.",
                       content.skipped.rows)
                .arg(toText(m_diff.extension().date), content.skipped.value));
        add(Check::InternationalModule, true, content.international,
            Tr::plural("%Ln {row|rows} of this release {is|are} in the International module %1. An extension writes "
                       "only in its own modules.",
                       content.international.rows)
                .arg(content.international.value));
        add(Check::ForeignModule, false, content.foreign,
            Tr::plural("%Ln {row is|rows are} in a module that is not the extension's, such as %1.",
                       content.foreign.rows)
                .arg(content.foreign.value));
    }

    void checkTypesAgree(const std::vector<FileContent>& contents) {
        std::map<QString, const FileContent*> firstOfSeries;
        for (const FileContent& content : contents) {
            const FileName& name = content.file->draft.name;
            const FileContent& first = *firstOfSeries.try_emplace(name.content + name.edition, &content).first->second;
            if (content.isRead && first.isRead && first.newRows != content.newRows &&
                first.file->draft.name.type != name.type) {
                findings.push_back({.check = Check::InconsistentPackage,
                                    .isError = true,
                                    .text = Tr::tr("This file and its %1 differ in their rows of %2.")
                                                .arg(toText(first.file->draft.name.type), toText(m_packaging.date)),
                                    .file = content.file->shownPath});
            }
        }
    }

    /// The concept files of a type must hold every published concept that belongs in the package.
    bool checkConcepts(const std::vector<FileContent>& contents, ReleaseType type, const std::vector<Sctid>& needed) {
        std::vector<Sctid> held;
        QString file;
        for (const FileContent& content : contents) {
            if (const FileName& name = content.file->draft.name; name.kind == FileKind::Concepts && name.type == type) {
                held.insert(held.end(), content.concepts.begin(), content.concepts.end());
                file = content.file->shownPath;
            }
        }
        std::ranges::sort(held);
        std::vector<Sctid> missing;
        std::ranges::set_difference(needed, held, std::back_inserter(missing));
        if (!file.isEmpty() && !missing.empty()) {
            const bool needsBase = m_packaging.form == Packaging::Form::Edition && m_diff.extension().exists;
            const QString advice = needsBase
                                       ? Tr::tr("An edition holds its base too. Add the base to the new release's "
                                                "other files, or write an extension zip.")
                                       : Tr::tr("Give the complete file.");
            findings.push_back(
                {.check = Check::MissingConcept,
                 .isError = m_packaging.form != Packaging::Form::Loose,
                 .about = missing.front(),
                 .text = Tr::plural("The package lacks %Ln {concept|concepts} that it needs, such as %1. %2",
                                    std::ssize(missing))
                             .arg(m_diff.nameOf(missing.front()), advice),
                 .file = file});
        }
        return !file.isEmpty();
    }

    std::vector<Finding> findings;

private:
    void take(FileContent& content, const Line& line, const std::vector<std::string_view>& fields) const {
        const FileName& name = content.file->draft.name;
        const Date date = parseDate(fields[1]);
        if (fields[1].empty()) {
            content.undated.add(line, {});
        } else if (date == Date::None || date > m_packaging.date ||
                   (name.type == ReleaseType::Delta && date <= m_diff.extension().date && isInOwnModule(fields[3]) &&
                    !isBaseFileOfEdition(m_diff, m_packaging, name))) {
            content.misdated.add(line, fields[1]);
        } else if (date == m_packaging.date) {
            content.newRows += std::hash<std::string_view>()(line.text);
        } else if (const Date previous = m_diff.extension().date;
                   previous != Date::None && date > previous && isInOwnModule(fields[3])) {
            content.skipped.add(line, fields[1]);
        }
        if (date == m_packaging.date && m_diff.extension().space != Namespace::International &&
            namespaceOf(parseSctid(fields[3])) == Namespace::International && !isInOwnModule(fields[3])) {
            content.international.add(line, fields[3]);
        } else if (m_packaging.form == Packaging::Form::Extension && !isInOwnModule(fields[3])) {
            content.foreign.add(line, fields[3]);
        }
        if (name.kind == FileKind::Concepts) {
            content.concepts.push_back(parseSctid(fields[0]));
        }
    }

    bool isInOwnModule(std::string_view module) const {
        return !m_diff.extension().exists || m_diff.extension().owns(parseSctid(module));
    }

    const Diff& m_diff;
    const Packaging& m_packaging;
};

void noteStaleDependencies(const Diff& diff, Date date, Notes& notes) {
    for (const Edition& edition : diff.previous().provenance.editions) {
        const auto isOwn = [&](const Dependency& each) { return diff.extension().owns(each.module); };
        const auto own = std::ranges::find_if(edition.dependencies, isOwn);
        if (edition.role == Edition::Role::New && own != edition.dependencies.end() &&
            std::ranges::count(edition.dependencies, date, &Dependency::version) == 0) {
            notes << Tr::tr("%1: Warning: no row has the sourceEffectiveTime %2, so a terminology server may not "
                            "recognise this version.")
                         .arg(own->location.file, toText(date));
        }
    }
}

} // namespace

std::vector<Finding> checkOtherFiles(const Diff& diff, const Packaging& packaging, const DraftedPackage& package,
                                     std::vector<Sctid> named, Notes& notes, const Progress& progress) {
    std::vector<FileContent> contents;
    for (const DraftedFile& file : package.files) {
        if (file.draft.name.kind != FileKind::Relationships && file.draft.name.type != ReleaseType::Unknown) {
            contents.push_back({.file = &file});
        }
    }
    OtherFiles others(diff, packaging);
    progress.begin(Tr::tr("Checking the other files"), std::ssize(contents));
    parallelFor(contents.size(), 1, progress,
                [&](const Chunk& chunk) { others.read(contents[chunk.begin], progress.quiet()); });
    for (const FileContent& content : contents) {
        others.checkRows(content);
    }
    others.checkTypesAgree(contents);

    const bool isEdition = packaging.form == Packaging::Form::Edition;
    for (const ConceptState& state : diff.terminology().concepts) {
        if (isEdition || !diff.extension().exists || diff.extension().owns(state.module)) {
            named.push_back(state.id);
        }
    }
    std::ranges::sort(named);
    named.erase(std::ranges::unique(named).begin(), named.end());
    const bool hasSnapshot = others.checkConcepts(contents, ReleaseType::Snapshot, named);
    const bool hasFull = others.checkConcepts(contents, ReleaseType::Full, named);
    if (!hasSnapshot && !hasFull && packaging.form != Packaging::Form::Loose) {
        others.findings.push_back(
            {.check = Check::MissingConcept,
             .text = Tr::tr("The zip has no Snapshot or Full of the concepts, so it cannot be loaded by itself. To "
                            "complete it, add them to the new release's other files.")});
    }
    noteStaleDependencies(diff, packaging.date, notes);
    return std::move(others.findings);
}

std::vector<Finding> checkAgainstPrevious(const Packaging& packaging, const DraftedPackage& package,
                                          const PackageFiles& previous, const Progress& progress) {
    const bool isZip = packaging.form != Packaging::Form::Loose;
    // A zip without any such file has one finding for all of them.
    const bool seemsComplete =
        isZip && std::ranges::any_of(package.files, [](const DraftedFile& file) {
            return file.draft.name.kind == FileKind::Concepts && file.draft.name.type != ReleaseType::Delta;
        });
    std::vector<Finding> findings;
    for (const PackageFile& earlier : publishedOtherFiles(previous)) {
        if (earlier.name.edition != packaging.edition) {
            continue;
        }
        const auto later = std::ranges::find_if(
            package.files, [&](const DraftedFile& file) { return namesSameFile(file.draft.name, earlier.name); });
        if (later != package.files.end()) {
            for (Finding found : checkFileHistory(earlier, later->draft, later->shownPath, progress)) {
                found.isError = isZip || found.check != Check::DeletedHistory;
                findings.push_back(std::move(found));
            }
        } else if (seemsComplete) {
            findings.push_back({.check = Check::MissingFile,
                                .isError = true,
                                .text = Tr::tr("The previous release has this file, but the zip has no new version of "
                                               "it. Add that to the new release's other files."),
                                .file = earlier.shownPath()});
        }
    }
    return findings;
}

} // namespace lw::rf2

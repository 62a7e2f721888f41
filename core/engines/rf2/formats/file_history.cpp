#include "core/engines/rf2/formats/file_history.h"

#include "core/base/tr.h"
#include "core/engines/rf2/formats/line_reader.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

struct RowDigest {
    /// This is a hash of the id in a Snapshot, and of the id and date in a Full file.
    std::size_t key = 0;
    std::size_t content = 0;
    quint32 line = 0;
    /// Is set if the row is in the edition's namespace and no later than the earlier file.
    bool isHistory = false;
};

/// Returns the rows by ascending key.
std::vector<RowDigest> digestsOf(const PackageFile& file, Date published, const Progress& progress) {
    const std::hash<std::string_view> hash;
    const Namespace space = namespaceOfEdition(file.name.edition);
    std::vector<RowDigest> rows;
    file.read([&](QIODevice& input) {
        LineReader reader(input, file.shownPath(), progress);
        std::vector<std::string_view> fields;
        for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
            for (const Line& line : lines) {
                splitFields(line.text, fields);
                fields.resize(4);
                const Date date = parseDate(fields[1]);
                const std::size_t dateSize = file.name.type == ReleaseType::Full ? 1 + fields[1].size() : 0;
                rows.push_back({.key = hash(line.text.substr(0, fields[0].size() + dateSize)),
                                .content = hash(line.text),
                                .line = line.number,
                                .isHistory = date != Date::None && date <= published &&
                                             namespaceOf(parseSctid(fields[3])) == space});
            }
        }
    });
    std::ranges::sort(rows, {}, [](const RowDigest& row) { return std::pair(row.key, row.content); });
    return rows;
}

} // namespace

bool namesSameFile(const FileName& one, const FileName& other) {
    return one.content == other.content && one.type == other.type && one.edition == other.edition;
}

PackageFiles publishedOtherFiles(PackageFiles files) {
    std::erase_if(files, [](const PackageFile& file) {
        const FileName& name = file.name;
        return file.isBase || name.kind == FileKind::Relationships || name.date.isEmpty() ||
               (name.type != ReleaseType::Snapshot && name.type != ReleaseType::Full) ||
               file.path.section(u'/', -1).startsWith(u'x');
    });
    std::ranges::stable_sort(files, std::greater(), [](const PackageFile& file) { return file.name.date; });
    PackageFiles latest;
    for (const PackageFile& file : files) {
        if (std::ranges::none_of(latest, [&](const auto& each) { return namesSameFile(each.name, file.name); })) {
            latest.push_back(file);
        }
    }
    return latest;
}

std::vector<Finding> checkFileHistory(const PackageFile& earlier, const PackageFile& later, const QString& laterName,
                                      const Progress& progress) {
    const Date published = parseDate(earlier.name.date.toStdString());
    const std::vector<RowDigest> before = digestsOf(earlier, published, progress);
    const std::vector<RowDigest> after = digestsOf(later, published, progress);
    std::vector<quint32> deleted;
    std::vector<quint32> altered;
    std::vector<quint32> backdated;
    for (const RowDigest& row : before) {
        if (row.isHistory && !std::ranges::binary_search(after, row.key, {}, &RowDigest::key)) {
            deleted.push_back(row.line);
        }
    }
    for (const RowDigest& row : after) {
        const auto known = std::ranges::equal_range(before, row.key, {}, &RowDigest::key);
        if (row.isHistory && !std::ranges::binary_search(known, row.content, {}, &RowDigest::content)) {
            (known.empty() ? backdated : altered).push_back(row.line);
        }
    }

    std::vector<Finding> findings;
    const auto report = [&](Check check, const std::vector<quint32>& lines, const QString& file, const QString& text) {
        if (!lines.empty()) {
            findings.push_back({.check = check,
                                .isError = true,
                                .text = text.arg(earlier.name.date),
                                .file = file,
                                .line = std::ranges::min(lines)});
        }
    };
    report(Check::DeletedHistory, deleted, earlier.shownPath(),
           Tr::plural("%Ln {row|rows} of this file of %1 {is|are} missing from the later release. A published row may "
                      "be inactivated, but never deleted.",
                      std::ssize(deleted)));
    report(Check::AlteredHistory, altered, laterName,
           Tr::plural("%Ln {row differs|rows differ} from the release of %1 without having a later date. A change "
                      "needs the date of the new release.",
                      std::ssize(altered)));
    report(Check::BackdatedRow, backdated, laterName,
           Tr::plural("%Ln {row is|rows are} dated %1 or earlier, but {was|were} not in that release. A new row needs "
                      "the date of the release that first publishes it.",
                      std::ssize(backdated)));
    return findings;
}

} // namespace lw::rf2

#include "core/engines/requirements/formats/link_rows.h"

#include "core/base/tr.h"
#include "core/engines/requirements/formats/mapping.h"
#include "core/io/tables/dates.h"
#include "core/io/tables/spreadsheet_traces.h"

#include <QRegularExpression>

#include <cmath>

namespace lw::requirements {
namespace {

/// None for a link that is marked as deleted.
std::optional<Verdict> verdictIn(const io::Table& table, const io::Row& row, int column) {
    static const QStringList accepted{"accepted", "accept", "approved", "confirmed", "yes", "y", "true", "1", "x"};
    static const QStringList rejected{"rejected", "reject", "declined", "no", "n", "false", "0"};
    static const QStringList undecided{"undecided", "proposed", "pending", "open"};
    const QString& cell = row.first(column);
    const QString word = cell.contains(u'-') ? cell : bareWord(cell);
    if (column == io::noColumn || accepted.contains(word)) {
        return Verdict::Accepted;
    }
    if (rejected.contains(word)) {
        return Verdict::Rejected;
    }
    if (undecided.contains(word) || io::meansNothing(cell)) {
        return Verdict::Undecided;
    }
    if (word == u"deleted") {
        return std::nullopt;
    }
    throw Error(table.locationOf(row), Tr::tr("\"%1\" in the column \"%2\" is not a verdict. Write accepted, rejected "
                                              "or undecided, or choose another status column (or none).")
                                           .arg(io::excerpt(cell), table.columns()[column]));
}

std::optional<double> scoreIn(const io::Table& table, const io::Row& row, int column) {
    // No score is in the thousands, so a comma is a decimal one.
    QString text = row.first(column).normalized(QString::NormalizationForm_KC).trimmed().replace(u',', u'.');
    if (io::meansNothing(text)) {
        return std::nullopt;
    }
    const bool isPercent = text.endsWith(u'%');
    bool isNumber = false;
    const double number = text.chopped(isPercent ? 1 : 0).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        throw Error(table.locationOf(row), Tr::tr("\"%1\" in the column \"%2\" is not a score. Write a number such as "
                                                  "0.75, or choose another score column (or none).")
                                               .arg(io::excerpt(row.first(column)), table.columns()[column]));
    }
    return isPercent ? number / 100 : number;
}

LinkType typeNamed(const QString& name) {
    const LinkType bare(bareWord(name));
    return !bareWord(name).isEmpty() && LinkType::builtIn().contains(bare) ? bare : LinkType(valueOf(name));
}

/// The ids in one end of a link. A list of duplicates may give several in a cell: "12, 15".
QStringList endsIn(const io::Row& row, int column, bool mayBeSeveral) {
    static const QRegularExpression separator("[,;]");
    const QStringList cells = mayBeSeveral ? row.first(column).split(separator) : row.all(column);
    QStringList ends = mapped(cells, valueOf);
    ends.removeAll(QString());
    return ends;
}

/// Whether a column of whole numbers was written as 15.0, as pandas writes one with gaps. The other end shows that the
/// ids themselves have no point.
bool hasIdsAsFractions(const io::Table& table, int column, int otherEnd) {
    static const QRegularExpression whole(R"(\A\d*\z)");
    static const QRegularExpression fraction(R"(\A(\d+\.0)?\z)");
    const auto hasId = [&](const io::Row& row) { return !row.first(column).isEmpty(); };
    return std::ranges::any_of(table.rows(), hasId) && std::ranges::all_of(table.rows(), [&](const io::Row& row) {
               return row.first(column).contains(fraction) && row.first(otherEnd).contains(whole);
           });
}

/// What a file says of a link, which may be that it was deleted.
struct Entry {
    LinkRecord link;
    bool deleted = false;
    qint64 line = 0;

    bool saysTheSame(const Entry& other) const {
        return deleted == other.deleted && link.verdict == other.link.verdict;
    }
    /// Of entries that are equally late, a verdict counts before a mere proposal.
    auto weight() const { return std::pair(link.decidedAt.value_or(0), deleted || link.verdict != Verdict::Undecided); }
    QStringList question() const {
        return {std::min(link.from, link.to), std::max(link.from, link.to),
                link.type.mergesClusters() ? QString() : link.type.name()};
    }
};

/// Where entries on one pair and kind of link disagree, the latest counts, and of equally late ones the first.
std::vector<LinkRecord> standingLinks(const std::vector<Entry>& entries, QStringList& notes) {
    QHash<QStringList, const Entry*> latest;
    for (const Entry& entry : entries) {
        const Entry*& best = latest[entry.question()];
        best = best && best->weight() >= entry.weight() ? best : &entry;
    }
    std::vector<LinkRecord> links;
    io::Tally deleted;
    io::Tally overruled;
    for (const Entry& entry : entries) {
        if (entry.deleted) {
            deleted.add(entry.line);
        } else if (!entry.saysTheSame(*latest.value(entry.question()))) {
            overruled.add(entry.line);
        } else {
            links.push_back(entry.link);
        }
    }
    deleted.report(Tr::plural("Skipped %Ln {link|links} marked as deleted", deleted.count()), notes);
    overruled.report(
        Tr::plural("Skipped %Ln {link|links} overruled by another entry for the same pair", overruled.count()), notes);
    return links;
}

bool listsDuplicates(const io::Table& table, const Mapping& mapping) {
    return mapping[Role::To] != io::noColumn && bareWord(table.columns()[mapping[Role::To]]).startsWith(u"duplicate");
}

} // namespace

Parameter linkTypeOptionFor(const io::Table& table, const QVariantMap& settings) {
    Parameter option = linkTypeOption();
    if (listsDuplicates(table, Mapping(table, Holds::Links, settings))) {
        option.byDefault = LinkType::duplicates().name();
    }
    return option;
}

Contents linksOf(const io::Table& table, const QVariantMap& settings, const Progress& progress) {
    checkChoices(table, Holds::Links, settings);
    if (table.rows().empty()) {
        return {};
    }
    const Mapping mapping(table, Holds::Links, settings);
    if (mapping[Role::From] == io::noColumn || mapping[Role::To] == io::noColumn) {
        throw Error({table.file()},
                    Tr::tr("a list of links needs a \"from\" column and a \"to\" column. Choose them from: %1.")
                        .arg(table.columns().join(", ")));
    }
    const bool several = listsDuplicates(table, mapping);
    const int spareInFrom = hasIdsAsFractions(table, mapping[Role::From], mapping[Role::To]) ? 2 : 0;
    const int spareInTo = hasIdsAsFractions(table, mapping[Role::To], mapping[Role::From]) ? 2 : 0;
    const auto times = io::readDates(table, mapping[Role::DecidedAt], settings);
    QHash<QString, LinkType> types{
        {QString(), typeNamed(linkTypeOptionFor(table, settings).valueIn(settings).toString())}};

    Contents contents{.hasVerdicts = mapping[Role::Status] != io::noColumn};
    std::vector<Entry> entries;
    io::Tally incomplete;
    io::Tally loops;
    progress.begin(Tr::tr("Reading links"), qint64(table.rows().size()));
    const bool hasTotals = io::endsWithTotals(table);
    if (hasTotals) {
        contents.notes << io::noteOnTotals(table.rows().back());
    }
    if (spareInFrom + spareInTo > 0) {
        contents.notes << Tr::tr(
            "One column writes its ids like 15.0 and the other like 15, so the \".0\" was removed.");
    }
    for (std::size_t at = 0; at < table.rows().size() - (hasTotals ? 1 : 0); ++at) {
        progress.advance();
        const io::Row& row = table.rows()[at];
        QString from = valueOf(table.shown(row, mapping[Role::From]));
        QStringList targets = endsIn(row, mapping[Role::To], several);
        if (from.isEmpty() || targets.isEmpty()) {
            incomplete.add(row.line);
            continue;
        }
        if (const QString& shown = table.shown(row, mapping[Role::To]); shown != row.first(mapping[Role::To])) {
            targets.front() = shown;
        }
        from.chop(spareInFrom);
        targets.front().chop(spareInTo);
        for (const QString& end : {from, valueOf(row.first(mapping[Role::To]))}) {
            io::refuseSpoiltId(end, table.locationOf(row));
        }
        const auto verdict = verdictIn(table, row, mapping[Role::Status]);
        const QString& typeName = row.first(mapping[Role::Type]);
        if (!types.contains(typeName)) {
            types.insert(typeName, typeNamed(typeName));
        }
        for (const QString& to : targets) {
            if (to == from) {
                loops.add(row.line);
                continue;
            }
            LinkRecord link{.from = from,
                            .to = to,
                            .type = types[typeName],
                            .verdict = verdict.value_or(Verdict::Undecided),
                            .score = scoreIn(table, row, mapping[Role::Score]),
                            .textScore = scoreIn(table, row, mapping[Role::TextScore]),
                            .note = row.first(mapping[Role::Note]),
                            .author = valueOf(row.first(mapping[Role::Author])),
                            .decidedAt = times[at],
                            .needsAnotherLook = bareWord(row.first(mapping[Role::NeedsAnotherLook])) == u"true"};
            entries.push_back({.link = std::move(link), .deleted = !verdict, .line = row.line});
        }
    }
    incomplete.report(Tr::plural("Skipped %Ln {link|links} with an empty \"from\" or \"to\" id", incomplete.count()),
                      contents.notes);
    contents.links = standingLinks(entries, contents.notes);
    loops.report(Tr::plural("Skipped %Ln {link|links} from an item to itself", loops.count()), contents.notes);
    return contents;
}

Contents ownLinksOf(const Records& records, const QVariantMap& settings, const Progress& progress) {
    const Parameter linkType = linkTypeOption();
    return linksOf(records.links, {{linkType.key, linkType.valueIn(settings)}}, progress);
}

} // namespace lw::requirements

#include "tests/core/engines/rf2/definitions.h"

#include <algorithm>

namespace lw::test {
namespace {

constexpr quint64 firstDestination = 2000;
constexpr quint64 firstItem = 1000;

QChar letterOf(const rf2::Member& member) {
    return QChar(char16_t(quint64(member.destination) / 1000 - firstDestination));
}

} // namespace

rf2::Member memberOf(QChar letter) {
    return {.type = letter == u'i' || letter == u'j' ? rf2::known::isA : rf2::withCheckDigit(30000),
            .destination = rf2::withCheckDigit((firstDestination + letter.unicode()) * 100)};
}

rf2::Sctid publishedId(std::size_t number) {
    return rf2::relationshipId(firstItem + number, rf2::Namespace::International);
}

std::vector<rf2::Row> classifiedRows(const QString& definition, rf2::Sctid source) {
    std::vector<rf2::Row> rows;
    for (const QString& group : definition.split(u';', Qt::SkipEmptyParts)) {
        for (const QString& member : group.section(u':', 1).split(u' ', Qt::SkipEmptyParts)) {
            const quint32 year = member.section(u'@', 1).toUInt();
            rows.push_back({.source = source,
                            .member = memberOf(member.front()),
                            .module = member.contains(u'\'') ? otherModule : rf2::known::coreModule,
                            .characteristic = rf2::known::inferred,
                            .modifier = rf2::Sctid{900000000000451002},
                            .date = rf2::Date(year == 0 ? 0 : (2000 + year) * 10000 + 131),
                            .group = group.section(u':', 0, 0).toUInt(),
                            .active = !member.contains(u'-')});
        }
    }
    return rows;
}

std::vector<rf2::Row> publishedRows(const QString& definition, rf2::Sctid source, std::size_t firstNumber) {
    std::vector<rf2::Row> rows = classifiedRows(definition, source);
    for (rf2::Row& row : rows) {
        row.id = publishedId(firstNumber++);
        row.date = row.date == rf2::Date::None ? rf2::Date{20200131} : row.date;
    }
    return rows;
}

std::shared_ptr<const rf2::Release> releaseOf(std::vector<rf2::Row> rows) {
    return std::make_shared<const rf2::Release>(
        rf2::resolveRelease({.rows = std::move(rows), .files = {{.name = "previous"}}}, rf2::Date::None, Progress(1)));
}

rf2::Inputs inputsOf(std::vector<rf2::Row> previous, std::vector<rf2::Row> current, rf2::OutputForm form) {
    const auto release = releaseOf(std::move(previous));
    rf2::RowTable output{.rows = std::move(current), .files = {{.name = "current"}}};
    return {.previous = release,
            .current = std::make_shared<rf2::Classification>(
                rf2::classify(std::move(output), form, {}, *release, Progress(1))),
            .terminology = std::make_shared<rf2::Terminology>()};
}

rf2::Inputs inputsOf(const QString& previous, const QString& current) {
    return inputsOf(publishedRows(previous), classifiedRows(current));
}

QString outcomeOf(const rf2::Diff& diff) {
    std::map<std::pair<rf2::Sctid, rf2::GroupNumber>, QStringList> groups;
    for (const rf2::Link& link : diff.links) {
        if (const rf2::Row row = diff.outcomeOf(link); row.active) {
            const QString id = row.id == rf2::Sctid::None ? "+" : QString::number(quint64(row.id) / 1000 - firstItem);
            groups[{row.source, row.group}]
                << letterOf(row.member) + QString(row.module == otherModule ? "'=" : "=") + id;
        }
    }
    QStringList parts;
    for (auto& [place, members] : groups) {
        members.sort();
        parts << QStringLiteral("%1:%2").arg(place.second).arg(members.join(u' '));
    }
    return parts.join(" ;");
}

QString changesOf(const rf2::Diff& diff) {
    QStringList changes;
    for (const rf2::Link& link : diff.links) {
        if (rf2::isRealChange(link.change)) {
            changes << rf2::wordingOf(link.change).key + u':' + letterOf(diff.rowOf(link).member);
        }
    }
    changes.sort();
    return changes.join(u' ');
}

QByteArray fileOf(const std::vector<rf2::Row>& rows) {
    QString text = "id\teffectiveTime\tactive\tmoduleId\tsourceId\tdestinationId\trelationshipGroup\ttypeId\t"
                   "characteristicTypeId\tmodifierId\r\n";
    for (const rf2::Row& row : rows) {
        const QStringList fields{row.id == rf2::Sctid::None ? "null" : toText(row.id),
                                 toText(row.date),
                                 row.active ? "1" : "0",
                                 toText(row.module),
                                 toText(row.source),
                                 toText(row.member.destination),
                                 QString::number(row.group),
                                 toText(row.member.type),
                                 toText(row.characteristic),
                                 toText(row.modifier)};
        text += fields.join(u'\t') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace lw::test

#include "core/spark/graph_records.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/graphs/links.h"
#include "core/io/output/output_file.h"

namespace lw::spark {
namespace {

using graphs::Index;
using graphs::Kind;
using graphs::Side;

QString sideKey(Side side) {
    return side == Side::Original ? QStringLiteral("original") : QStringLiteral("perturbed");
}

QJsonArray partsOf(const graphs::Profiles& profiles, Index item) {
    constexpr int shortestBase = 36;
    QJsonArray parts;
    for (std::size_t part = 0; part < profiles.partCount(); ++part) {
        const QStringList words =
            mapped(profiles.part(item, part), [&](quint64 token) { return QString::number(token, shortestBase); });
        parts << words.join(u' ');
    }
    return parts;
}

} // namespace

GraphItem GraphItem::of(const JsonLine& line) {
    GraphItem item{.kind = line.name(u"kind") == u"node" ? Kind::Node : Kind::Edge,
                   .side = line.name(u"side") == u"original" ? Side::Original : Side::Perturbed,
                   .name = line.name(u"name")};
    if (line.name(u"kind") != graphs::keyOf(item.kind) || line.name(u"side") != sideKey(item.side)) {
        throw Error(line.location(), Tr::tr("\"kind\" must be node or edge, and \"side\" original or perturbed."));
    }
    return item;
}

QJsonObject GraphItem::toJson() const {
    return {{"kind", graphs::keyOf(kind)}, {"side", sideKey(side)}, {"name", name}};
}

void ProfileRun::add(const JsonLine& record, qint64 position) {
    static const QStringList keys{"kind", "side", "name", "parts", "end_parts"};
    record.allowOnly(keys);
    const QStringList parts = record.texts(u"parts");
    const qint64 endParts = record.has(u"end_parts") ? record.wholeNumber(u"end_parts") : 0;
    if (parts.isEmpty() || endParts < 0 || endParts > parts.size() / 2) {
        throw Error(
            record.location(),
            Tr::tr("\"parts\" must have at least one entry, and at least twice as many as \"end_parts\" says."));
    }
    const graphs::Profiles shape(parts.size(), endParts);
    if (names.isEmpty()) {
        profiles = shape;
    }
    checkParts(shape, record.location());
    for (const QString& part : parts) {
        for (const QByteArray& word : part.toUtf8().split(' ')) {
            if (!word.isEmpty()) {
                profiles.add(graphs::hashOf({word.data(), std::size_t(word.size())}));
            }
        }
        profiles.endPart();
    }
    names << record.name(u"name");
    positions.push_back(position);
}

void ProfileRun::checkParts(const graphs::Profiles& other, const Location& location) const {
    if (other.partCount() != profiles.partCount() || other.endParts() != profiles.endParts()) {
        throw Error(location, Tr::tr("this record's \"parts\" or \"end_parts\" do not match those of the record on "
                                     "line %1. Write the records of both graphs with one command.")
                                  .arg(positions.front() + 1));
    }
}

graphs::BySide<ProfileRun> profileRunsOf(const graphs::Comparison& comparison, Kind kind) {
    graphs::BySide<graphs::Profiles> profiles = graphs::profilesOf(comparison, kind);
    graphs::BySide<ProfileRun> runs;
    qint64 position =
        kind == Kind::Node ? 0 : qint64(comparison.nodeCount(Side::Original)) + comparison.nodeCount(Side::Perturbed);
    for (const Side side : graphs::sides) {
        runs[side].profiles = std::move(profiles[side]);
        for (Index item = 0; item < runs[side].profiles.size(); ++item) {
            runs[side].names << graphs::nameOf(comparison, kind, side, item);
            runs[side].positions.push_back(position++);
        }
    }
    return runs;
}

void writeGraphRecords(const QString& path, const graphs::Comparison& comparison, const Progress& progress) {
    io::writeFile(path, [&](QIODevice& output) {
        for (const Kind kind : graphs::kinds) {
            const graphs::BySide<ProfileRun> runs = profileRunsOf(comparison, kind);
            progress.begin(Tr::tr("Writing"), runs.original.names.size() + runs.perturbed.names.size());
            for (const Side side : graphs::sides) {
                const graphs::Profiles& profiles = runs[side].profiles;
                for (Index item = 0; item < profiles.size(); ++item) {
                    QJsonObject record = GraphItem{kind, side, runs[side].names[item]}.toJson();
                    record["parts"] = partsOf(profiles, item);
                    if (profiles.endParts() > 0) {
                        record["end_parts"] = qint64(profiles.endParts());
                    }
                    writeLine(output, record);
                    progress.advance();
                }
            }
        }
    });
}

} // namespace lw::spark

#include "views/trace/change_scene.h"

#include "core/analyses/trace/change_words.h"
#include "core/analyses/trace/link_words.h"
#include "core/base/tr.h"
#include "core/engines/graphs/layout.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

using FoldLevel = graphs::FoldedGraph::Level;

/// The end of a qualified name tells most.
QString withinLetters(const QString& name, qsizetype most) {
    const QString line = name.simplified();
    return line.size() <= most ? line : line.left(most / 4) + u'…' + line.right(most - most / 4 - 1);
}

QString detailOf(const graphs::FoldedGraph::Unit& unit, FoldLevel level) {
    if (!unit.formerName.isEmpty() && unit.formerName != unit.name) {
        return Tr::tr("was %1").arg(withinLetters(unit.formerName, 22));
    }
    if (level == FoldLevel::Neighbourhoods) {
        return unit.subjects.size() > 1 ? Tr::plural("and %Ln more", std::ssize(unit.subjects) - 1) : QString();
    }
    if (!unit.exists.original || !unit.exists.perturbed) {
        return unit.exists.original ? Tr::tr("gone") : Tr::tr("new");
    }
    return unit.departures > 0 && unit.foldedGroups == 0 ? Tr::plural("%Ln moved out", unit.departures) : QString();
}

ChangeScene::Spot spotOf(const ChangeScene& scene, graphs::Index number, double largest) {
    const graphs::FoldedGraph::Unit& unit = scene.folded.units[number];
    const double line = scene.canvas.lineHeight;
    ChangeScene::Spot spot{.radius = 0.33 * line,
                           .caption = withinLetters(nameOfUnit(scene, number), 26),
                           .detail = detailOf(unit, scene.folded.level),
                           .key = unit.name};
    if (unit.row != graphs::none) {
        const graphs::Link& link = scene.labelling->links().nodes[unit.row];
        spot.change = scene.labelling->changes().of(graphs::Kind::Node, link).first();
        spot.key = QString::number(link.original == graphs::none ? -1 - qint64(link.perturbed) : qint64(link.original));
    } else if (const double weight = double(std::ssize(unit.subjects) + unit.departures); weight > 0) {
        // The disc must hold its number.
        const double digits = double(countText(std::ssize(unit.subjects)).size());
        spot.radius = std::max(line * (0.65 + 0.6 * std::sqrt(weight / largest)),
                               0.62 * digits * scene.canvas.letterWidth + 0.3 * line);
    }
    const double letters = double(std::max(spot.caption.size(), spot.detail.size()));
    spot.box.setSize({std::max(2 * spot.radius, (letters + 1) * scene.canvas.letterWidth),
                      2 * spot.radius + line * (spot.detail.isEmpty() ? 1 : 1.85) + 2});
    return spot;
}

/// Groups are tied to most others, so only their moves and what else keeps them together shape the picture.
std::vector<graphs::Edge> springsOfScene(const graphs::FoldedGraph& folded) {
    std::vector<graphs::Index> parts(folded.units.size());
    std::iota(parts.begin(), parts.end(), 0);
    std::vector<graphs::Edge> springs;
    for (const graphs::FoldedGraph::Tie& tie : folded.ties) {
        const graphs::Index one = parts[tie.from];
        const graphs::Index other = parts[tie.to];
        if (folded.level == FoldLevel::Nodes || tie.change == graphs::Change::Moved || one != other) {
            springs.push_back({tie.from, tie.to});
            std::ranges::replace(parts, one, other);
        }
    }
    return springs;
}

void placeSpots(ChangeScene& scene, const ChangeScene* earlier, const Progress& progress) {
    QHash<QString, QPointF> before;
    if (earlier && earlier->canvas == scene.canvas && earlier->folded.level == scene.folded.level) {
        std::ranges::for_each(earlier->spots, [&](const auto& spot) { before.insert(spot.key, spot.box.center()); });
    }
    const auto known = std::ranges::count_if(scene.spots, [&](const auto& spot) { return before.contains(spot.key); });
    const bool continues = 4 * known >= 3 * std::max<qsizetype>(std::ssize(scene.spots), before.size());
    const std::vector<QPointF> places =
        graphs::layOut(graphs::Index(scene.spots.size()), springsOfScene(scene.folded), progress);
    // A few nodes stay together in the middle.
    const QSizeF room = scene.canvas.size;
    const double spread = std::min(0.88, 0.3 + 0.07 * double(scene.spots.size()));
    std::vector<graphs::WantedBox> wanted;
    for (std::size_t at = 0; at < places.size(); ++at) {
        const ChangeScene::Spot& spot = scene.spots[at];
        // The layout's longer extent is upright, and the canvas lies on its side.
        const QPointF place(room.width() * (0.5 + (places[at].y() - 0.5) * spread),
                            room.height() * (0.5 + (places[at].x() - 0.5) * spread));
        const bool stays = continues && before.contains(spot.key);
        wanted.push_back({stays ? before.value(spot.key) : place, spot.box.size(), stays});
    }
    const std::vector<QRectF> boxes = graphs::placeApart(wanted, room, progress);
    for (std::size_t at = 0; at < boxes.size(); ++at) {
        ChangeScene::Spot& spot = scene.spots[at];
        spot.box = boxes[at];
        spot.centre = {spot.box.center().x(), spot.box.top() + spot.radius + 1};
    }
}

} // namespace

SharedChangeScene changeSceneOf(const analyses::SharedLabelling& labelling, std::vector<graphs::Index> subjects,
                                graphs::FoldSettings settings, const ChangeScene::Canvas& canvas,
                                const ChangeScene* earlier, const Progress& progress) {
    const double squareLines = canvas.size.width() * canvas.size.height() / (canvas.lineHeight * canvas.lineHeight);
    settings.mostNodes = std::size_t(std::clamp(squareLines / 22, 12.0, 150.0));
    settings.mostGroups = std::size_t(std::clamp(squareLines / 48, 6.0, 60.0));
    auto scene = std::make_shared<ChangeScene>();
    scene->labelling = labelling;
    scene->canvas = canvas;
    scene->folded = graphs::foldChanges(labelling->changes(), std::move(subjects), settings, progress);
    qint64 largest = 1;
    for (const graphs::FoldedGraph::Unit& unit : scene->folded.units) {
        largest = std::max(largest, std::ssize(unit.subjects) + unit.departures);
    }
    for (graphs::Index unit = 0; unit < scene->folded.units.size(); ++unit) {
        scene->spots.push_back(spotOf(*scene, unit, double(largest)));
    }
    placeSpots(*scene, earlier, progress);
    return scene;
}

QString nameOfUnit(const ChangeScene& scene, graphs::Index unit) {
    const graphs::FoldedGraph::Unit& named = scene.folded.units[unit];
    if (named.foldedGroups > 0) {
        return Tr::plural("%Ln further {group|groups}", named.foldedGroups);
    }
    return named.name.isEmpty() ? Tr::tr("(none)") : named.name;
}

QString describeUnit(const ChangeScene& scene, graphs::Index unit) {
    const graphs::FoldedGraph::Unit& described = scene.folded.units[unit];
    if (described.row != graphs::none) {
        const graphs::Link& link = scene.labelling->links().nodes[described.row];
        QStringList lines{outcomeOf(*scene.labelling, graphs::Kind::Node, link)};
        for (const graphs::Side side : graphs::sides) {
            lines << captionOf(*scene.labelling, graphs::Kind::Node, side, link.item(side));
        }
        lines.removeAll(QString());
        lines.removeDuplicates();
        return lines.join(u'\n');
    }
    QStringList lines{nameOfUnit(scene, unit), scene.spots[unit].detail};
    for (const graphs::Change change : graphs::allChanges) {
        if (const qint64 count = described.counts.at(std::size_t(change)); count > 0) {
            lines << Tr::tr("%1: %2").arg(changeInPicture(scene, change), countText(count));
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString changeInPicture(const ChangeScene& scene, graphs::Change change) {
    if (scene.labelling->revision() && change == graphs::Change::Renamed) {
        return Tr::tr("Renumbered");
    }
    if (scene.labelling->revision() && change == graphs::Change::Rewired) {
        return Tr::tr("Links changed");
    }
    return scene.labelling->revision() && change == graphs::Change::Edited ? Tr::tr("Reworded or edited")
                                                                           : analyses::changeText(change);
}

} // namespace lw::views

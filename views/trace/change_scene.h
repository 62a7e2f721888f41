#pragma once

#include "core/analyses/trace/labelling.h"
#include "core/engines/graphs/changes/folding.h"

#include <QRectF>

namespace lw::views {

/// Holds the folded graph of changes as it is drawn, in pixels.
struct ChangeScene {
    /// Says how much room there is, and how much a text takes.
    struct Canvas {
        QSizeF size;
        double lineHeight = 0;
        double letterWidth = 0;

        bool operator==(const Canvas&) const = default;
    };

    /// A unit is a disc, with its caption and a line of detail below it.
    struct Spot {
        QPointF centre;
        double radius = 0;
        QString caption;
        QString detail;
        /// It contains the disc and the texts.
        QRectF box;
        /// That of a single node.
        graphs::Change change = graphs::Change::Unchanged;
        /// It is the same for the same node or group in a later scene.
        QString key;
    };

    analyses::SharedLabelling labelling;
    Canvas canvas;
    graphs::FoldedGraph folded;
    /// There is one for each unit.
    std::vector<Spot> spots;
};

using SharedChangeScene = std::shared_ptr<const ChangeScene>;

/// Folds the subjects, which are rows of the nodes' links, until they fit the canvas, and places them. If most of the
/// units were in the earlier scene, which may be null, those stay where they were.
SharedChangeScene changeSceneOf(const analyses::SharedLabelling& labelling, std::vector<graphs::Index> subjects,
                                graphs::FoldSettings settings, const ChangeScene::Canvas& canvas,
                                const ChangeScene* earlier, const Progress& progress);

/// Returns a unit's whole name.
QString nameOfUnit(const ChangeScene& scene, graphs::Index unit);
/// Returns a few lines that say what a unit is and what changed in it.
QString describeUnit(const ChangeScene& scene, graphs::Index unit);
/// Returns the word for a change in the picture, where requirements have their own.
QString changeInPicture(const ChangeScene& scene, graphs::Change change);

} // namespace lw::views

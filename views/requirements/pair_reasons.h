#pragma once

#include "core/analyses/requirements/search/similarity_run.h"
#include "core/base/text_difference.h"
#include "views/requirements/item_text.h"

namespace lw::views {

/// What the pair pane shows of two items, worked out away from the window.
struct PairReasons {
    struct Side {
        QString label;
        requirements::Item item;
        std::vector<ItemText::Highlight> highlights;
        /// How each has changed since the pair was decided; empty if it has not, or that is not known.
        TextDifference nameChange;
        TextDifference textChange;
    };

    Side first;
    Side second;
    /// None if no run has both items as they are now.
    std::optional<requirements::Score> score;
    /// Each of these is a few sentences, or empty. The arithmetic says by how much each factor changes the score.
    QString factors;
    QString arithmetic;
    QString sharedTerms;
    QString contrasts;
};

/// The first end is empty where there is a typed text. The run may be null or stale.
PairReasons reasonsFor(const store::ProjectState& state, const analyses::SimilarityRun* run, const analyses::Ends& ends,
                       const QString& typedText);

/// Says which item has changed, for a suspect decision.
QString changedTextNotice(const store::ItemStore& items, const analyses::LinkDecision& decision);

/// What accepting as this link would merge, or rejecting split. The decision may be null.
QString consequenceOf(const analyses::Review& review, const analyses::Link& link,
                      const analyses::LinkDecision* decision);

} // namespace lw::views

#pragma once

#include "core/engines/rf2/diff.h"
#include "core/engines/rf2/pin.h"

namespace lw::views {

/// One concept's previous and current role groups as the pane shows them: a heading for each group, then its rows.
/// Its ancestors follow in the same way.
struct ConceptSheet {
    enum class Side : quint8 { Previous, Current };

    /// For the published rows that are inactive, but have a triple that is wanted now.
    static constexpr rf2::GroupNumber inactiveBand = std::numeric_limits<rf2::GroupNumber>::max();
    /// For the paths to the root, and for the ancestors that are lost or gained beside those.
    static constexpr rf2::GroupNumber pathBand = inactiveBand - 1;
    static constexpr rf2::GroupNumber ancestorBand = inactiveBand - 2;

    struct Entry {
        Side side = Side::Previous;
        /// The group's number. Groups of one number stand side by side.
        rf2::GroupNumber band = 0;
        bool isHeading = false;
        /// Whether this is the line that shows or hides the long-inactive rows.
        bool isFold = false;
        /// For a row, these are its type, its destination and its module. Any other entry has only the text.
        QString caption;
        QString text;
        QString module;
        /// A word for what happens to it; empty if nothing does.
        QString tag;
        /// Its ids and its reason, in full.
        QString explanation;
        rf2::Change change = rf2::Change::Unchanged;
        /// The entry on the other side that it is matched with.
        std::optional<std::size_t> partner;

        rf2::RowIndex row = rf2::noRow;
        rf2::Member member;
        rf2::Sctid id = rf2::Sctid::None;
        rf2::Sctid ancestor = rf2::Sctid::None;
        rf2::GroupKey groupKey = rf2::GroupKey::Ungrouped;
        /// Whether a pin can name it.
        bool mayBePinned = false;
    };

    rf2::Sctid source = rf2::Sctid::None;
    /// The entries of a band stand together, those of the previous side first.
    std::vector<Entry> entries;

    /// The pin that pairs the two entries, if they can be paired: two groups, or two rows of one triple.
    std::optional<rf2::Pin> pinOn(std::size_t previous, std::size_t current) const;
};

/// Returns the module's term without its semantic tag, which is the same for all modules.
QString moduleCaption(const rf2::Diff& diff, rf2::Sctid module);

/// Rows that were inactive already, and stay so, are folded into one line unless `showsInactive`.
ConceptSheet sheetOf(const rf2::Diff& diff, rf2::Sctid source, std::span<const rf2::Pin> pins, bool showsInactive);

} // namespace lw::views

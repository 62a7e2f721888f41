#pragma once

#include "core/engines/rf2/diff.h"

#include <QStringList>

/// These functions put into words what an extension's base means for the release.
namespace lw::rf2 {

/// Returns the items of the diff's extension. There are none for the International Edition or a comparison.
std::span<const UpgradeItem> upgradeOf(const Diff& diff);
/// Returns whether the base came with its concepts, without which no row is known to name a retired one.
bool knowsConceptsOfBase(const Diff& diff);

/// Returns whether two versions of an id agree on its status and, if it is active, on its group.
bool saysTheSame(const Row& one, const Row& other);

const Wording& wordingOf(UpgradeItem::Kind kind);
/// Says what has happened in the base.
QString describe(const Diff& diff, const UpgradeItem& item);
/// Returns what the base offers in place of the retired concept, each with the kind of its association.
QString replacementsText(const Diff& diff, const UpgradeItem& item);
/// Returns what this release does with the extension's row, or with the version of the base that has overtaken it.
Change changeOf(const Diff& diff, const UpgradeItem& item);

/// Returns a sentence on the extension and its base, and one that sums up an upgrade. Without a base there are none.
QStringList extensionLines(const Diff& diff);

/// Checks that the extension has a module, its namespace and the right base, and that no row was overtaken.
std::vector<Finding> checkExtension(const Diff& diff);

} // namespace lw::rf2

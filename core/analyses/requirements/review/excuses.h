#pragma once

#include "core/analyses/requirements/review/link_decision.h"

/// An excuse says that a requirement needs no link to another set. It is a decision on one item. Its subject also
/// names that other set, and its note is the reason.
namespace lw::analyses {

/// The set is named by its FIELD=VALUE, in any letter case.
Subject excuseSubject(const requirements::ItemKey& item, const QString& otherSet);
bool isExcuse(const Subject& subject);
/// Returns the other set of an excuse, in small letters.
QString otherSetOf(const Subject& excuse);

/// Returns an edit that excuses the items as they are in `seen`, or confirms their excuses. It throws Error if there is
/// no reason.
Edit excuse(std::vector<requirements::ItemKey> items, const QString& otherSet, const QString& reason,
            std::shared_ptr<const ItemStore> seen);
Edit withdrawExcuses(std::vector<requirements::ItemKey> items, const QString& otherSet);

/// Returns what an entry on an excuse decided, such as "Excused from a link to level=low".
QString excuseLabel(const Decision& entry);

} // namespace lw::analyses

#pragma once

#include <QStringList>

namespace lw::requirements {

/// Every IDENTIFIER that Linkwright makes up starts with this, and no other that it writes does.
constexpr QStringView ownIdentifierPrefix = u"linkwright.";

/// The id itself if XML allows it as an ID, or else a spelling of it that idOfIdentifier() undoes.
QString identifierOfId(const QString& id);
QString idOfIdentifier(const QString& identifier);

/// Makes up the identifier of an element from what it names, so that a tool which imports a later export knows it
/// again.
QString ownIdentifier(const QString& kind, const QStringList& names = {});

} // namespace lw::requirements

#pragma once

#include <QString>

namespace lw::requirements {

/// Every IDENTIFIER that Linkwright makes up starts with this, and no other that it writes does.
constexpr QStringView ownIdentifierPrefix = u"linkwright.";

/// The id itself if XML allows it as an ID, or else a spelling of it that idOfIdentifier() undoes.
QString identifierOfId(const QString& id);
QString idOfIdentifier(const QString& identifier);

} // namespace lw::requirements

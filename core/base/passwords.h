#pragma once

#include <QString>

namespace lw {

/// The text with *** in place of each password or token that an address in it holds, as in https://ada:***@host and
/// https://host/?token=***. Doing it again changes nothing.
QString withoutPasswords(const QString& text);

} // namespace lw

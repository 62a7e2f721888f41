#pragma once

#include <QString>

namespace lw {

/// A number as a person types it in the window, with a decimal point or comma. Throws Error if it is none, or if the
/// user's locale could read its sign as parting thousands, as in a German "1.000".
double readTypedNumber(const QString& text);
/// What reads back as the number.
QString asTypedNumber(double number);

} // namespace lw

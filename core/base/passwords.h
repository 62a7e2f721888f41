#pragma once

#include <QString>

namespace lw {

/// The text with *** in place of each password, key or token that an address in it holds, as in https://ada:***@host,
/// https://host/?key=*** and jdbc:oracle:thin:ada/***@host. Doing it again changes nothing. It takes linear time.
QString withoutPasswords(const QString& text);

/// Tells quickly whether the text may hold an address. If it does not, withoutPasswords() leaves it as it is.
bool mayHoldAddress(QStringView text);

} // namespace lw

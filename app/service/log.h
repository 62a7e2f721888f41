#pragma once

#include <QString>

namespace lw::service {

/// Writes a line to standard error, after the time in UTC. Control characters become spaces, so that a client's text
/// cannot forge a line. Scripts read the log, so it is not translated.
void writeLog(QString line);

} // namespace lw::service

#pragma once

#include <QCoreApplication>

namespace lw {

/// The one translation context: every string that a user reads goes through Tr::tr().
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(lw::Tr)
};

} // namespace lw

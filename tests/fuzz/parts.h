#pragma once

#include "tests/core/io/archives.h"

namespace lw::test {

/// An input holds several files if it starts with this. Each then follows a line of the mark and its name.
constexpr QByteArrayView partMark = "==> ";

/// There is at least one. An input that is not in parts is one without a name.
QList<ZipMember> partsOf(const QByteArray& input);

/// A zip of the parts, so that changes to them get past its checksums; an input that is not in parts, as it is.
QByteArray archiveOf(const QByteArray& input);

} // namespace lw::test

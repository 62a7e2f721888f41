#include "core/constraints/language/value.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::constraints {

void Arena::makeRoom(std::size_t bytes) {
    constexpr qint64 capacity = 8 * limits::ruleTextBytes;
    constexpr qint64 overhead = 64;
    m_bytes += qint64(bytes) + overhead;
    if (m_bytes > capacity) {
        throw Error(Tr::tr("The functions make texts and lists of more than the limit of %1 MiB. Use concat and split "
                           "on less.")
                        .arg(capacity / limits::mebibyte));
    }
}

} // namespace lw::constraints

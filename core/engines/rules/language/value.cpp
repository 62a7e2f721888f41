#include "core/engines/rules/language/value.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::rules {

QString textOf(Type type, Value value) {
    constexpr int digits = 15;
    if (type == numberType) {
        return QString::number(value.number(), 'g', digits);
    }
    return type == textType ? toQString(value.text()) : QString(value.truth() ? "true" : "false");
}

void Arena::makeRoom(std::size_t bytes) {
    constexpr qint64 overhead = 64;
    m_bytes += qint64(bytes) + overhead;
    if (m_bytes > limits::madeValueBytes) {
        throw Error(Tr::tr("The texts and lists that the functions create exceed the limit of %1 MiB. Use concat and "
                           "split less often, or on shorter values.")
                        .arg(limits::madeValueBytes / limits::mebibyte));
    }
}

} // namespace lw::rules

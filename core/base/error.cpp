#include "core/base/error.h"

#include "core/base/tr.h"

namespace lw {
namespace {

QString located(const Location& location, const QString& cause) {
    if (location.file.isEmpty()) {
        return cause;
    }
    if (location.line == 0) {
        return QStringLiteral("%1: %2").arg(location.file, cause);
    }
    const QString column = location.column > 0 ? QStringLiteral(":%1").arg(location.column) : QString();
    return QStringLiteral("%1:%2%3: %4").arg(location.file, QString::number(location.line), column, cause);
}

} // namespace

Error::Error(const QString& cause) : Error({}, cause) {}

Error::Error(Location location, const QString& cause)
    : std::runtime_error(located(location, cause).toStdString()), m_location(std::move(location)), m_cause(cause) {}

QString Error::message() const {
    return located(m_location, m_cause);
}

Outcome attempt(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Cancelled&) {
        return {.cancelled = true};
    } catch (const Error& error) {
        return {.error = error};
    } catch (const std::bad_alloc&) {
        return {.error = Error(
                    Tr::tr("There is not enough memory to finish. Close other programs, or use a smaller input."))};
    } catch (const std::exception& fault) {
        return {.error = Error(Tr::tr("Internal error: %1").arg(QString::fromUtf8(fault.what())))};
    }
}

} // namespace lw

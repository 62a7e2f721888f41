#include "app/service/failure.h"

#include "core/base/shortened.h"

#include <QFileInfo>

namespace lw::service {
namespace {

const char* errorName(Code code) {
    switch (code) {
    case Code::BadRequest:
        return "Bad request";
    case Code::Unauthorized:
        return "Unauthorized";
    case Code::Forbidden:
        return "Forbidden";
    case Code::NotFound:
        return "Not found";
    case Code::WrongMethod:
        return "Method not allowed";
    case Code::TooLarge:
        return "Payload too large";
    case Code::TooLongUri:
        return "URI too long";
    case Code::Locked:
        return "Locked";
    case Code::Unavailable:
        return "Service unavailable";
    default:
        return "Internal error";
    }
}

} // namespace

QJsonObject Failure::toJson() const {
    return {{"error", errorName(m_code)}, {"message", cause()}};
}

Ending endingOf(const std::function<void()>& work) {
    Ending ending;
    const Outcome outcome = attempt([&] {
        try {
            work();
        } catch (const Failure& failure) {
            ending = failure;
        }
    });
    if (outcome.cancelled) {
        return cutShort();
    }
    if (!outcome.error) {
        return ending;
    }
    // Where the data folder lies is no business of a client's.
    const QString cause =
        Error({QFileInfo(outcome.error->location().file).fileName()}, outcome.error->cause()).message();
    return Failure(Code::Internal, cause.endsWith(u'.') ? cause : cause + u'.');
}

Failure cutShort() {
    return {Code::Internal, "The work was cut short, as the service stopped."};
}

QString quoted(const QString& text) {
    constexpr qsizetype longest = 100;
    return u'"' + shortened(text, longest) + u'"';
}

} // namespace lw::service

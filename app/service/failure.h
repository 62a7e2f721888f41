#pragma once

#include "core/base/error.h"

#include <QJsonObject>

namespace lw::service {

enum class Code : quint16 {
    Ok = 200,
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    WrongMethod = 405,
    TooLarge = 413,
    TooLongUri = 414,
    Locked = 423,
    Internal = 500,
    Unavailable = 503,
};

/// Why a request or a job failed. Its cause is part of the protocol, and so is never translated.
class Failure : public Error {
public:
    Failure(Code code, const QString& cause) : Error(cause), m_code(code) {}

    Code code() const { return m_code; }
    /// "error" and "message". Answers, pages and callbacks each add the code in their own way.
    QJsonObject toJson() const;

private:
    Code m_code;
};

/// Empty for success.
using Ending = std::optional<Failure>;

/// Runs the work and turns whatever it throws into a value.
Ending endingOf(const std::function<void()>& work);

/// Of work that the service's end interrupted.
Failure cutShort();

/// A client's text, quoted and shortened for a message.
QString quoted(const QString& text);

} // namespace lw::service

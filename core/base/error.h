#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <stdexcept>

namespace lw {

/// Where in the user's files something is. The line counts from 1, and is 0 when the whole file is meant.
struct Location {
    QString file;
    qint64 line = 0;
    /// From 1, or 0 when the whole line is meant.
    int column = 0;
};

/// A failure that the user can act on. Its cause says what is wrong and, where that is not plain, what to do.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& cause);
    Error(Location location, const QString& cause);

    const Location& location() const { return m_location; }
    const QString& cause() const { return m_cause; }
    /// "file:line:column: cause", without the parts that are unknown.
    QString message() const;

private:
    Location m_location;
    QString m_cause;
};

/// Unwinds work that was asked to stop. It is no failure, and is never shown as one.
class Cancelled : public std::exception {};

/// How a piece of work ended.
struct Outcome {
    bool cancelled = false;
    std::optional<Error> error;

    bool succeeded() const { return !cancelled && !error; }
};

/// Runs the work and turns what it throws into a value, for the edge of a thread or a program.
Outcome attempt(const std::function<void()>& work);

} // namespace lw

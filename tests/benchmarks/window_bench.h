#pragma once

#include "tests/views/support/driver.h"
#include "tests/views/support/stall_meter.h"

#include <QJsonObject>

namespace lw::test {

/// A new user's window at the size of a desktop, worked in steps of which each one's longest stall is kept.
class WindowBench {
public:
    WindowBench();

    Driver& user() { return m_user; }
    /// Of a file in the user's home.
    QString path(const QString& name) const { return m_home.path(name); }

    void step(const QString& name, const std::function<void()>& work);
    /// In milliseconds, by the steps' names.
    const QJsonObject& stalls() const { return m_stalls; }

private:
    Home m_home;
    Driver m_user;
    StallMeter m_meter;
    QJsonObject m_stalls;
};

double millisecondsOf(const std::function<void()>& work);
/// Sorts the tab's list by the shown column with this key, up and down, and then restores its own order.
void sortEachWay(Driver& user, const QString& key);

/// The whole of a benchmark's main(): prints as JSON what the function measures on the program's arguments.
int runBench(int argc, char** argv, QJsonObject (*measure)(const QStringList& arguments));

} // namespace lw::test

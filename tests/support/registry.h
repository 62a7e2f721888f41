#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace lw::test {

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept;

/// Runs the test whose file the first argument names, without ".cpp", passing the others to Qt Test; or all of them.
int runTests(QStringList arguments);

} // namespace lw::test

/// Ends a *_test.cpp, before its .moc is included.
#define LW_REGISTER_TEST(Class)                                                                                        \
    const bool registered##Class = lw::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

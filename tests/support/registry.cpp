#include "tests/support/registry.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace lw::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& registeredTests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept {
    return registeredTests().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(make)).second;
}

int runTests(QStringList arguments) {
    // Tests expect English, also of the programs that they start.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    if (arguments.size() > 1) {
        const auto test = registeredTests().find(arguments.takeAt(1));
        if (test == registeredTests().end()) {
            qCritical("The first argument must name a test file of this program.");
            return 1;
        }
        return QTest::qExec(test->second().get(), arguments) == 0 ? 0 : 1;
    }
    int failures = 0;
    for (const auto& [name, make] : registeredTests()) {
        failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace lw::test

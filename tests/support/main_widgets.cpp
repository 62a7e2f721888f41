#include "tests/support/registry.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return lw::test::runTests(QApplication::arguments());
}

#include "core/base/parameter.h"
#include "core/base/typed_number.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class TypedNumberTest : public QObject {
    Q_OBJECT

private slots:
    void eitherSignIsDecimalUnlessItMayPartThousands() {
        QLocale::setDefault(QLocale(QLocale::German));
        QCOMPARE(readTypedNumber("99,5"), 99.5);
        QCOMPARE(readTypedNumber(" 0.125 "), 0.125);
        QCOMPARE(readTypedNumber(asTypedNumber(-51.985)), -51.985);
        QCOMPARE(errorOf([] { readTypedNumber("1.000"); }), "\"1.000\" can be read in two ways. Write 1000 or 1,000.");
        QVERIFY(errorOf([] { readTypedNumber("1.000,5"); }).endsWith("Write it like -1234,5."));

        QLocale::setDefault(QLocale(QLocale::English));
        QCOMPARE(readTypedNumber("51.985"), 51.985);
        QCOMPARE(errorOf([] { readTypedNumber("1,000"); }), "\"1,000\" can be read in two ways. Write 1000 or 1.000.");
    }

    void anOptionIsSpelledOneWayInEveryLocale() {
        const Parameter share{.key = "share", .byDefault = 0.5, .maximum = 1};
        const Parameter top{.key = "top", .byDefault = 10, .maximum = 5000};
        QVERIFY(errorOf([&] { share.checked("0,3"); }).contains("decimal point"));
        QVERIFY(errorOf([&] { top.checked("1.000"); }).contains("without a thousands separator"));
        QCOMPARE(top.checked("1000"), 1000);
    }
};

LW_REGISTER_TEST(TypedNumberTest)

} // namespace lw::test

#include "typed_number_test.moc"

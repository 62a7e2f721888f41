#include "core/base/parameter.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ParameterTest : public QObject {
    Q_OBJECT

    const Parameter m_top{.key = "top", .byDefault = 10, .minimum = 1, .maximum = 99};
    const Parameter m_time{.key = "time", .byDefault = true};
    const Parameter m_method{.key = "method", .byDefault = "a", .choices = {{"a", "A"}, {"b", "B"}}};

private slots:
    void convertsTypedText() {
        QCOMPARE(m_top.checked("12"), QVariant(12));
        QCOMPARE(m_method.checked("B"), QVariant("b"));
    }

    void refusesWhatIsNotAllowed() {
        for (const QString text : {"0", "100", "1.5", "ten", "nan", ""}) {
            QCOMPARE(errorOf([&] { m_top.checked(text); }),
                     "top must be a whole number from 1 to 99, not \"" + text + "\".");
        }
        QCOMPARE(errorOf([&] { m_method.checked("c"); }), "method must be one of a, b, not \"c\".");
    }

    void namesOnlyWhatDiffersFromTheDefaults() {
        const QVariantMap settings{{"top", 10.0}, {"time", false}, {"method", "b"}};
        QCOMPARE(toArguments({m_top, m_time, m_method}, settings), QStringList({"--no-time", "--method", "b"}));
    }
};

LW_REGISTER_TEST(ParameterTest)

} // namespace lw::test

#include "parameter_test.moc"

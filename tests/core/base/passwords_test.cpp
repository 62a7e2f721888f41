#include "core/base/passwords.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class PasswordsTest : public QObject {
    Q_OBJECT

private slots:
    /// Each row has *** where its secret stands.
    void aSecretIsMasked_data() {
        QTest::addColumn<QString>("masked");
        for (const char* name : {"key",
                                 "KEY",
                                 "access_key",
                                 "auth",
                                 "client_secret",
                                 "AWSAccessKeyId",
                                 "X-Amz-Credential",
                                 "X-Amz-Signature",
                                 "X-Amz-Security-Token",
                                 "authorization",
                                 "jwt",
                                 "session_id",
                                 "PHPSESSID",
                                 "sid",
                                 "subscription-key",
                                 "api_key",
                                 "db_pass",
                                 "user[password]",
                                 "user%5Bpassword%5D",
                                 "code"}) {
            QTest::newRow(name) << QStringLiteral("GET https://h/api?%1=***&x=1&%1=*** now").arg(name);
        }
        for (const char* address :
             {"https://h/a;jsessionid=***", "https://h/#access_token=***", "https://h/?a=1&amp;key=***",
              "https://bob:***@h/x", "jdbc:oracle:thin:scott/***@db:1521/x", "JDBC:oracle:oci:scott/***@//db/x",
              "jdbc:oracle:thin:scott/***@(DESCRIPTION=(HOST=db))", "jdbc:sqlserver://h:1433;user=a@b;password=***",
              "jdbc:mysql://h/db?user=a&password=***", "jdbc:db2://h:50000/db:password=***",
              "jdbc:teradata://h/USER=a,PASSWORD=***", "jdbc:h2:mem:test;PASSWORD=***"}) {
            QTest::newRow(address) << address;
        }
    }

    void aSecretIsMasked() {
        QFETCH(const QString, masked);
        const QString text = QString(masked).replace("***", "S3CRET-0123456789-abcdef");
        QVERIFY(mayHoldAddress(text));
        QCOMPARE(withoutPasswords(text), masked);
        QCOMPARE(withoutPasswords(masked), masked);
    }

    void aJdbcPasswordMayHoldSigns() {
        QCOMPARE(withoutPasswords("jdbc:sqlserver://h;password={a b&c} next"), "jdbc:sqlserver://h;password=*** next");
        QCOMPARE(withoutPasswords("jdbc:sqlserver://h:1433;password=p@ss"), "jdbc:sqlserver://h:1433;password=***");
        QCOMPARE(withoutPasswords(R"(jdbc:oracle:thin:a/"p@/s"@db)"), "jdbc:oracle:thin:a/***@db");
    }

    void harmlessTextStays_data() {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"https://h/?keyword=bike", "https://h/?author=ada", "https://h/?monkey=1&sort_key=name&bypass=1",
              "https://h/?code=DE&design=2&tokens=3", "https://h/key=1", "jdbc:oracle:thin:@db:1521/x",
              "jdbc:oracle:thin:@//db/x", "jdbc:sqlserver://h:1433;user=a@b", "press ?key=1 at 10:30"}) {
            QTest::newRow(text) << text;
        }
    }

    void harmlessTextStays() {
        QFETCH(const QString, text);
        QCOMPARE(withoutPasswords(text), text);
    }

    void aLongRepetitionHidesNoSecret() {
        for (const char* part : {"jdbc:", "jdbc:oracle:thin:a", "?a", "={", "={ }", "://", "jdbc:a "}) {
            const QString text = "jdbc:" + QString(part).repeated(20'000) + " https://h/?key=";
            QVERIFY2(withoutPasswords(text + "S3CRET").endsWith("?key=***"), part);
        }
    }
};

LW_REGISTER_TEST(PasswordsTest)

} // namespace lw::test

#include "passwords_test.moc"

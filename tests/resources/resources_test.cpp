#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QIcon>
#include <QImage>
#include <QTest>

namespace lw::test {

class ResourcesTest : public QObject {
    Q_OBJECT

private slots:
    void everyIconDrawsSomething_data() {
        QTest::addColumn<QString>("path");
        for (const QString& name : QDir(sourcePath("resources/icons")).entryList(QDir::Files)) {
            QTest::newRow(qPrintable(name)) << ":/icons/" + name;
        }
    }

    // Fails too where Qt's SVG plugins are not installed.
    void everyIconDrawsSomething() {
        QFETCH(QString, path);
        const QImage drawn = QIcon(path).pixmap(QSize(48, 48), 1.0).toImage();
        QCOMPARE(drawn.size(), QSize(48, 48));
        QImage blank = drawn;
        blank.fill(Qt::transparent);
        QVERIFY(drawn != blank);
        QVERIFY(!QImage(path).isNull());
    }

    void samplesAreBuiltIn() {
        for (const QString name : {"samples/requirements.csv", "samples/known-links.csv"}) {
            QCOMPARE(contentOf(":/" + name), contentOf(sourcePath(name)));
        }
    }
};

LW_REGISTER_TEST(ResourcesTest)

} // namespace lw::test

#include "resources_test.moc"

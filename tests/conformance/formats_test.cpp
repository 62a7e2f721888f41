#include "core/engines/requirements/formats/import.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lw::test {

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void readsRealExports_data() {
        QTest::addColumn<QJsonObject>("expected");
        const QByteArray list = contentOf(sharedPath("requirements/data/formats/expected.json"));
        for (const QJsonValueRef entry : QJsonDocument::fromJson(list).array()) {
            QTest::newRow(qPrintable(entry.toObject().value("file").toString())) << entry.toObject();
        }
    }

    void readsRealExports() {
        QFETCH(const QJsonObject, expected);
        const QString path = sharedPath("requirements/data/formats/" + expected["file"].toString());
        const auto document = requirements::readDocument(path, {}, Progress());
        const requirements::Contents contents = document->contents({}, "s", Progress());

        QCOMPARE(int(contents.items.size()), expected["count"].toInt());
        QCOMPARE(int(contents.links.size()), expected["links"].toInt(int(contents.links.size())));
        const requirements::Item& first = contents.items.front();
        QCOMPARE(first.key.id, expected["first_id"].toString());
        QVERIFY2(
            QStringList({first.name.simplified(), first.text.simplified()}).contains(expected["first_text"].toString()),
            qPrintable(first.name + " / " + first.text));
        for (const Parameter& parameter : document->mappingParameters({})) {
            if (parameter.key == u"id") {
                QCOMPARE(parameter.byDefault.toString(), expected["id_field"].toString("IDENTIFIER"));
            }
        }
    }

    void readsTheLargestCorpusAndItsLinks() {
        const QString folder = sharedPath("requirements/data/titanium/");
        const auto contents =
            requirements::readFiles({folder + "items.csv", folder + "other-links.csv"}, {}, Progress());
        QCOMPARE(contents.items.size(), 22'371U);
        QCOMPARE(contents.links.size(), 4491U);
        QCOMPARE(contents.notes.size(), 2);
        QVERIFY(contents.notes.first().contains("into plain text") && contents.notes.last().contains("struck"));
    }
};

LW_REGISTER_TEST(FormatsTest)

} // namespace lw::test

#include "formats_test.moc"

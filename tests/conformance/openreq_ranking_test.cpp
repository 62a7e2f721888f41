#include "core/engines/requirements/text/pipeline.h"
#include "core/engines/requirements/text/porter.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lw::test {

/// The compatible methods' terms against recordings of OpenReq's own engine. The service's cases check the scores.
class OpenReqRankingTest : public QObject {
    Q_OBJECT

    static QJsonDocument recording(const QString& name) {
        return QJsonDocument::fromJson(contentOf(sharedPath("requirements/openreq-cases/" + name)));
    }

private slots:
    void findsTheRecordedTerms() {
        const QJsonArray cases = recording("extra/terms.json").array();
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue each : cases) {
            QStringList terms;
            for (const auto& term : requirements::makePipeline("openreq")->terms(each["name"].toString(),
                                                                                 each["text"].toString(), Progress())) {
                terms << term.text;
            }
            QCOMPARE(terms, each["terms"].toVariant().toStringList());
        }
    }

    void findsTheRecordedStems() {
        const QString table = QString::fromUtf8(contentOf(sharedPath("requirements/openreq-cases/extra/stems.csv")));
        const QStringList rows = table.split(u'\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QString& row : rows) {
            QCOMPARE(requirements::porterStem(row.section(u',', 0, 0)), row.section(u',', 1).trimmed());
        }
    }
};

LW_REGISTER_TEST(OpenReqRankingTest)

} // namespace lw::test

#include "openreq_ranking_test.moc"

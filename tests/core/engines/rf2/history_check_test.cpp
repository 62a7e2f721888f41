#include "core/engines/rf2/history_check.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::rf2 {

class Rf2HistoryCheckTest : public QObject {
    Q_OBJECT

    /// Reads "Full a@1 a-@2", in which the versions of one letter have one id. An x before the type is a pre-release.
    static Release releaseIn(const QString& text) {
        std::vector<Row> rows = test::publishedRows("0:" + text.section(u' ', 1));
        for (Row& row : rows) {
            row.id = test::publishedId(quint64(row.member.destination) / 1000);
        }
        RowFile file{.name = text.startsWith(u'x') ? "xsct2_Relationship" : "sct2_Relationship"};
        for (const auto& [name, type] : {std::pair(u"Full", ReleaseType::Full),
                                         {u"Snapshot", ReleaseType::Snapshot},
                                         {u"Delta", ReleaseType::Delta}}) {
            file.type = text.contains(QStringView(name)) ? type : file.type;
        }
        return resolveRelease({.rows = rows, .files = {file}}, Date::None, Progress(1));
    }

private slots:
    void findsWhatWasRewritten_data() {
        QTest::addColumn<QString>("earlier");
        QTest::addColumn<QString>("later");
        QTest::addColumn<QString>("checks");
        const auto row = [](const char* name, const char* earlier, const char* later, const char* checks) {
            QTest::newRow(name) << earlier << later << checks;
        };
        row("history goes on", "Full a@1 a-@2 b@1", "Full a@1 a-@2 a@3 b@1 c@3", "");
        row("a Snapshot drops old versions", "Full a@1 a-@2", "Snapshot a@3", "");
        row("a Full shows more than a Snapshot", "Snapshot a-@2", "Full a@1 a-@2", "");
        row("a Delta has only a part", "Full a@1 b@1", "Delta a-@2", "");
        row("only a Delta came before", "Delta a-@2", "Full a@1 a-@2 b@1", "");
        row("an id is gone", "Snapshot a@1 b@1", "Snapshot b@1", "deleted-history");
        row("an inactive id is gone", "Snapshot a@1 b-@1", "Snapshot a@1", "deleted-history");
        row("old versions are gone", "Full a@1 a-@2 a@3", "Full a@3", "deleted-history");
        row("the latest version is gone", "Snapshot a-@2 b@3", "Snapshot a@1 b@3", "deleted-history");
        row("a module is gone", "Full a@1 b'@1", "Full a@1", "deleted-history");
        row("altered", "Snapshot a@1", "Snapshot a-@1", "altered-history");
        row("an old version is altered", "Full a@1 a-@2", "Full a'@1 a-@2", "altered-history");
        row("a new id is backdated", "Snapshot a@2", "Snapshot a@2 b@1", "backdated-row");
        row("a new version has the last date", "Snapshot a@1 b@2", "Snapshot a-@2 b@2", "backdated-row");
        row("a version is slipped in", "Full a@1 a'@3 b@3", "Full a@1 a-@2 a'@3 b@3", "backdated-row");
        row("the base catches up with its extension", "Full a@1 b'@3", "Full a@1 c@2 b'@3", "");
        row("a pre-release is corrected", "xFull a@1 b@2 c@2", "Full a@1 b-@2 d@2", "");
        row("a pre-release has history too", "xFull a@1 b@2", "Full b@2", "deleted-history");
    }

    void findsWhatWasRewritten() {
        QFETCH(const QString, earlier);
        QFETCH(const QString, later);
        const Release first = releaseIn(earlier);
        const Release second = releaseIn(later);
        QStringList checks;
        for (const Finding& finding : checkHistory(first, second, Progress(1))) {
            QVERIFY(finding.isError && describeRewrite(first, second, finding).contains(toText(finding.about)));
            checks << nameOf(finding.check).key;
        }
        QTEST(checks.join(u' '), "checks");
    }
};

LW_REGISTER_TEST(Rf2HistoryCheckTest)

} // namespace lw::rf2

#include "history_check_test.moc"

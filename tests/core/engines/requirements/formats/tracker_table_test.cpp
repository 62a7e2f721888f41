#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class TrackerTableTest : public QObject {
    Q_OBJECT

    static requirements::Contents read(const QByteArray& csv) { return imported("t.csv", csv); }

private slots:
    void readsJiraInAKnownLanguage() {
        const auto contents = read("Podsumowanie,Klucz zgłoszenia,Id. zgłoszenia,Utworzono,Opis,"
                                   "Zewnętrzne łącze do zgłoszenia (Blocks),Pole niestandardowe (Epic Link)\n"
                                   "Lampa,PI-1,10001,2021-02-12 22:19,Świeci.,PI-2,PI-9\nZegar,PI-2,10002,,,,\n");
        QVERIFY(itemLines(contents).front().startsWith("PI-1|Lampa|Świeci.|2021-02-12T22:19:00Z|"));
        QCOMPARE(linkLines(contents), QStringList{"PI-1 Blocks PI-2"});
        QCOMPARE(contents.notes, QStringList());
    }

    void readsJiraInAnUnknownLanguageByItsValues() {
        const auto contents = read("Aa,Bb,Cc,Dd,Ee,Ff,Gg (Blocks),Hh (Blocks),Gg (Duplicate),Ii (Epic)\n"
                                   "Bug,K-1,10001,The lamp stays on,22/Sep/25 9:26 PM,20/Sep/25 9:26 PM,,K-2,K-3,K-7\n"
                                   "Bug,K-2,10002,The clock drifts,23/Sep/25 9:26 PM,21/Sep/25 9:26 PM,K-1,,,\n");
        QVERIFY(itemLines(contents).front().startsWith("K-1|The lamp stays on||2025-09-20T21:26:00Z|"));
        QCOMPARE(linkLines(contents), QStringList({"K-1 Blocks K-2", "K-3 duplicates K-1"}));
        QVERIFY(hasNote(contents, "names were taken from the column \"Dd\""));
        QVERIFY(hasNote(contents, "dates were taken from the column \"Ff\""));
    }

    void takesNoOtherDateOrColumnForJiras() {
        QVERIFY(!read("Resumen,Clave,Num,Actualizada\nLuz,K-1,10001,22/Sep/25 9:26 PM\n").items[0].createdAt);
        QVERIFY(read("id,text,Cost (internal),Cost (external)\nR-1,Go,12000,15000\n").links.empty());
        QCOMPARE(read("Parent,Cost,id,text\nP-1,12000,7,Go\n").items[0].key.id, "7");
    }

    void readsNamesThatTrackersDecorate() {
        QCOMPARE(itemLines(read("Issue number,Bug title,Ticket Description,Created At (UTC),Project description\n"
                                "7,Go,Now,2025-03-01 08:00:00,Ovens\n")),
                 QStringList{"7|Go|Now|2025-03-01T08:00:00Z||Project description=Ovens"});
    }

    void namesEachWorkItemOfATree() {
        QCOMPARE(itemLines(read("ID,Title 1,Title 2,Title 3,Description,Repro Steps\n1,Cook,,,Safely,\n2,,Lock,,,\n"
                                "3,,,Stuck,,Pull\n")),
                 QStringList({"1|Cook|Safely", "2|Lock", "3|Stuck|Pull"}));
    }

    void guessesNoTextBesideTitles() {
        const QByteArray prose = "Ada Example who is away until the end of June this year";
        const auto contents = read("id,summary,cc\n1,Lamp stays on," + prose + "\n");
        QCOMPARE(contents.items[0].text, QString());
        QVERIFY(hasNote(contents, "If the column \"cc\" holds their texts"));
        QCOMPARE(read("Name,Wording\nREQ-1," + prose + "\n").items[0].text, QString(prose));
    }

    void guessesNoTextFromPeopleAccountsOrStates() {
        const auto contents = read("Mark,Account,Copy,State,Wording\n"
                                   "A-1,7000:abcdefab-face-4bad-beef-deadbeefcafe,ada@example.org bo@example.org,"
                                   "Open and ready for the team,The lamp stays on\n"
                                   "A-2,7001:abcdefab-face-4bad-beef-deadbeefcafe,cy@example.org bo@example.org,"
                                   "Open and ready for the team,The clock drifts\n");
        QCOMPARE(contents.items[0].text, "The lamp stays on");
    }
};

LW_REGISTER_TEST(TrackerTableTest)

} // namespace lw::test

#include "tracker_table_test.moc"

#include "core/engines/rf2/key_sort.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::rf2 {

class SctidTest : public QObject {
    Q_OBJECT

private slots:
    void knowsVerhoeffsCheckDigit() {
        for (const quint64 valid : {116680003ULL, 3586925025ULL, 731000124108ULL, 900000000000207008ULL}) {
            QCOMPARE(withCheckDigit(valid / 10), Sctid(valid));
            for (quint64 digit = 0; digit < 10; ++digit) {
                QCOMPARE(hasValidCheckDigit(Sctid(valid / 10 * 10 + digit)), digit == valid % 10);
            }
        }
    }

    void buildsIdsThatFitTheirNamespace() {
        const Namespace space{1000999};
        QCOMPARE(toText(relationshipId(90000001, Namespace::International)), "90000001027");
        QCOMPARE(toText(relationshipId(90000001, space)), "900000011000999126");
        QCOMPARE(relationshipId(100000000, space), Sctid::None);
        QCOMPARE(faultAsNewId(relationshipId(1, space), space), "");
        QCOMPARE(faultAsNewId(relationshipId(1, Namespace{1000124}), space), "it is not in namespace 1000999");
        QCOMPARE(faultAsNewId(known::isA, Namespace::International), "its partition is 00, not 02");
    }

    void ordersIdsAsText() {
        const std::vector<quint64> ids{100000, 1000000, 100000000000000000, 1000001,
                                       100001, 999999,  999999999999999999};
        QVERIFY(std::ranges::is_sorted(ids, {}, [](quint64 id) { return QString::number(id); }));
        for (std::size_t at = 1; at < ids.size(); ++at) {
            QVERIFY(textOrder(Sctid(ids[at - 1])) < textOrder(Sctid(ids[at])));
        }
    }

    void sortsByKeyAsAStableSortDoes() {
        QRandomGenerator random(1);
        for (const quint64 mask : {0x7ULL, 0xf0f00000ff00ULL, ~0ULL}) {
            std::vector<KeyedRow> rows(3000);
            std::ranges::generate(rows, [&] { return KeyedRow{random.generate64() & mask, random.generate()}; });
            std::vector<KeyedRow> expected = rows;
            std::ranges::stable_sort(expected, {}, &KeyedRow::key);
            sortByKey(rows, Progress());
            QVERIFY(rows == expected);
        }
    }
};

LW_REGISTER_TEST(SctidTest)

} // namespace lw::rf2

#include "sctid_test.moc"

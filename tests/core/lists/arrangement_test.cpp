#include "core/base/mapped.h"
#include "core/lists/arrangement.h"
#include "tests/core/lists/value_rows.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {
namespace {

/// Returns each group as its values and its rows, such as "a+b: 0 2".
QStringList groupsOf(const lists::Rows& rows, const lists::Arrangement& how, const Progress& progress = Progress()) {
    const lists::Arranged arranged = arrange(rows, how, progress);
    return mapped(arranged.groups, [&](const lists::Group& group) {
        QStringList values = valuesOf(rows, arranged, group);
        values.sort();
        return values.join(u'+') + ": " +
               mapped(arranged.rowsOf(group), [](quint32 row) { return QString::number(row); }).join(u' ');
    });
}

} // namespace

class ArrangementTest : public QObject {
    Q_OBJECT

private slots:
    void sortsNumbersByValueAndIdsByTheirNumbers() {
        const ValueRows rows({{"v", "V"}}, {{"R-10"},
                                            {"1.5"},
                                            {""},
                                            {"R-9"},
                                            {"-2"},
                                            {"1.25"},
                                            {"R-9"},
                                            {"900000000000207009"},
                                            {"900000000000207008"}});
        QCOMPARE(arrange(rows, {.sortKey = "v"}, Progress()).order, lists::RowOrder({2, 4, 5, 1, 8, 7, 3, 6, 0}));
        QCOMPARE(arrange(rows, {.sortKey = "v", .sortOrder = Qt::DescendingOrder}, Progress()).order,
                 lists::RowOrder({0, 3, 6, 7, 8, 1, 5, 4, 2}));
    }

    void groupsAreLargestFirstAndSortedWithin() {
        const ValueRows rows(
            {{"g", "G"}, {"n", "N"}},
            {{"x", 1}, {QStringList{"a", "b"}, 9}, {"", 3}, {QStringList{"b", "a", "b"}, 2}, {"x", 0}});
        QCOMPARE(groupsOf(rows, {.filter = "n>0", .sortKey = "n", .groupKey = "g"}),
                 QStringList({"a+b: 3 1", "x: 0", ": 2"}));
    }

    void scoresAndTimesAreGroupedInStretches() {
        using enum lists::Column::Kind;
        const auto at = [](const char* day) { return QDateTime::fromString(QString(day) + "T12:00:00Z", Qt::ISODate); };
        const ValueRows rows(
            {{"s", "S", Score}, {"t", "T", Time}},
            {{0.3, at("1969-12-31")}, {1.0, at("1970-05-01")}, {0.39, at("1970-05-31")}, {0.9, at("1969-12-01")}});
        QCOMPARE(groupsOf(rows, {.groupKey = "s"}), QStringList({"0.3 to 0.4: 0 2", "0.9 to 1.0: 1 3"}));
        QCOMPARE(groupsOf(rows, {.groupKey = "t"}), QStringList({"1969-12: 0 3", "1970-05: 1 2"}));
    }

    void groupsAgreeWithAPlainMapAtAnyThreadCount() {
        QRandomGenerator random(14);
        for (int threads = 1; threads <= 3; ++threads) {
            QList<QVariantList> cells;
            QMap<QString, QList<int>> byValues;
            for (int row = 0; row < 9000; ++row) {
                QStringList values{QString::number(random.bounded(40)), QString::number(random.bounded(40))};
                cells.append({values});
                values.removeDuplicates();
                values.sort();
                byValues[values.join(u'+')] << row;
            }
            QStringList keys = byValues.keys();
            std::ranges::sort(
                keys, {}, [&](const QString& key) { return std::pair(-byValues[key].size(), byValues[key].first()); });
            const QStringList expected = mapped(keys, [&](const QString& key) {
                return key + ": " + mapped(byValues[key], [](int row) { return QString::number(row); }).join(u' ');
            });
            QCOMPARE(groupsOf(ValueRows({{"g", "G"}}, cells, ValueRows::Texts(threads - 1)), {.groupKey = "g"},
                              Progress(threads)),
                     expected);
        }
    }
};

LW_REGISTER_TEST(ArrangementTest)

} // namespace lw::test

#include "arrangement_test.moc"

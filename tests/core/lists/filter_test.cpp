#include "core/lists/filter.h"
#include "tests/core/lists/value_rows.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>
#include <QTimeZone>

namespace lw::test {

using lists::RowOrder;

/// A random filter, and a plain test of a row's two texts and its number that it must agree with.
struct RandomFilter {
    QString text;
    std::function<bool(const QVariantList&)> passes;
};

namespace {

ValueRows tickets(ValueRows::Texts texts = ValueRows::Texts::Viewed) {
    using enum lists::Column::Kind;
    const auto at = [](const char* time) { return QDateTime::fromString(QString(time) + u'Z', Qt::ISODate); };
    return {{{"id", "Id"},
             {"title", "Summary line", Long},
             {"speed", "Speed"},
             {"created", "Created", Time},
             {"score", "Score", Score},
             {.key = "status", .title = "Status", .choices = {{"closed", "Erledigt"}}},
             {"due", "Due"}},
            {{"R-9", "The dock is full", "0", at("2019-12-31T23:59:59"), 0.497, "Open", "01/02/2024"},
             {"R-10", "Full dock: see http://x.example/a=b", "80", at("2020-01-01T00:00:00"), 0.5,
              QStringList{"Open", "Erledigt"}, "13/02/2024"},
             {"900000000000207008", "Say \"ÄRGER\" in std::string", "100.50", at("2020-12-31T11:30:20"), 0.9,
              "Reopened", "02/03/2024"},
             {"900000000000207009", "OR - (maybe)", "-5", at("2021-01-01T00:00:00"), QVariant(), "", ""}},
            texts};
}

const QStringList& filterWords() {
    static const QStringList words{"dock", "Bike", "ÄRGER", "lock", "o"};
    return words;
}

RandomFilter randomFilter(QRandomGenerator& random, int depth) {
    const QString word = filterWords()[random.bounded(int(filterWords().size()))];
    const int number = random.bounded(-3, 4);
    const auto has = [word](const QVariant& cell) {
        return cell.toStringList().join(u'\n').toLower().contains(word.toLower());
    };
    switch (random.bounded(depth == 0 ? 4 : 7)) {
    case 0:
        return {word.toUpper(), [has](const QVariantList& row) { return has(row[0]) || has(row[1]); }};
    case 1:
        return {"b:" + word, [has](const QVariantList& row) { return has(row[1]); }};
    case 2:
        return {"b!=" + word, [word](const QVariantList& row) { return !row[1].toStringList().contains(word); }};
    case 3:
        return {QStringLiteral("n >= %1").arg(number),
                [number](const QVariantList& row) { return row[2].toString().toDouble() >= number; }};
    default:
        const RandomFilter first = randomFilter(random, depth - 1);
        const RandomFilter second = randomFilter(random, depth - 1);
        if (random.bounded(2) == 0) {
            return {QStringLiteral("(%1 OR %2)").arg(first.text, second.text),
                    [=](const QVariantList& row) { return first.passes(row) || second.passes(row); }};
        }
        return {QStringLiteral("(%1 -%2)").arg(first.text, second.text),
                [=](const QVariantList& row) { return first.passes(row) && !second.passes(row); }};
    }
}

} // namespace

class FilterTest : public QObject {
    Q_OBJECT

private slots:
    void selects_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<RowOrder>("rows");
        for (const auto& [filter, rows] :
             QList<std::pair<const char*, RowOrder>>{{"", {0, 1, 2, 3}},
                                                     {"DOCK full", {0, 1}},
                                                     {"\"full dock\"", {1}},
                                                     {"“full dock”", {1}},
                                                     {"\"dock is", {0}},
                                                     {"ärger", {2}},
                                                     {R"("""ärger""")", {2}},
                                                     {"-dock", {2, 3}},
                                                     {"NOT dock", {2, 3}},
                                                     {"dock -\"is full\"", {1}},
                                                     {"id:9", {0}},
                                                     {"id:R-1", {1}},
                                                     {"\"summary line\":say", {2}},
                                                     {"Summary-Line: say", {2}},
                                                     {"speed:0", {0}},
                                                     {"speed=100.5", {2}},
                                                     {"speed=100,5", {2}},
                                                     {"speed>80", {2}},
                                                     {"speed:>=80", {1, 2}},
                                                     {"speed <= 0", {0, 3}},
                                                     {"speed<-1", {3}},
                                                     {"speed!=0", {1, 2, 3}},
                                                     {"id=900000000000207008", {2}},
                                                     {"created:>2020", {3}},
                                                     {"created<2020", {0}},
                                                     {"created:2020", {1, 2}},
                                                     {"created<=2020-01", {0, 1}},
                                                     {"created=2020-12-31", {2}},
                                                     {"created>=31.12.2020", {2, 3}},
                                                     {"created=2020-12-31T11:30", {2}},
                                                     {"created>\"2020-12-31 11:30:20\"", {3}},
                                                     {"created>11:29 created<12:00", {2}},
                                                     {"2020-12-31", {2}},
                                                     {"due<2024-02-10", {0}},
                                                     {"due:2024-03", {2}},
                                                     {"score=0.5", {0, 1}},
                                                     {"score>=0.5", {1, 2}},
                                                     {"status:open", {0, 1, 2}},
                                                     {"status=open", {0, 1}},
                                                     {"status!=open", {2, 3}},
                                                     {"status=closed", {1}},
                                                     {"status=\"\"", {3}},
                                                     {"-status=\"\"", {0, 1, 2}},
                                                     {"say OR speed=0", {0, 2}},
                                                     {"dock speed=80 OR say", {1, 2}},
                                                     {"dock AND (speed=80 OR say)", {1}},
                                                     {"-(dock OR say)", {3}},
                                                     {"speed=0 or speed=80", {0, 1}},
                                                     {"speed=0 or say", {0, 2}},
                                                     {"dock and not speed=0", {1}},
                                                     {"dock MINUS speed=0", {1}},
                                                     {"or maybe", {3}},
                                                     {"dock or say", {}},
                                                     {"http://x.example/a=b", {1}},
                                                     {"std::string", {2}},
                                                     {"\"OR\" \"(maybe)\"", {3}},
                                                     {"maybe) -", {3}}}) {
            QTest::newRow(filter) << QString(filter) << rows;
        }
    }

    void selects() {
        QFETCH(QString, filter);
        QFETCH(RowOrder, rows);
        for (const auto texts : {ValueRows::Texts::Viewed, ValueRows::Texts::Utf8, ValueRows::Texts::Lasting}) {
            QCOMPARE(selectRows(tickets(texts), filter, Progress()).rows, rows);
        }
    }

    void saysWhyItCannotFilter_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a misspelt field")
            << "nothing sped>100" << "no field \"sped\". Its fields are: id, title, speed";
        QTest::newRow("no value") << "speed>" << "Write a value after speed>";
        QTest::newRow("no order") << "speed>fast" << "needs a number, or a date";
        QTest::newRow("nothing to compare") << "status>3" << "No value of the field status";
        QTest::newRow("a day in two orders") << "created>01/02/2020" << "needs a number, or a date";
        QTest::newRow("thousands or decimals") << "speed>1,000" << "two ways";
        QTest::newRow("a lone OR") << "dock OR" << "OR needs a condition";
        QTest::newRow("an open bracket") << "(dock" << "not closed";
        QTest::newRow("deep brackets") << QString(10'000, u'(') << "levels of brackets";
        QTest::newRow("too long") << QString(40'000, u'a') << "longer than";
    }

    void saysWhyItCannotFilter() {
        QFETCH(QString, filter);
        QFETCH(QString, cause);
        const QString error = errorOf([&] { selectRows(tickets(), filter, Progress()); });
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void datesThatLeaveTheirOrderOpenAreNotGuessed() {
        const ValueRows rows({{"due", "Due"}}, {{"01/02/2024"}, {"03/02/2024"}});
        QVERIFY(errorOf([&] { selectRows(rows, "due<2024-02-02", Progress()); }).contains("day or the month"));
    }

    void valuesThatCannotBeComparedAreCounted() {
        const lists::Selection selection =
            selectRows(ValueRows({{"n", "N"}}, {{"7"}, {"n/a"}, {""}, {"1"}}), "n>3", Progress());
        QCOMPARE(selection.rows, RowOrder{0});
        QCOMPARE(selection.notes, QStringList{"1 value of the field n cannot be compared with 3."});
    }

    void aQuotedNumberIsAText() {
        const ValueRows rows({{"version", "Version"}}, {{"1.1"}, {"1.10"}});
        QCOMPARE(selectRows(rows, "version=\"1.10\"", Progress()).rows, RowOrder{1});
    }

    void aNameThatTheListAndTheDataShareMustBeQualified() {
        QList<lists::Column> columns{{"line", "Line"}};
        lists::appendFields(columns, {{"Line", "Line"}}, "record");
        const ValueRows rows(columns, {{2, "7"}, {7, "9"}});
        QVERIFY(errorOf([&] {
                    selectRows(rows, "line=7", Progress());
                }).contains("list.line for the list's, or record.Line"));
        QCOMPARE(selectRows(rows, "record.line=7", Progress()).rows, RowOrder{0});
        QCOMPARE(selectRows(rows, "list.line=7", Progress()).rows, RowOrder{1});
    }

    void aQuotedValueFindsItself() {
        for (const QString value : {"plain", "two words", "-minus", "OR", "a\"b", "(x)", "k:v", "“x”", ">5"}) {
            const ValueRows rows({{"a b", "T"}}, {{"other"}, {value}});
            QCOMPARE(
                selectRows(rows, lists::quotedForFilter("a b") + u'=' + lists::quotedForFilter(value), Progress()).rows,
                RowOrder{1});
        }
    }

    void agreesWithAPlainLoopAtAnyThreadCount() {
        QRandomGenerator random(14);
        const auto word = [&] { return filterWords()[random.bounded(int(filterWords().size()))]; };
        QList<QVariantList> cells;
        for (int row = 0; row < 5000; ++row) {
            cells.append({QString(random.bounded(80), u'-') + word(),
                          QStringList{word(), word()}.first(random.bounded(3)),
                          QString::number(random.bounded(-8, 8) / 2.0)});
        }
        for (int round = 0; round < 30; ++round) {
            const RandomFilter filter = randomFilter(random, 3);
            const ValueRows rows({{"a", "A"}, {"b", "B"}, {"n", "N"}}, cells, ValueRows::Texts(round % 3));
            RowOrder expected = allRows(rows);
            std::erase_if(expected, [&](quint32 row) { return !filter.passes(cells[row]); });
            QVERIFY2(selectRows(rows, filter.text, Progress(1 + round % 4)).rows == expected, qPrintable(filter.text));
        }
    }
};

LW_REGISTER_TEST(FilterTest)

} // namespace lw::test

#include "filter_test.moc"

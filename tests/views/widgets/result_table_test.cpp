#include "tests/support/registry.h"
#include "views/widgets/result_table.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QTest>

namespace lw::test {
namespace {

/// "R-n" and "<i>even</i>" or "odd: yes" for each number.
class NumberRows : public views::Rows {
public:
    NumberRows(int first, int count) : m_first(first), m_count(count) {}

    QList<views::Column> columns() const override { return {{"Id"}, {"Kind", views::Column::Kind::Long}}; }
    qsizetype count() const override { return m_count; }
    quint64 identity(qsizetype row) const override { return m_first + row; }
    QVariant cell(qsizetype row, int column) const override {
        if (column == 0) {
            return QStringLiteral("R-%1").arg(identity(row));
        }
        return identity(row) % 2 == 0 ? "<i>even</i>" : "odd: yes";
    }

private:
    int m_first;
    int m_count;
};

/// One row whose cells are these texts, each in a long column.
class LongRow : public views::Rows {
public:
    explicit LongRow(QStringList texts) : m_texts(std::move(texts)) {}

    QList<views::Column> columns() const override {
        return QList<views::Column>(m_texts.size(), views::Column{"T", views::Column::Kind::Long});
    }
    qsizetype count() const override { return 1; }
    quint64 identity(qsizetype /*row*/) const override { return 0; }
    QVariant cell(qsizetype /*row*/, int column) const override { return m_texts[column]; }

private:
    QStringList m_texts;
};

} // namespace

class ResultTableTest : public QObject {
    Q_OBJECT

private slots:
    void filters_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<views::RowOrder>("rows");
        QTest::newRow("all words") << "r-1 EVEN" << views::RowOrder{2, 4};
        QTest::newRow("field") << "id:9" << views::RowOrder{1};
        QTest::newRow("word in another field") << "id:even" << views::RowOrder{};
        QTest::newRow("phrase") << "\"odd: yes\"" << views::RowOrder{1, 3};
        QTest::newRow("colon after no field") << "odd:" << views::RowOrder{1, 3};
    }

    void filters() {
        QFETCH(QString, filter);
        QFETCH(views::RowOrder, rows);
        QCOMPARE(views::arrange(NumberRows(8, 5), {.filter = filter}, Progress()), rows);
    }

    void idsSortByTheirNumbers() {
        QCOMPARE(views::arrange(NumberRows(8, 4), {.sortColumn = 0, .sortOrder = Qt::DescendingOrder}, Progress()),
                 views::RowOrder({3, 2, 1, 0}));
    }

    void aLongColumnLeavesTheRoomThatItDoesNotNeed() {
        views::Jobs jobs;
        views::ResultTable table(jobs, "Texts");
        const auto* view = table.findChild<QTableView*>();
        table.resize(800, 200);
        table.show();
        const QString endless(300, u'm');
        table.setRows(std::make_shared<LongRow>(QStringList{endless, "1 new", endless}));
        QCOMPARE(view->columnWidth(1), view->fontMetrics().horizontalAdvance("1 new") + views::spacing::large);
        QVERIFY(std::abs(view->columnWidth(0) - view->columnWidth(2)) <= 1);
        QCOMPARE(view->columnWidth(0) + view->columnWidth(1) + view->columnWidth(2), view->viewport()->width());
    }

    void theCurrentResultStaysUnderTheCursor() {
        views::Jobs jobs;
        views::ResultTable table(jobs, "Numbers");
        auto* view = table.findChild<QTableView*>();
        const QAbstractItemModelTester tester(view->model());
        table.show();
        table.setRows(std::make_shared<NumberRows>(100, 300));
        QVERIFY(table.select(200));
        view->verticalScrollBar()->setValue(98);
        const QRect place = view->visualRect(view->currentIndex());

        table.setRows(std::make_shared<NumberRows>(50, 300));
        QCOMPARE(table.currentRow(), 150);
        QCOMPARE(view->visualRect(view->currentIndex()), place);
        table.findChild<QLineEdit*>()->setText("even");
        QTRY_COMPARE(table.shownRows().size(), 150);
        QCOMPARE(table.currentRow(), 150);
        table.refreshRows(std::make_shared<NumberRows>(50, 300));
        QCOMPARE(view->visualRect(view->currentIndex()), place);
        QVERIFY(view->model()->index(0, 1).data(Qt::ToolTipRole).toString().contains("&lt;i&gt;even"));
    }
};

LW_REGISTER_TEST(ResultTableTest)

} // namespace lw::test

#include "result_table_test.moc"

#include "tests/support/registry.h"
#include "views/widgets/table/result_table.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>

namespace lw::test {
namespace {

/// "R-n" and "<i>even</i>" or "odd: yes" for each number.
class NumberRows : public views::Rows {
public:
    NumberRows(int first, int count) : m_first(first), m_count(count) {}

    QList<views::Column> columns() const override {
        return {{"id", "Id"}, {"kind", "Kind", views::Column::Kind::Long}};
    }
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
        QList<views::Column> all;
        for (int at = 0; at < m_texts.size(); ++at) {
            all.append({QString::number(at), "T", views::Column::Kind::Long});
        }
        return all;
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

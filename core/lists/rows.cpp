#include "core/lists/rows.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QTimeZone>

#include <numeric>

namespace lw::lists {
namespace {

constexpr std::array allMarks{Mark::None, Mark::Open, Mark::Accepted, Mark::Rejected, Mark::Suspect, Mark::Settled};

void visitCell(const QVariant& cell, const Rows::Visit& visit) {
    if (cell.isNull()) {
        return;
    }
    if (cell.typeId() == QMetaType::QDateTime) {
        const QDateTime time = cell.toDateTime();
        visit(Moment{time.toMSecsSinceEpoch() + 1000LL * time.offsetFromUtc()});
    } else if (cell.typeId() != QMetaType::QString) {
        visit(cell.toDouble());
    } else if (const QString text = cell.toString(); !text.isEmpty()) {
        visit(QStringView(text));
    }
}

} // namespace

Mark markOf(Standing standing) {
    return allMarks.at(std::size_t(standing) + 1);
}

QString markLabel(Mark mark) {
    switch (mark) {
    case Mark::Open:
        return Tr::tr("Undecided");
    case Mark::Accepted:
        return Tr::tr("Accepted");
    case Mark::Rejected:
        return Tr::tr("Rejected");
    case Mark::Suspect:
        return Tr::tr("Suspect");
    case Mark::Settled:
        return Tr::tr("Settled by other decisions");
    default:
        return {};
    }
}

Column verdictColumn() {
    return {.key = "verdict",
            .title = Tr::tr("Verdict"),
            .kind = Column::Kind::Mark,
            .choices = {{"undecided", markLabel(Mark::Open)},
                        {"open", markLabel(Mark::Open)},
                        {"accepted", markLabel(Mark::Accepted)},
                        {"rejected", markLabel(Mark::Rejected)},
                        {"suspect", markLabel(Mark::Suspect)},
                        {"settled", markLabel(Mark::Settled)}}};
}

Column noteColumn() {
    return {.key = "note", .title = Tr::tr("Note"), .kind = Column::Kind::Long, .isOptional = true};
}

void appendFields(QList<Column>& columns, QList<Column> fields, const QString& prefix) {
    for (Column& field : fields) {
        field.isOfParts = true;
        const auto taken = std::ranges::find(columns, field.key.toCaseFolded(), &Column::key);
        if (taken != columns.end()) {
            taken->isAmbiguous = true;
            field.key.prepend(prefix + u'.');
            field.title = field.key;
        }
    }
    columns << fields;
}

QString textOf(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return QString::number(*number, 'f', QLocale::FloatingPointShortest);
    }
    if (const auto* moment = std::get_if<Moment>(&value)) {
        return QDateTime::fromMSecsSinceEpoch(moment->milliseconds, QTimeZone::utc()).toString(u"yyyy-MM-dd HH:mm:ss");
    }
    if (const auto* utf8 = std::get_if<std::string_view>(&value)) {
        return QString::fromUtf8(utf8->data(), qsizetype(utf8->size()));
    }
    const auto* view = std::get_if<QStringView>(&value);
    return view ? view->toString() : *std::get<const QString*>(value);
}

QString Rows::counted(qint64 rows) const {
    return Tr::plural("%Ln {row|rows}", rows);
}

Rows::Reader Rows::reader(int column) const {
    if (columns().at(column).kind == Column::Kind::Mark) {
        return [this, names = mapped(allMarks, [this](Mark each) { return nameOf(each); })](qsizetype row,
                                                                                            const Visit& visit) {
            if (const Mark found = mark(row); found != Mark::None) {
                visit(QStringView(names[qsizetype(found)]));
            }
        };
    }
    return [this, column](qsizetype row, const Visit& visit) { visitCell(cell(row, column), visit); };
}

Rows::Reader Rows::wordReader() const {
    std::vector<Reader> readers;
    for (int place = 0; const Column& column : columns()) {
        if (column.kind != Column::Kind::Mark) {
            readers.push_back(reader(place));
        }
        ++place;
    }
    return [readers](qsizetype row, const Visit& visit) {
        std::ranges::for_each(readers, [&](const Reader& read) { read(row, visit); });
    };
}

QString Rows::joinedValues(qsizetype row, int column) const {
    QStringList texts;
    reader(column)(row, [&](const Value& value) { texts << textOf(value); });
    texts.removeDuplicates();
    return texts.join("; ");
}

RowOrder allRows(const Rows& rows) {
    RowOrder order(std::size_t(rows.count()));
    std::iota(order.begin(), order.end(), 0);
    return order;
}

QList<Column> TableRows::columns() const {
    return mapped(m_table.columns, [](const QString& name) { return Column{name, name}; });
}

io::TableView tableOf(const SharedRows& rows, RowOrder order, QList<int> columns) {
    const QList<Column> all = rows->columns();
    const auto notes = int(std::ranges::find(all, noteColumn().key, &Column::key) - all.begin());
    if (notes < all.size() && all.first().kind == Column::Kind::Mark && !columns.contains(notes)) {
        columns << notes;
    }
    return withOnly({.columns = mapped(columns, [&](int column) { return all[column].title; }),
                     .cell = [rows, columns](qsizetype row, int column) { return rows->cell(row, columns[column]); }},
                    std::move(order));
}

io::TableView withOnly(io::TableView table, RowOrder rows) {
    table.rowCount = std::ssize(rows);
    table.cell = [cell = table.cell, rows = std::make_shared<const RowOrder>(std::move(rows))](
                     qsizetype row, int column) { return cell((*rows)[std::size_t(row)], column); };
    return table;
}

} // namespace lw::lists

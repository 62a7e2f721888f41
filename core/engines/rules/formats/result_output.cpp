#include "core/engines/rules/formats/result_output.h"

#include "core/base/tr.h"

#include <QIODevice>

#include <set>

namespace lw::rules {
namespace {

enum DetailColumn : quint8 {
    RuleColumn,
    LabelColumn,
    BeganColumn,
    EndedColumn,
    MomentaryColumn,
    DrainColumn,
    FixedColumns
};
enum RecordColumn : quint8 { VariableColumn, IdColumn, FileColumn, LineColumn, TimeColumn, FixedRecordColumns };

const char* labelOf(const Finding& finding) {
    return finding.violated ? "VIOLATED" : "SATISFIED";
}

/// Programs read it, so it is the same in every language.
QString instantCell(const Instant& instant) {
    return instant.time || instant.line <= 0 ? textOf(instant) : QStringLiteral("line %1").arg(instant.line);
}

QVariant findingCell(const FindingRow& row, int column) {
    const Finding& finding = *row.finding;
    switch (column) {
    case RuleColumn:
        return row.rule->id;
    case LabelColumn:
        return QString(labelOf(finding));
    case BeganColumn:
        return instantCell(finding.began);
    case EndedColumn:
        return finding.ended ? instantCell(*finding.ended) : QVariant();
    default:
        return QString((column == MomentaryColumn ? finding.momentary : finding.began.inDrain) ? "yes" : "no");
    }
}

QVariant recordCell(const FindingRow& row, const Finding::Bound& bound, int column) {
    const Record& record = *bound.record;
    switch (column) {
    case VariableColumn:
        return row.rule->variables[bound.variable];
    case IdColumn:
        return toQString(record.printedId());
    case FileColumn:
        return record.file;
    case LineColumn:
        return record.line > 0 ? record.line : QVariant();
    default:
        return record.time ? formatTimestamp(*record.time) : QVariant();
    }
}

/// For each place in a finding, the names of the fields that a record there has, in the order first met.
std::vector<std::vector<std::string_view>> fieldNamesByPlace(const std::vector<FindingRow>& rows) {
    std::vector<std::vector<std::string_view>> names;
    std::set<std::pair<std::size_t, std::string_view>> seen;
    for (const FindingRow& row : rows) {
        names.resize(std::max(names.size(), row.finding->records.size()));
        for (std::size_t place = 0; place < row.finding->records.size(); ++place) {
            const Fields& fields = row.finding->records[place].record->fields;
            for (std::size_t field = 0; field < fields.size(); ++field) {
                if (seen.insert({place, fields.name(field)}).second) {
                    names[place].push_back(fields.name(field));
                }
            }
        }
    }
    return names;
}

void appendLines(const Explanation& part, int depth, QString& text) {
    text += QString(2 * depth, u' ') + labelOf(part) + ": " + part.formula;
    text += part.detail.isEmpty() ? QString("\n") : "  [" + part.detail + "]\n";
    for (const Explanation& operand : part.operands) {
        appendLines(operand, depth + 1, text);
    }
}

} // namespace

QByteArray resultLine(const RuleResult& rule, const Finding& finding) {
    // Quantifiers side by side may bind one name twice, and in change data to one id in two patterns.
    std::set<std::pair<int, std::string>> written;
    QByteArrayList bindings;
    for (const Finding::Bound& bound : finding.records) {
        const std::string id = bound.record->printedId();
        if (written.emplace(bound.variable, id).second) {
            bindings << '(' + rule.variables[bound.variable].toUtf8() + ',' + QByteArray::fromStdString(id) + ')';
        }
    }
    return rule.id.toUtf8() + '(' + labelOf(finding) + ",{" + bindings.join(',') + "})";
}

qint64 ResultWriter::write(const Result& result, QIODevice& output) {
    qint64 count = 0;
    for (const auto& [rule, finding] : rowsOf(result)) {
        const QByteArray line = resultLine(*rule, *finding) + '\n';
        if (m_remembers && m_written.contains(line)) {
            continue;
        }
        if (m_remembers) {
            m_written.insert(line);
        }
        output.write(line);
        ++count;
    }
    return count;
}

std::vector<FindingRow> rowsOf(const Result& result) {
    std::vector<FindingRow> rows;
    for (const auto& rule : result.rules) {
        for (const Finding& finding : rule->findings) {
            rows.push_back({rule.get(), &finding});
        }
    }
    return rows;
}

io::TableView detailsTable(std::vector<FindingRow> rows) {
    struct Part {
        std::size_t place = 0;
        int column = 0;
        std::string_view field;
    };
    io::TableView table{.columns = {"rule", "result", "began", "ended", "momentary", "final_drain"},
                        .rowCount = qsizetype(rows.size())};
    std::vector<Part> parts;
    const auto names = fieldNamesByPlace(rows);
    for (std::size_t place = 0; place < names.size(); ++place) {
        const QString prefix = QStringLiteral("record%1").arg(place + 1);
        for (int column = 0; const char* name : {"_variable", "_id", "_file", "_line", "_time"}) {
            table.columns << prefix + name;
            parts.push_back({place, column++});
        }
        for (const std::string_view name : names[place]) {
            table.columns << prefix + u'.' + toQString(name);
            parts.push_back({place, FixedRecordColumns, name});
        }
    }
    // Only rules over data have remarks, so the table of any others keeps its columns.
    const auto remarks = int(table.columns.size());
    if (std::ranges::any_of(rows, [](const FindingRow& row) { return !remarkOn(*row.finding).isEmpty(); })) {
        table.columns << "remark";
    }
    table.cell = [remarks, rows = std::move(rows), parts = std::move(parts)](qsizetype at, int column) -> QVariant {
        const FindingRow& row = rows[std::size_t(at)];
        if (column < FixedColumns) {
            return findingCell(row, column);
        }
        if (column == remarks) {
            return remarkOn(*row.finding);
        }
        const Part& part = parts[std::size_t(column - FixedColumns)];
        if (part.place >= row.finding->records.size()) {
            return {};
        }
        const Finding::Bound& bound = row.finding->records[part.place];
        if (part.column < FixedRecordColumns) {
            return recordCell(row, bound, part.column);
        }
        const auto value = bound.record->fields.find(part.field);
        return value ? toQString(*value) : QVariant();
    };
    return table;
}

QString textOf(const Instant& instant) {
    if (instant.time) {
        return formatTimestamp(*instant.time);
    }
    return instant.line > 0 ? Tr::tr("line %1").arg(instant.line) : QString();
}

QString labelOf(const Explanation& part) {
    if (part.kind == Explanation::Kind::Test) {
        return part.truth ? Tr::tr("true") : Tr::tr("false");
    }
    return part.kind == Explanation::Kind::Value ? Tr::tr("value") : Tr::tr("unknown");
}

QString remarkOn(const Finding& finding) {
    return finding.groupSize > 0 ? Tr::plural("%1 (%Ln {record|records})", finding.groupSize).arg(finding.group)
                                 : finding.group + finding.unreadable;
}

QString textOf(const Explanation& explanation) {
    QString text;
    appendLines(explanation, 0, text);
    return text;
}

} // namespace lw::rules

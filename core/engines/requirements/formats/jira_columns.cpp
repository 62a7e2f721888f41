#include "core/engines/requirements/formats/jira_columns.h"

#include "core/base/mapped.h"
#include "core/io/tables/date_spelling.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace lw::requirements {
namespace {

/// Jira counts its issues from 10000.
bool isIssueNumber(const QString& text) {
    static const QRegularExpression number(R"(\A[1-9]\d{4,}\z)");
    return text.contains(number);
}

/// The order of day and month matters little here, since the times are only compared with their neighbours.
std::optional<qint64> roughTimeOf(const QString& text) {
    const auto spelling = text.contains(u':') ? io::DateSpelling::of(text) : std::nullopt;
    if (!spelling) {
        return std::nullopt;
    }
    const auto dayFirst = spelling->timeIn(io::DateOrder::DayFirst);
    return dayFirst ? dayFirst : spelling->timeIn(io::DateOrder::MonthFirst);
}

/// A column that is named like "Outward issue link (Blocks)".
struct BracketedColumn {
    int column = 0;
    QString label;
    QString type;
};

std::vector<BracketedColumn> bracketedColumns(const QStringList& names) {
    static const QRegularExpression bracketed(R"(\A([^(]++)\((.+)\)\z)");
    std::vector<BracketedColumn> columns;
    for (int column = 0; column < names.size(); ++column) {
        if (const auto match = bracketed.match(names[column]); match.hasMatch()) {
            columns.push_back({column, valueOf(match.captured(1)).toLower(), match.captured(2)});
        }
    }
    return columns;
}

/// Returns whether a label says outward or inward, if it says either.
std::optional<bool> saysOutward(const QString& label) {
    static const QRegularExpression outward(
        "outward|ausgehend|sortant|salien|salida|extern|estern|saída|uscita|uitgaand|zewnętrzn|исходящ|外部|外向");
    static const QRegularExpression inward(
        "inward|eingehend|entrant|entrada|intern|entrata|ingresso|inkomend|wewnętrzn|входящ|内部|内向");
    const bool isOutward = label.contains(outward);
    return isOutward || label.contains(inward) ? std::optional(isOutward) : std::nullopt;
}

/// Returns the columns that hold something other than references to issues, in any row.
QSet<int> columnsWithOtherValues(const io::Table& table, const std::vector<BracketedColumn>& columns,
                                 bool mayBeNumbers) {
    const auto isReference = [&](const QString& text) {
        return isIssueKey(text) || (mayBeNumbers && isIssueNumber(text));
    };
    QSet<int> open;
    for (const BracketedColumn& each : columns) {
        open.insert(each.column);
    }
    QSet<int> others;
    for (std::size_t at = 0; at < table.rows().size() && !open.isEmpty(); ++at) {
        for (const io::Cell& cell : table.rows()[at].cells) {
            if (open.contains(cell.column) && !isReference(cell.text.trimmed())) {
                open.remove(cell.column);
                others.insert(cell.column);
            }
        }
    }
    return others;
}

} // namespace

bool isIssueKey(const QString& text) {
    static const QRegularExpression key(R"(\A[A-Z][A-Z0-9_]*-\d+\z)");
    return text.contains(key);
}

JiraColumns::JiraColumns(const io::Table& table)
    : m_table(table), m_sampledRows(std::min<std::size_t>(table.rows().size(), 200)),
      m_samples(table.columns().size()) {
    for (const io::Row& row : std::span(table.rows()).first(m_sampledRows)) {
        for (const io::Cell& cell : row.cells) {
            m_samples[cell.column] << cell.text.trimmed();
        }
    }
}

bool JiraColumns::isFullOf(int column, bool (*passes)(const QString&)) const {
    const QStringList values = m_samples.value(column);
    return !values.isEmpty() && std::size_t(values.size()) == m_sampledRows && std::ranges::all_of(values, passes);
}

int JiraColumns::key() const {
    const auto distinct = [&](int column) { return QSet(m_samples[column].begin(), m_samples[column].end()).size(); };
    for (int column = 0; column + 1 < m_samples.size(); ++column) {
        if (isFullOf(column, isIssueKey) && isFullOf(column + 1, isIssueNumber) &&
            distinct(column) == distinct(column + 1) && std::size_t(2 * distinct(column)) > m_sampledRows) {
            return column;
        }
    }
    return io::noColumn;
}

int JiraColumns::summaryBeside(int key) const {
    const auto wordiness = [&](int column) {
        QStringList values = m_samples.value(column);
        values.removeDuplicates();
        return isFullOf(column, [](const QString& text) { return !roughTimeOf(text); }) ? values.join(u' ').size() : 0;
    };
    // Jira Server puts the id of a subtask's parent after the issue's own.
    const int after = key + (std::ranges::all_of(m_samples.value(key + 2), isIssueNumber) ? 3 : 2);
    const int wordier = wordiness(key - 1) >= wordiness(after) ? key - 1 : after;
    return wordiness(wordier) > 0 ? wordier : io::noColumn;
}

std::vector<int> JiraColumns::times() const {
    std::multimap<double, int> bySum;
    for (int column = 0; column < m_samples.size(); ++column) {
        if (isFullOf(column, [](const QString& text) { return roughTimeOf(text).has_value(); })) {
            double sum = 0;
            for (const QString& text : m_samples[column]) {
                sum += double(roughTimeOf(text).value_or(0));
            }
            bySum.emplace(sum, column);
        }
    }
    return mapped<std::vector<int>>(bySum, [](const auto& entry) { return entry.second; });
}

QHash<int, JiraColumns::Link> JiraColumns::links() const {
    static const QRegularExpression english(R"(\A(in|out)ward issue link\z)");
    std::vector<BracketedColumn> columns = bracketedColumns(m_table.columns());
    const bool isJira = key() != io::noColumn;
    const bool hasKeys = std::ranges::any_of(m_samples, [&](const QStringList& values) {
        return std::size_t(values.size()) == m_sampledRows && std::ranges::all_of(values, isIssueKey);
    });
    const QSet<int> others = hasKeys ? columnsWithOtherValues(m_table, columns, isJira) : QSet<int>();
    std::erase_if(columns, [&](const BracketedColumn& each) {
        return (!hasKeys || others.contains(each.column)) && !each.label.contains(english);
    });

    // In every language, a type's inward column comes just before its outward one.
    QHash<QString, bool> byPlace;
    for (std::size_t at = 1; isJira && at < columns.size(); ++at) {
        if (columns[at - 1].type == columns[at].type && columns[at - 1].column + 1 == columns[at].column) {
            byPlace.insert(columns[at - 1].label, false);
            byPlace.insert(columns[at].label, true);
        }
    }
    QHash<int, Link> links;
    for (const auto& [column, label, type] : columns) {
        if (const auto said = saysOutward(label); said || byPlace.contains(label)) {
            links.insert(column, {.type = type, .outward = said.value_or(byPlace.value(label))});
        }
    }
    return links;
}

} // namespace lw::requirements

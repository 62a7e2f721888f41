#pragma once

#include <QStringList>
#include <QVarLengthArray>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lw::rules {

/// Named texts in UTF-8, packed into one string. Of two with one name, the later counts.
class Fields {
public:
    void add(std::string_view name, std::string_view value);
    void clear();
    bool operator==(const Fields&) const = default;

    std::size_t size() const { return std::size_t(m_ends.size()) / 2; }
    std::string_view name(std::size_t field) const { return piece(2 * field); }
    std::string_view value(std::size_t field) const { return piece(2 * field + 1); }
    std::optional<std::string_view> find(std::string_view wanted) const;
    /// Whether the view points into these fields, and so lasts as long as they do.
    bool holds(std::string_view view) const {
        const std::less<const char*> isBefore;
        return !isBefore(view.data(), m_text.data()) && isBefore(view.data(), m_text.data() + m_text.size());
    }

private:
    std::string_view piece(std::size_t at) const {
        const quint32 begin = at == 0 ? 0 : m_ends[qsizetype(at) - 1];
        return {m_text.data() + begin, m_ends[qsizetype(at)] - begin};
    }

    std::string m_text;
    QVarLengthArray<quint32, 16> m_ends;
};

/// How records reach the patterns.
enum class DataKind : quint8 {
    Stream,  ///< Through the matchers, for as long as they are fresh.
    Changes, ///< Each names its pattern, and whether it enters or leaves.
    Tables   ///< All at once and for good; the rules are checked once.
};

/// A line of data, or a row of a table.
struct Record {
    enum class Edit : quint8 { Add, Delete, Update };

    /// Its place in the data, from 0.
    qint64 number = 0;
    QString file;
    /// 0 for a row that no file holds. Its id is then its table and its name, as in "items:R-12".
    qint64 line = 0;
    std::optional<qint64> time;
    /// What the data gives of the time beyond its milliseconds.
    qint32 nanoseconds = 0;
    /// Empty in a stream, whose records are known by their numbers.
    std::string id;
    /// The pattern that a change names, or the table that holds a row.
    std::string group;
    Edit edit = Edit::Add;
    /// So many of the last fields may change while it stays the same record.
    quint8 passingFields = 0;
    Fields fields;
    /// Holds the file's own text of the fields whose reading depends on a format, an option or other columns. The
    /// record is identified by these texts, so that verdicts stay attached when the reading changes. May be null.
    std::shared_ptr<const Fields> written;

    /// The id that functions see: ctx_0 for a stream's first record.
    std::string contextId() const;
    /// The id that results print: 1 for ctx_0.
    std::string printedId() const;
    /// "line 12", or the id of a row that has no line.
    QString place() const;
};

using RecordPointer = std::shared_ptr<const Record>;
using Records = std::vector<RecordPointer>;

class DataTable;

/// Data that has been read whole, so that it can be checked many times.
struct Data {
    DataKind kind = DataKind::Stream;
    /// Each at the index of its number.
    Records records;
    /// The names of plain tables, each of which is a pattern.
    QStringList tables;
    /// What was skipped or assumed in reading.
    QStringList notes;
    /// The tables and streams as columns, for rules over data. If there are none, they are made from the records.
    std::vector<std::shared_ptr<const DataTable>> sets;
};

/// Milliseconds since 1970 of "2024-05-06 08:00:00:250", or of any spelling whose order of day and month is beyond
/// doubt. Without a zone, it is read as UTC.
std::optional<qint64> parseTimestamp(std::string_view text);
QString formatTimestamp(qint64 time);

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

} // namespace lw::rules

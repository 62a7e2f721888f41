#include "core/engines/rf2/formats/row_parser.h"

#include "core/base/tr.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>

namespace lw::rf2 {
namespace {

enum class Column : quint8 { Id, Date, Active, Module, Source, Destination, Group, Type, Characteristic, Modifier };
constexpr std::size_t columnCount = 10;

/// Moves through a line's fields. Digits are read eight at a time from one machine word, which relies on the bytes
/// that may be read after a Line, and on the first of them being no digit.
class FieldCursor {
public:
    explicit FieldCursor(std::string_view line) : m_at(line.data()), m_end(line.data() + line.size()) {}

    /// The line's end counts as one tab.
    bool isPastEnd() const { return m_at > m_end; }

    bool skipEmpty() { return !isPastEnd() && skipSeparator(); }

    std::string_view text() {
        const char* begin = std::min(m_at, m_end);
        const char* end = std::find(begin, m_end, '\t');
        m_at = end + 1;
        return {begin, end};
    }

    /// Stays where it is unless the field is an SCTID.
    bool id(Sctid& id) {
        const char* begin = m_at;
        quint64 value = 0;
        if (isPastEnd() || *begin == '0' || !number(6, 18, value)) {
            m_at = begin;
            return false;
        }
        id = Sctid(value);
        return true;
    }

    bool number(std::ptrdiff_t fewestDigits, std::ptrdiff_t mostDigits, quint64& value) {
        static constexpr std::array<quint64, 9> scale{1,       10,        100,        1000,       10'000,
                                                      100'000, 1'000'000, 10'000'000, 100'000'000};
        if (isPastEnd()) {
            return false;
        }
        const char* begin = m_at;
        value = 0;
        for (int count = 8; count == 8; m_at += count) {
            const quint64 digits = qFromLittleEndian<quint64>(m_at) ^ 0x3030303030303030;
            const quint64 aboveNine = ((digits + 0x7676767676767676) | digits) & 0x8080808080808080;
            count = std::countr_zero(aboveNine) / 8;
            if (count > 0) {
                value = value * scale[count] + valueOfEight(digits << (64 - 8 * count));
            }
        }
        return m_at - begin >= fewestDigits && m_at - begin <= mostDigits && skipSeparator();
    }

private:
    /// Each byte is a digit, the lowest byte the leading one.
    static quint64 valueOfEight(quint64 digits) {
        digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
        digits = (digits * 100 + (digits >> 16)) & 0x0000ffff0000ffff;
        return (digits * 10'000 + (digits >> 32)) & 0xffffffff;
    }

    bool skipSeparator() {
        const bool found = *m_at == '\t' || m_at == m_end;
        m_at += found ? 1 : 0;
        return found;
    }

    const char* m_at;
    const char* m_end;
};

bool isConcreteValue(std::string_view text) {
    if (text.starts_with('"')) {
        return text.size() >= 2 && text.ends_with('"') && text.find('\r') == std::string_view::npos &&
               QByteArrayView(text).isValidUtf8();
    }
    bool isNumber = false;
    if (text.starts_with('#') && text.find_first_not_of("0123456789+-.eE", 1) == std::string_view::npos) {
        std::ignore = QByteArrayView(text.substr(1)).toDouble(&isNumber);
    }
    return isNumber;
}

/// The first column that is not as it must be.
std::optional<Column> readColumns(const RowParser& parser, FieldCursor& fields, Row& row) {
    const bool published = parser.stage == RowStage::Published;
    if (!fields.id(row.id)) {
        if (parser.stage != RowStage::Classified) {
            return Column::Id;
        }
        fields.text();
    }
    const std::string_view date = fields.text();
    row.date = parseDate(date);
    if (row.date == Date::None && (published || !date.empty())) {
        return Column::Date;
    }
    const std::string_view active = fields.text();
    row.active = active == "1";
    if (!row.active && active != "0") {
        return Column::Active;
    }
    if (!fields.id(row.module) && (published || !fields.skipEmpty())) {
        return Column::Module;
    }
    if (!fields.id(row.source)) {
        return Column::Source;
    }
    if (parser.concrete) {
        const std::string_view value = fields.text();
        row.member.destination = isConcreteValue(value) ? ConcreteValues::keyOf(value) : Sctid::None;
    } else {
        fields.id(row.member.destination);
    }
    if (row.member.destination == Sctid::None) {
        return Column::Destination;
    }
    quint64 group = 0;
    if (!fields.number(1, 10, group) || group > quint64(std::numeric_limits<qint32>::max())) {
        return Column::Group;
    }
    row.group = GroupNumber(group);
    if (!fields.id(row.member.type)) {
        return Column::Type;
    }
    if (!fields.id(row.characteristic)) {
        return Column::Characteristic;
    }
    return fields.id(row.modifier) && fields.isPastEnd() ? std::nullopt : std::optional(Column::Modifier);
}

QString faultOf(const RowParser& parser, Column column, std::string_view field) {
    const bool mayBeUnpublished = column == Column::Id || column == Column::Date || column == Column::Module;
    if (mayBeUnpublished && (field.empty() || field == "null")) {
        return parser.stage == RowStage::Published
                   ? Tr::tr(
                         "a published row must have a value here. Unpublished rows belong in the classifier's output")
                   : Tr::tr("an additional relationship must have an id, and an unknown date or module must be left "
                            "empty");
    }
    if (column == Column::Date) {
        return faultAsDate(shown(field));
    }
    if (column == Column::Active) {
        return Tr::tr("it must be 1 or 0");
    }
    if (column == Column::Group) {
        return Tr::tr("it must be a whole number from 0 to %1").arg(std::numeric_limits<qint32>::max());
    }
    if (column == Column::Destination && parser.concrete) {
        return Tr::tr("it must be a number after #, or UTF-8 text in double quotes");
    }
    if (field.find("E+") != std::string_view::npos) {
        return Tr::tr("a spreadsheet program has rounded this SCTID. Use the original file instead");
    }
    return Tr::tr("it must be an SCTID, which has 6 to 18 digits and does not start with 0");
}

QString describeFault(const RowParser& parser, std::string_view line, Column column) {
    std::vector<std::string_view> fields;
    splitFields(line, fields);
    if (fields.size() != columnCount) {
        return Tr::tr("A row must have 10 columns, separated by tabs. This one has %1.").arg(fields.size());
    }
    std::vector<std::string_view> names;
    splitFields(parser.concrete ? concreteValuesHeader : relationshipHeader, names);
    const std::string_view field = fields[std::size_t(column)];
    return Tr::tr("%1 is \"%2\": %3.")
        .arg(shown(names[std::size_t(column)]), shown(field), faultOf(parser, column, field));
}

} // namespace

void RowParser::parse(const Line& line, Row& row) const {
    FieldCursor fields(line.text);
    row.line = line.number;
    if (const auto column = readColumns(*this, fields, row)) {
        throw Error({file, line.number}, describeFault(*this, line.text, *column));
    }
}

std::string_view RowParser::valueOf(const Line& line) {
    FieldCursor fields(line.text);
    for (int column = 0; column < int(Column::Destination); ++column) {
        fields.text();
    }
    return fields.text();
}

} // namespace lw::rf2

#include "core/engines/requirements/formats/mapping.h"

#include "core/base/tr.h"
#include "core/io/tables/date_spelling.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>
#include <span>

namespace lw::requirements {
namespace {

constexpr QStringView noColumnKey = u"(none)";

struct ColumnOption {
    Role role;
    const char* key;
    const char* label;
    const char* help;
};

constexpr std::array itemOptions{
    ColumnOption{
        Role::Id, "id", QT_TRANSLATE_NOOP("lw::Tr", "Id column"),
        QT_TRANSLATE_NOOP("lw::Tr",
                          "The column that contains each item's id. Without one, ids are generated from the texts.")},
    ColumnOption{Role::Name, "name", QT_TRANSLATE_NOOP("lw::Tr", "Name column"),
                 QT_TRANSLATE_NOOP("lw::Tr", "The column that contains each item's title or summary.")},
    ColumnOption{Role::Text, "text", QT_TRANSLATE_NOOP("lw::Tr", "Text column"),
                 QT_TRANSLATE_NOOP("lw::Tr", "The column that contains each item's text or description.")},
    ColumnOption{Role::Created, "created", QT_TRANSLATE_NOOP("lw::Tr", "Date column"),
                 QT_TRANSLATE_NOOP("lw::Tr", "The column that contains the date on which each item was created.")},
    ColumnOption{
        Role::Component, "component", QT_TRANSLATE_NOOP("lw::Tr", "Component column"),
        QT_TRANSLATE_NOOP("lw::Tr", "The column that contains each item's components, separated by semicolons.")},
};

constexpr std::array linkOptions{
    ColumnOption{Role::From, "from", QT_TRANSLATE_NOOP("lw::Tr", "From column"),
                 QT_TRANSLATE_NOOP("lw::Tr",
                                   "In a list of links, the column with the id of the item that each link starts at.")},
    ColumnOption{Role::To, "to", QT_TRANSLATE_NOOP("lw::Tr", "To column"),
                 QT_TRANSLATE_NOOP("lw::Tr",
                                   "In a list of links, the column with the id of the item that each link points to.")},
    ColumnOption{Role::Type, "type", QT_TRANSLATE_NOOP("lw::Tr", "Link type column"),
                 QT_TRANSLATE_NOOP(
                     "lw::Tr", "In a list of links, the column with each link's type, such as duplicates or refines.")},
    ColumnOption{Role::Status, "status", QT_TRANSLATE_NOOP("lw::Tr", "Status column"),
                 QT_TRANSLATE_NOOP("lw::Tr",
                                   "In a list of links, the column with each link's verdict: accepted, rejected or "
                                   "undecided. Without one, all links are imported as accepted.")},
    ColumnOption{Role::Score, "score", QT_TRANSLATE_NOOP("lw::Tr", "Score column"),
                 QT_TRANSLATE_NOOP("lw::Tr", "In a list of links, the column with each link's score.")},
    ColumnOption{Role::Note, "note", QT_TRANSLATE_NOOP("lw::Tr", "Note column"),
                 QT_TRANSLATE_NOOP("lw::Tr", "In a list of links, the column with a note on each link.")},
};

std::span<const ColumnOption> optionsFor(Holds holds) {
    return holds == Holds::Items ? std::span<const ColumnOption>(itemOptions) : linkOptions;
}

Parameter parameterOf(const ColumnOption& option) {
    return {.key = option.key, .label = Tr::tr(option.label), .help = Tr::tr(option.help), .byDefault = QString()};
}

/// The column that the user means, io::noColumn for none, or nothing if the choice names neither.
std::optional<int> chosenColumn(const io::Table& table, const QString& choice) {
    if (const int exact = table.find(choice); exact != io::noColumn) {
        return exact;
    }
    const QString word = bareWord(choice);
    if (word == u"none") {
        return io::noColumn;
    }
    for (int column = 0; !word.isEmpty() && column < table.columns().size(); ++column) {
        if (bareWord(table.columns()[column]) == word) {
            return column;
        }
    }
    return std::nullopt;
}

/// Whether each row has its own value, and that is a code such as REQ-12 or, where allowed, a number.
bool holdsIds(const io::Table& table, int column, bool mayBeNumbers) {
    static const QRegularExpression code(R"(^\p{L}[\w.:/-]*\d[\w.-]*$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression number(R"(^\d+$)");
    QSet<QString> seen;
    for (const io::Row& row : table.rows()) {
        const QString value = row.first(column).trimmed();
        if (seen.contains(value) || !(value.contains(code) || (mayBeNumbers && value.contains(number)))) {
            return false;
        }
        seen.insert(value);
    }
    return !seen.isEmpty();
}

/// For each column, the mean length over the first rows of what may be prose. Codes, addresses and dates are none, and
/// neither is a value that repeats, such as a status or a person, or the rest of a list.
std::vector<double> proseLengths(const io::Table& table) {
    static const QRegularExpression code(R"((?<!\S)(?=[!-~]*[\d@])[!-~]++)");
    static const QRegularExpression word(R"(\p{L}{2}[\s.。]|\p{L}{3}$)");
    constexpr qsizetype sampledLetters = 1000;
    const auto sample = std::span(table.rows()).first(std::min<std::size_t>(table.rows().size(), 1000));
    std::vector<double> lengths(std::size_t(table.columns().size()));
    QSet<std::pair<int, QString>> seen;
    for (const io::Row& row : sample) {
        QSet<int> counted;
        for (const io::Cell& cell : row.cells) {
            if (counted.contains(cell.column) || seen.contains({cell.column, cell.text})) {
                continue;
            }
            counted.insert(cell.column);
            seen.insert({cell.column, cell.text});
            const QString prose = cell.text.left(sampledLetters).remove(code).simplified();
            if (prose.contains(word) && !io::DateSpelling::of(cell.text)) {
                lengths[std::size_t(cell.column)] += double(prose.size()) / double(sample.size());
            }
        }
    }
    return lengths;
}

bool seemsListOfLinks(const io::Table& table) {
    const auto has = [&](Role role) { return !columnsNamedFor(role, table.columns()).empty(); };
    if (!has(Role::Name) && !has(Role::Text)) {
        return has(Role::To) && (has(Role::From) || has(Role::Id));
    }
    // Items can have a "Source" and a "Target" too.
    const auto endsWithId = [&](Role role) {
        return has(role) && bareWord(table.columns()[columnsNamedFor(role, table.columns()).front()]).endsWith(u"id");
    };
    return endsWithId(Role::From) && endsWithId(Role::To);
}

} // namespace

Mapping::Mapping(const io::Table& table, Holds holds, const QVariantMap& settings,
                 const std::map<Role, QStringList>& preset) {
    for (const ColumnOption& option : optionsFor(holds)) {
        if (const auto column = chosenColumn(table, settings.value(option.key).toString())) {
            m_columns[option.role] = {*column};
        }
    }
    for (const auto& [role, names] : preset) {
        auto columns = mapped<std::vector<int>>(names, [&](const auto& name) { return table.find(name); });
        std::erase(columns, io::noColumn);
        // Choosing what the format proposes keeps its stand-ins.
        if (isOpen(role) || (!columns.empty() && (*this)[role] == columns.front())) {
            std::erase_if(columns, [&](int column) { return !isFree(column); });
            m_columns[role].insert(m_columns[role].end(), columns.begin(), columns.end());
        }
    }
    if (holds == Holds::Items) {
        guessCreated(table);
    }
    for (const ColumnOption& option : optionsFor(holds)) {
        assign(option.role, columnsNamedFor(option.role, table.columns()));
    }
    if (holds == Holds::Items) {
        guessFromContents(table);
        return;
    }
    for (const Role role : {Role::TextScore, Role::Author, Role::DecidedAt, Role::NeedsAnotherLook}) {
        assign(role, columnsNamedFor(role, table.columns()));
    }
    assign(Role::From, columnsNamedFor(Role::Id, table.columns()));
    if (table.columns().size() > 1) {
        assign(Role::From, {0, 1});
        assign(Role::To, {1, 0});
    }
}

int Mapping::operator[](Role role) const {
    const auto columns = m_columns.find(role);
    return columns == m_columns.end() || columns->second.empty() ? io::noColumn : columns->second.front();
}

int Mapping::columnIn(const io::Row& row, Role role) const {
    if (const auto columns = m_columns.find(role); columns != m_columns.end()) {
        for (const int column : columns->second) {
            if (!row.first(column).isEmpty()) {
                return column;
            }
        }
    }
    return io::noColumn;
}

bool Mapping::isFree(int column) const {
    return std::ranges::none_of(m_columns, [&](const auto& entry) { return (*this)[entry.first] == column; });
}

void Mapping::assign(Role role, const std::vector<int>& candidates) {
    const auto column = std::ranges::find_if(candidates, [&](int candidate) { return isFree(candidate); });
    if (isOpen(role) && column != candidates.end()) {
        m_columns[role] = {*column};
    }
}

void Mapping::guessCreated(const io::Table& table) {
    for (const int column : columnsNamedFor(Role::Created, table.columns())) {
        if (!isOpen(Role::Created) || !isFree(column)) {
            continue;
        }
        const auto hasDate = [&](const io::Row& row) { return io::DateSpelling::of(row.first(column)).has_value(); };
        const auto hasValue = [&](const io::Row& row) { return !io::meansNothing(row.first(column)); };
        if (std::ranges::any_of(table.rows(), hasDate) || std::ranges::none_of(table.rows(), hasValue)) {
            m_columns[Role::Created] = {column};
        } else {
            m_notes << Tr::tr("The column \"%1\" contains no recognisable dates, so it was imported as text.")
                           .arg(table.columns()[column]);
        }
    }
    m_columns.try_emplace(Role::Created);
}

void Mapping::guessFromContents(const io::Table& table) {
    static const QRegularExpression endsWithId(R"((\b|_)(?i:id|key)$|\p{Ll}(Id|ID)$)");
    const QStringList& names = table.columns();
    for (int column = 0; isOpen(Role::Id) && column < names.size(); ++column) {
        // Other numbers may count the rows, and would name other items after a sort.
        if (isFree(column) && holdsIds(table, column, names[column].contains(endsWithId))) {
            assign(Role::Id, {column});
            m_notes << Tr::tr("The ids were taken from the column \"%1\".").arg(names[column]);
        }
    }
    if (isOpen(Role::Text)) {
        guessText(table);
    }
}

void Mapping::guessText(const io::Table& table) {
    constexpr double shortestBesideName = 40;
    const bool hasNames = std::ranges::any_of(
        table.rows(), [&](const io::Row& row) { return columnIn(row, Role::Name) != io::noColumn; });
    const std::vector<double> lengths = proseLengths(table);
    double longest = hasNames ? shortestBesideName : 0;
    int text = io::noColumn;
    for (int column = 0; column < table.columns().size(); ++column) {
        if (lengths[std::size_t(column)] > longest && isFree(column)) {
            longest = lengths[std::size_t(column)];
            text = column;
        }
    }
    if (text == io::noColumn) {
        return;
    }
    // Titles are enough to compare, but names such as REQ-12 are no titles.
    if (hasNames && !holdsIds(table, (*this)[Role::Name], true)) {
        m_notes << Tr::tr("The items have names but no texts. If the column \"%1\" holds their texts, choose it as the "
                          "text column.")
                       .arg(table.columns()[text]);
    } else {
        m_columns[Role::Text] = {text};
        m_notes << Tr::tr("The texts were taken from the column \"%1\".").arg(table.columns()[text]);
    }
}

Holds holdsOf(const Records& records, const QVariantMap& settings) {
    const QString choice = holdsOption().valueIn(settings).toString();
    if (choice != u"auto") {
        return choice == u"links" ? Holds::Links : Holds::Items;
    }
    const bool onlyLinks = records.table.rows().empty() && !records.links.columns().isEmpty();
    return onlyLinks || seemsListOfLinks(records.table) ? Holds::Links : Holds::Items;
}

void checkChoices(const io::Table& table, Holds holds, const QVariantMap& settings) {
    for (const ColumnOption& option : optionsFor(holds)) {
        const QString choice = settings.value(option.key).toString();
        if (!choice.isEmpty() && !chosenColumn(table, choice)) {
            throw Error({table.file()},
                        Tr::tr("has no column \"%1\". Its columns are: %2.").arg(choice, table.columns().join(", ")));
        }
    }
}

Parameter holdsOption() {
    return {.key = keys::holds,
            .label = Tr::tr("File contains"),
            .help = Tr::tr(
                "Whether the file contains items (with any links of their own) or only a list of links between items."),
            .byDefault = "auto",
            .choices = {{"auto", Tr::tr("automatic")}, {"items", Tr::tr("items")}, {"links", Tr::tr("links")}}};
}

Parameter linkTypeOption() {
    return {.key = keys::linkType,
            .label = Tr::tr("Default link type"),
            .help = Tr::tr("The type given to links that have no type in the file, such as duplicates or refines."),
            .byDefault = "similar"};
}

Parameters columnOptions(Holds holds) {
    return mapped(optionsFor(holds), parameterOf);
}

Parameters columnParameters(const Records& records, Holds holds, const QVariantMap& settings) {
    const QStringList& columns = records.table.columns();
    QList<Parameter::Choice> choices{{noColumnKey.toString(), Tr::tr("(none)")}};
    for (const QString& column : columns) {
        choices.append({column, column});
    }
    const Mapping guessed(records.table, holds, {}, records.preset);
    const Mapping used(records.table, holds, settings, records.preset);
    Parameters parameters;
    for (const ColumnOption& option : optionsFor(holds)) {
        const int column = (settings.contains(option.key) ? guessed : used)[option.role];
        Parameter& parameter = parameters.emplace_back(parameterOf(option));
        parameter.byDefault = column == io::noColumn ? noColumnKey.toString() : columns[column];
        parameter.choices = choices;
    }
    return parameters;
}

} // namespace lw::requirements

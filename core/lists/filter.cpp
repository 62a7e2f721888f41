#include "core/lists/filter.h"

#include "core/base/error.h"
#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/lists/subtrees.h"
#include "core/lists/term_matcher.h"

#include <QScopedValueRollback>
#include <QSet>

namespace lw::lists {
namespace {

constexpr std::size_t rowsInChunk = 2048;

RowOrder without(const RowOrder& rows, const RowOrder& others) {
    RowOrder left;
    std::ranges::set_difference(rows, others, std::back_inserter(left));
    return left;
}

Error unknownField(const Term& term, const QList<Column>& columns) {
    constexpr qsizetype mostNamed = 40;
    const QStringList keys =
        mapped(columns.mid(0, mostNamed), [](const Column& column) { return quotedForFilter(column.nameInFilter()); });
    return Error(
        Tr::tr("This list has no field \"%1\". Its fields are: %2. To search for %3 as a text, put it in quotes.")
            .arg(term.field, keys.join(", ") + (columns.size() > mostNamed ? ", …" : ""), term.typed));
}

Error ambiguousField(const Column& own, const QList<Column>& columns) {
    const auto other = std::ranges::find_if(
        columns, [&](const Column& column) { return column.key.endsWith(u'.' + own.key, Qt::CaseInsensitive); });
    return Error(
        Tr::tr("Both this list and your data have a field \"%1\". Write %2 for the list's, or %3 for your data's.")
            .arg(own.key, own.nameInFilter(), quotedForFilter(other->key)));
}

/// Throws Error if the column holds only certain words, and the term can match none of them.
void requireKnownChoice(const Term& term, const Column& column) {
    const auto fits = [&](const QString& word) {
        return term.relation == Relation::Contains ? word.contains(term.value, Qt::CaseInsensitive)
                                                   : word.compare(term.value, Qt::CaseInsensitive) == 0;
    };
    const auto isMeant = [&](const Parameter::Choice& choice) { return fits(choice.key) || fits(choice.label); };
    if (!column.choices.isEmpty() && !term.value.isEmpty() && std::ranges::none_of(column.choices, isMeant)) {
        QStringList keys = mapped(column.choices, &Parameter::Choice::key);
        keys.removeDuplicates();
        throw Error(
            Tr::tr("The field %1 is never \"%2\". Its values are: %3.").arg(term.field, term.value, keys.join(", ")));
    }
}

/// A list may have its own word for a verdict, such as "Dismissed". The verdict's key then stands for that word too.
QList<Column> columnsForFilter(const Rows& rows) {
    QList<Column> columns = rows.columns();
    for (Column& column : columns) {
        const auto usual = column.kind == Column::Kind::Mark ? column.choices : QList<Parameter::Choice>();
        for (const Parameter::Choice& choice : usual) {
            for (const Mark mark : {Mark::Open, Mark::Accepted, Mark::Rejected, Mark::Suspect}) {
                if (choice.label == markLabel(mark) && rows.nameOf(mark) != choice.label) {
                    column.choices.append({choice.key, rows.nameOf(mark)});
                }
            }
        }
    }
    return columns;
}

/// Works through a condition, and gives each part only the rows whose fate is still open.
class Selector {
public:
    Selector(const Rows& rows, const Progress& progress)
        : m_rows(rows), m_columns(columnsForFilter(rows)), m_progress(progress.quiet()) {}

    QStringList notes() const {
        const QString onParts = m_fieldsOfParts.size() > 1 ? m_rows.noteOnParts() : QString();
        return onParts.isEmpty() ? m_notes : m_notes + QStringList{onParts};
    }

    const QStringList& absentValues() const { return m_absent; }

    /// The candidates are in ascending order, and so is the result.
    RowOrder select(const Condition& condition, RowOrder candidates) {
        switch (condition.kind) {
        case Condition::Kind::Term:
            return selectByTerm(condition.term, candidates);
        case Condition::Kind::Not: {
            const QScopedValueRollback inside(m_negations, m_negations + 1);
            return without(candidates, select(condition.parts.front(), candidates));
        }
        case Condition::Kind::Any: {
            RowOrder failing = candidates;
            for (const Condition& part : condition.parts) {
                failing = without(failing, select(part, failing));
            }
            return without(candidates, failing);
        }
        default:
            for (const Condition& part : condition.parts) {
                candidates = select(part, std::move(candidates));
            }
            return candidates;
        }
    }

private:
    struct Pass {
        RowOrder rows;
        TermMatcher::Tally tally;
    };

    RowOrder selectWithoutField(const Term& term, const RowOrder& candidates) {
        const auto* subtrees = dynamic_cast<const Subtrees*>(&m_rows);
        const bool namesSubtree = term.relation != Relation::Contains;
        if (subtrees && namesSubtree) {
            return filtered<RowOrder>(candidates, subtrees->below(term.value, term.relation == Relation::LessOrEqual));
        }
        if (subtrees && (term.typed.startsWith(u'<') || term.typed.startsWith(u'>'))) {
            throw Error(Tr::tr("Write a concept's id after < or <<, as in: << 404684003. To search for %1 as a text, "
                               "put it in quotes.")
                            .arg(term.typed));
        }
        const Term word = namesSubtree ? Term{.value = term.typed, .typed = term.typed} : term;
        const TermMatcher matcher(word, nullptr);
        const Rows::Reader read = m_rows.wordReader();
        RowOrder passing = test(word, matcher, read, candidates).rows;
        if (passing.empty() && isAbsent(word, matcher, read, candidates)) {
            m_absent << Tr::tr("Nothing in this list has \"%1\".").arg(word.value);
        }
        return passing;
    }

    /// Returns whether no other row has the value either, which the rows that were tested lack.
    bool isAbsent(const Term& term, const TermMatcher& matcher, const Rows::Reader& read,
                  const RowOrder& tested) const {
        return m_negations == 0 && namesValue(term) &&
               test(term, matcher, read, without(allRows(m_rows), tested)).rows.empty();
    }

    RowOrder selectByTerm(const Term& term, const RowOrder& candidates) {
        if (term.field.isEmpty()) {
            return selectWithoutField(term, candidates);
        }
        const int column = findField(m_columns, term.field);
        if (column < 0) {
            throw unknownField(term, m_columns);
        }
        if (const Column& named = m_columns[column];
            named.isAmbiguous && named.key.compare(term.field, Qt::CaseInsensitive) == 0) {
            throw ambiguousField(named, m_columns);
        }
        if (m_columns[column].isOfParts) {
            m_fieldsOfParts.insert(column);
        }
        const Rows::Reader read = m_rows.reader(column);
        TermMatcher matcher(term, &m_columns[column]);
        Pass pass = test(term, matcher, read, candidates);
        if (pass.tally.ambiguous > 0) {
            matcher.setDateOrders(dateOrdersIn(read));
            pass = test(term, matcher, read, candidates);
        }
        if (pass.tally.ambiguous > 0) {
            throw Error(
                Tr::tr("The dates in the field %1 do not show whether the day or the month comes first, so they "
                       "cannot be compared.")
                    .arg(term.field));
        }
        if (pass.tally.incomparable > 0 && pass.tally.compared == 0 && std::ssize(candidates) == m_rows.count()) {
            throw Error(Tr::tr("No value of the field %1 can be compared with %2.").arg(term.field, term.value));
        }
        if (pass.rows.empty()) {
            requireKnownChoice(term, m_columns[column]);
            if (m_columns[column].choices.isEmpty() && isAbsent(term, matcher, read, candidates)) {
                m_absent << Tr::tr("Nothing in this list has \"%1\" in the field %2.").arg(term.value, term.field);
            }
        }
        if (pass.tally.incomparable > 0) {
            m_notes << Tr::plural("%Ln {value|values} of the field %1 cannot be compared with %2.",
                                  pass.tally.incomparable)
                           .arg(term.field, term.value);
        }
        return std::move(pass.rows);
    }

    Pass test(const Term& term, const TermMatcher& matcher, const Rows::Reader& read,
              const RowOrder& candidates) const {
        const Rows::Test alsoFinds = term.field.isEmpty() ? m_rows.alsoFinds(term.value) : Rows::Test();
        std::vector<TermMatcher> matchers(std::size_t(m_progress.threads()), matcher);
        std::vector<quint8> passes(candidates.size());
        parallelFor(candidates.size(), rowsInChunk, m_progress, [&](const Chunk& chunk) {
            TermMatcher& own = matchers[chunk.worker];
            bool isMet = false;
            bool hasValue = false;
            const Rows::Visit visit = [&](const Value& value) {
                hasValue = true;
                isMet = isMet || own.matches(value);
            };
            for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
                isMet = hasValue = false;
                read(candidates[at], visit);
                // field="" asks for the rows that have no value.
                passes[at] =
                    quint8(isMet || (!hasValue && term.value.isEmpty()) || (alsoFinds && alsoFinds(candidates[at])));
            }
        });
        Pass pass;
        for (std::size_t at = 0; at < candidates.size(); ++at) {
            if (passes[at] != 0) {
                pass.rows.push_back(candidates[at]);
            }
        }
        for (const TermMatcher& each : matchers) {
            pass.tally.compared += each.tally().compared;
            pass.tally.incomparable += each.tally().incomparable;
            pass.tally.ambiguous += each.tally().ambiguous;
        }
        return pass;
    }

    /// The order of day and month is settled for a whole column, as it is when a file is read.
    DateOrders dateOrdersIn(const Rows::Reader& read) const {
        DateOrders possible = everyDateOrder;
        DateOrders usual = everyDateOrder;
        const Rows::Visit visit = [&](const Value& value) {
            if (const DateReading date = dateIn(textOf(value), everyDateOrder); date.possible != 0) {
                possible &= date.possible;
                usual &= date.usual;
            }
        };
        for (qsizetype row = 0; row < m_rows.count(); ++row) {
            m_progress.checkpoint();
            read(row, visit);
        }
        return usual != 0 ? usual : possible;
    }

    const Rows& m_rows;
    QList<Column> m_columns;
    Progress m_progress;
    QStringList m_notes;
    QStringList m_absent;
    QSet<int> m_fieldsOfParts;
    int m_negations = 0;
};

bool namesOnly(const Condition& condition, const QList<Column>& columns) {
    return (condition.term.field.isEmpty() || findField(columns, condition.term.field) >= 0) &&
           std::ranges::all_of(condition.parts, [&](const Condition& part) { return namesOnly(part, columns); });
}

} // namespace

bool namesValue(const Term& term) {
    return !term.value.isEmpty() && (term.relation == Relation::Equal || term.relation == Relation::Contains);
}

Selection selectRows(const Rows& rows, const QString& filter, const Progress& progress) {
    const Condition condition = parseFilter(filter);
    // An empty list has no records, and so does not know which fields they would have.
    if (rows.count() == 0) {
        return {};
    }
    Selector selector(rows, progress);
    RowOrder passing = selector.select(condition, allRows(rows));
    return {std::move(passing), selector.notes(), selector.absentValues()};
}

int findField(const QList<Column>& columns, const QString& name) {
    const auto plain = [](const QString& text) { return text.toCaseFolded().replace(u' ', u'_').replace(u'-', u'_'); };
    auto found = std::ranges::find(columns, name, &Column::key);
    for (const auto member : {&Column::key, &Column::title}) {
        if (found == columns.end()) {
            found =
                std::ranges::find(columns, plain(name), [&](const Column& column) { return plain(column.*member); });
        }
    }
    if (found == columns.end() && name.startsWith(Column::ownPrefix)) {
        found = std::ranges::find(columns, name.sliced(Column::ownPrefix.size()), &Column::key);
    }
    return found == columns.end() ? -1 : int(found - columns.begin());
}

bool suits(const QString& filter, const QList<Column>& columns) {
    bool isSuited = false;
    attempt([&] { isSuited = namesOnly(parseFilter(filter), columns); });
    return isSuited;
}

Where::Where(QString filter) : m_filter(std::move(filter)) {
    parseFilter(m_filter);
}

RowOrder Where::select(const Rows& rows, const Progress& progress) const {
    if (isEmpty()) {
        return allRows(rows);
    }
    Selection selection = selectRows(rows, m_filter, progress);
    m_said->notes =
        QStringList{Tr::tr("The filter keeps %L1 of %2.").arg(selection.rows.size()).arg(rows.counted(rows.count()))} +
        selection.notes + selection.absentValues;
    m_said->absentValues = selection.absentValues;
    return std::move(selection.rows);
}

io::TableView Where::narrow(const io::TableView& table, const Progress& progress) const {
    return isEmpty() ? table : withOnly(table, select(TableRows(table), progress));
}

} // namespace lw::lists

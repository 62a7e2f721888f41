#pragma once

#include "core/engines/rf2/matching/reconcile.h"
#include "tests/support/files.h"

#include <QStringList>

/// A short way to write a concept's rows: "0:i ;1:a b ;2:a c" is an is-a and two groups. A member is a letter; i and j
/// are is-a. After it, "-" makes the row inactive, "'" puts it in another module, and "@2" dates it in 2002. In what
/// the functions give back, "a=3" is member a with the id of the third previous row, and "a=+" one that needs a new id.
namespace lw::test {

constexpr rf2::Sctid someConcept{1001000};
constexpr rf2::Sctid otherModule{11000999105};
constexpr rf2::Date releaseDate{20260101};

rf2::Member memberOf(QChar letter);
/// The id of the previous row with this number, counted from 1.
rf2::Sctid publishedId(std::size_t number);

std::vector<rf2::Row> publishedRows(const QString& definition, rf2::Sctid source = someConcept,
                                    std::size_t firstNumber = 1);
std::vector<rf2::Row> classifiedRows(const QString& definition, rf2::Sctid source = someConcept);

std::shared_ptr<const rf2::Release> releaseOf(std::vector<rf2::Row> rows);
rf2::Inputs inputsOf(std::vector<rf2::Row> previous, std::vector<rf2::Row> current,
                     rf2::OutputForm form = rf2::OutputForm::Complete);
rf2::Inputs inputsOf(const QString& previous, const QString& current);

/// The active rows that the diff gives its concepts.
QString outcomeOf(const rf2::Diff& diff);
/// Its real changes, sorted, as in "inactivated:b new:c".
QString changesOf(const rf2::Diff& diff);

/// The rows as a strict relationship file.
QByteArray fileOf(const std::vector<rf2::Row>& rows);

} // namespace lw::test

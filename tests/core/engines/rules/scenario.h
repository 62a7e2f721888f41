#pragma once

#include "core/engines/rules/formats/sources.h"
#include "core/engines/rules/options.h"
#include "core/engines/rules/plan/program.h"
#include "core/engines/rules/result.h"

/// Short ways to write rules, patterns and data in tests.
namespace lw::test {

QString forall(const QString& variable, const QString& pattern, const QString& body);
QString exists(const QString& variable, const QString& pattern, const QString& body);
/// An and, or, implies or not.
QString joined(const QString& connective, const QString& operands);
/// The variables are separated by spaces.
QString call(const QString& function, const QString& variables);
/// With the ids r1, r2 and so on, one on each line from the second.
QString rulesOf(const QStringList& formulas);

/// The freshness is "time 1000" or "number 2"; the matcher is a function's name, or empty.
QString pattern(const QString& id, const QString& freshness, const QString& matcher = {});
QString patternsOf(const QStringList& patterns);

/// A line of raw data, so many milliseconds after 1970. The fields are the inside of a JSON object.
QByteArray rawLine(qint64 time, const QByteArray& fields);
QByteArray changeLine(const QByteArray& type, const QByteArray& pattern, const QByteArray& id,
                      const QByteArray& fields);
rules::Data dataOf(const QByteArray& lines);

std::unique_ptr<rules::Program> programOf(const QString& rules, const QString& patterns, const QString& functions,
                                          const rules::Data& data);

/// A text of rules that has been checked on files of the given names and contents.
struct TextCheck {
    using Files = QList<std::pair<QString, QByteArray>>;

    TextCheck(const QString& text, const Files& files);

    rules::Data data;
    std::unique_ptr<rules::Program> program;
    rules::Result result;
};

QStringList approachNames();
/// In INFUSE's format, and in the order of the file.
QStringList linesOf(const rules::Result& result, rules::DataKind kind = rules::DataKind::Changes);

} // namespace lw::test

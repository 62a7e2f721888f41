#pragma once

#include "core/engines/rules/language/expression.h"
#include "core/engines/rules/language/syntax.h"

namespace lw::rules {

/// Functions written in another language. Calls may come from any thread, and throw Error if the function fails.
class ForeignFunctions {
public:
    ForeignFunctions() = default;
    virtual ~ForeignFunctions() = default;
    Q_DISABLE_COPY_MOVE(ForeignFunctions)

    /// The texts are the names of a predicate's variables, or a matcher's extra arguments.
    virtual ForeignCall bind(const QString& name, const QStringList& texts) const = 0;
    /// What goes into Context::foreign before any call.
    virtual std::shared_ptr<void> handleOf(const Record& record) const = 0;
};

/// Where functions are looked up: in the foreign ones, if there are any.
struct Functions {
    std::shared_ptr<const Library> library = std::make_shared<Library>();
    std::shared_ptr<const ForeignFunctions> foreign;
};

/// What is to be checked.
struct Specification {
    std::vector<Rule> rules;
    std::vector<Pattern> patterns;
    Functions predicates;
    Functions matchers;
    DataKind kind = DataKind::Stream;
    /// The names of plain tables. Each is a pattern of its own rows, unless a pattern has that id.
    QStringList tables;
    std::vector<Stream> streams;

    /// Returns whether the pattern holds rows of a plain table for good, also beside a stream.
    bool takesRows(const Pattern& pattern) const { return kind == DataKind::Tables || tables.contains(pattern.table); }
};

} // namespace lw::rules

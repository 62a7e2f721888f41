#pragma once

#include "core/base/progress.h"
#include "core/engines/rules/plan/program.h"
#include "core/engines/rules/result.h"

namespace lw::rules {

/// Asks how a rule came to its truth for certain records.
struct Question {
    struct Choice {
        QString variable;
        /// The record's number.
        qint64 record = 0;
    };

    QString rule;
    /// A variable without a record is shown with one that decides its quantifier, or else with an example.
    std::vector<Choice> choices;
    /// The state after this change, or else once the last of the chosen records has arrived.
    std::optional<ChangeId> after;
    /// Of a finding that is about an unreadable value.
    QString unreadable;
};

/// A part of the formula as it was written, with its truth.
struct Explanation {
    enum class Kind : quint8 {
        Test,
        Unknown, ///< An empty field or an open window leaves it in doubt. Its truth is then true, as it fails nothing.
        Value    ///< An aggregate, whose formula ends with its value. Its truth means nothing.
    };

    QString formula;
    bool truth = true;
    /// The record that a quantifier is shown with, or the fields that a call read.
    QString detail;
    std::vector<Explanation> operands;
    Kind kind = Kind::Test;
    /// In a rule over data: the first few records behind an aggregate, or the one that a quantifier is shown with.
    Records records;
};

Question questionOn(const RuleResult& rule, const Finding& finding);

/// The data may be only the latest of a stream. For a rule over patterns, it is replayed up to the state in question.
/// Throws Error if the rule, a variable or a record is unknown.
Explanation explain(const Program& program, const Data& data, const Question& question, const Progress& progress);

} // namespace lw::rules

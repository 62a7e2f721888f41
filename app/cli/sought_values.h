#pragma once

#include "app/cli/command.h"
#include "core/engines/rules/data/table.h"
#include "core/engines/rules/plan/program.h"
#include "core/lists/filter.h"
#include "core/lists/term_matcher.h"

#include <map>

namespace lw::cli {

/// Looks in the data for the values that the filter of a gate names. That no finding has a value is what a gate hopes
/// for, but if no record has it either, it is probably misspelt.
class SoughtValues {
public:
    /// Seeks nothing without --fail-on-findings. Throws Error if the filter is malformed.
    explicit SoughtValues(const Invocation& invocation);

    void seeIn(const rules::Records& records);
    void seeIn(const rules::DataTable& table);
    /// Throws Error if nothing can pass the filter, because a value was in no record, nor in the name of a rule.
    /// Returns a warning on each such value that has an alternative.
    QStringList verify(const rules::Program& program) const;

private:
    struct Sought {
        lists::Term term;
        lists::TermMatcher matcher;
        /// Says for each field that has been seen whether the term is about it.
        std::map<std::string, bool, std::less<>> fields;

        bool isAbout(std::string_view field);
        bool isAboutFile() const;
    };

    void seek(const lists::Condition& condition);
    void seeFile(const QString& path);

    lists::Condition m_filter;
    std::vector<Sought> m_unseen;
    QString m_lastFile;
};

} // namespace lw::cli

#pragma once

#include "core/base/progress.h"
#include "core/engines/rules/plan/program.h"
#include "core/engines/rules/result.h"

#include <QVarLengthArray>

namespace lw::rules {

/// What of a program a run needs, by index.
struct Selection {
    std::vector<int> rules;
    /// In file order, and with every pattern that the rules mention.
    std::vector<int> patterns;

    static Selection everything(const Program& program);
};

/// A record on its way into patterns.
struct Arrival {
    const Record* record = nullptr;
    /// Null if it enters none.
    std::shared_ptr<const Context> context;
    /// In file order.
    QVarLengthArray<int, 8> patterns;
};

/// Does for each record what needs no other: runs the matchers, fills the columns and counts faulty fields. What
/// these have in common is worked out once a record.
class Intake {
public:
    Intake(const Program& program, const Selection& selection);

    /// Throws Error at a change to a pattern that does not exist, and if a foreign matcher fails.
    std::vector<Arrival> take(std::span<const RecordPointer> records, const Progress& progress);

    qint64 recordCount() const { return m_recordCount; }
    qint64 matched(int pattern) const { return m_matched[std::size_t(pattern)]; }
    const std::vector<FieldResult>& fields() const { return m_fields; }

private:
    /// The patterns that share a matcher.
    struct Gate {
        const Expression* matcher = nullptr;
        std::string table;
        std::vector<int> patterns;
    };
    struct Scratch;

    Arrival arrivalOf(const RecordPointer& record, Scratch& scratch) const;
    void match(Arrival& arrival, Scratch& scratch) const;
    void countFields(const Record& record, Scratch& scratch) const;
    void fillColumns(Context& context, const Arrival& arrival, Scratch& scratch) const;

    const Program& m_program;
    std::vector<Gate> m_gates;
    std::vector<bool> m_isSelected;
    qint64 m_recordCount = 0;
    std::vector<qint64> m_matched;
    std::vector<FieldResult> m_fields;
};

/// The index of the pattern that a change names. Throws Error if there is none.
int patternOfChange(const Record& change, const Program& program);

} // namespace lw::rules

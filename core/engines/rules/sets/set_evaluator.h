#pragma once

#include "core/engines/rules/plan/set_plan.h"
#include "core/engines/rules/sets/lanes.h"
#include "core/engines/rules/sets/row_index.h"
#include "core/engines/rules/sets/row_set.h"

namespace lw::rules {

/// The rows of one variable, indexed by a way.
struct SetIndex {
    std::unique_ptr<RowIndex> rows;
    /// What a probe must work out. It lacks the key if that is a column's.
    std::vector<const Expression*> probes;
    /// If the way's one key compares two columns, this is the bucket for each row of the other variable.
    std::span<const quint32> buckets;
    int otherVariable = none;
    const Expression* columnKey = nullptr;
    /// Holds those buckets, unless they are the column's own codes.
    UnsetArray<quint32> joined;
};

/// Works out the expressions of one rule over data, a frame at a time. Indexes are made when they are first needed,
/// and are then kept. Any thread may call the const functions.
class SetEvaluator {
public:
    /// Is told a lane and a row that matches in it, and returns whether that lane needs no more.
    using Visit = std::function<bool(quint32 lane, quint32 row)>;

    SetEvaluator(const SetPlan& plan, Progress progress) : m_plan(plan), m_progress(std::move(progress)) {}
    Q_DISABLE_COPY_MOVE(SetEvaluator)

    /// Forgets what it knows of the rows that are replaced. Windows that end after the horizon are open.
    void use(RowSets sets, double horizon);
    void forgetIndexes() { m_slots.clear(); }
    const RowSet& rowsOf(int variable) const { return *m_byVariable[std::size_t(variable)]; }
    const DataColumn& columnOf(const Expression& field) const;
    const Progress& progress() const { return m_progress; }

    Lanes valuesOf(const Expression& expression, Frame& frame) const;
    /// Visits the rows that match a quantifier's or an aggregate's search. Returns for each lane whether some row was
    /// left in doubt by the records around it; for a lane that needed no more, that means nothing.
    std::vector<quint8> visitMatches(const Search& search, Frame& frame, const Visit& visit) const;
    /// Indexes those of the given rows, or else of all, that pass the filter and whose terms are known.
    std::shared_ptr<const SetIndex> indexRows(int variable, const Expression* filter, Way way,
                                              const std::vector<quint32>* among = nullptr) const;
    /// Returns the dictionary of a key that is a whole column, or else null.
    const Dictionary* dictionaryOf(const Expression& key) const;
    /// Returns the search's index, without the terms of the way whose bits are set.
    std::shared_ptr<const SetIndex> indexOf(const Search& search, std::size_t way, quint64 without) const;
    /// Returns the part of the bucket that lies in the search's window, if it has one.
    RowIndex::Range rangeIn(const Search& search, const RowIndex& index, quint32 bucket, const Frame& frame,
                            quint32 lane) const;

private:
    class Matcher;
    struct Probes;
    /// Something that is made once, by whichever thread first needs it.
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const void> made;
        /// Those whose rows it was made from.
        VariableSet variables = 0;
    };
    /// What it is for, and two numbers that tell its kinds apart.
    using SlotKey = std::tuple<const void*, std::size_t, quint64>;

    std::shared_ptr<const void> kept(const SlotKey& key, VariableSet variables,
                                     const std::function<std::shared_ptr<const void>()>& make) const;

    // These are in set_evaluator.cpp.
    Lanes field(const Expression& field, const Frame& frame) const;
    Lanes textTest(const Expression& test, const Frame& frame) const;
    Lanes quantity(const Expression& reading, const Frame& frame) const;
    Lanes key(const Expression& key, Frame& frame) const;
    ColumnType typeOfLabelled(const Expression& part) const;
    KeyType keyTypeFor(const Expression& key) const;
    Lanes record(const Expression& variable, Frame& frame) const;
    Lanes within(const Expression& window, const Frame& frame) const;
    Lanes connective(const Expression& expression, Frame& frame) const;
    Lanes choice(const Expression& expression, Frame& frame) const;
    Lanes builtin(const Expression& call, Frame& frame) const;
    Lanes applied(const Expression& expression, Frame& frame) const;
    Lanes ofOneOrTwo(const Expression& expression, Frame& frame) const;

    // These are in set_folds.cpp.
    Lanes over(const Expression& over, Frame& frame) const;
    Lanes quantified(const Search& search, Frame& frame, std::vector<quint8>& doubted) const;
    Lanes previous(const Search& search, Frame& frame, std::vector<quint8>& doubted) const;
    Lanes aggregated(const Search& search, Frame& frame, std::vector<quint8>& doubted) const;
    Lanes aggregatedAhead(const Search& search, Frame& frame, std::vector<quint8>& doubted) const;
    void blame(const Search& search, const Frame& frame, const std::vector<quint8>& doubted, Lanes& result) const;
    bool isOpen(const Search& search, const Frame& frame, std::size_t lane) const;

    // These are in set_matches.cpp.
    void addRows(RowIndex& index, Frame& frame, int variable, const std::vector<const Expression*>& terms,
                 std::span<const quint32> codes) const;
    /// The bucket is noCode where a probe is in doubt, and the mask then says which.
    void bucketsOf(const Search& search, Frame& frame, std::vector<quint32>& buckets,
                   std::vector<quint64>& masks) const;

    const SetPlan& m_plan;
    Progress m_progress;
    RowSets m_sets;
    std::vector<const RowSet*> m_byVariable;
    double m_horizon = 0;
    mutable std::mutex m_mutex;
    mutable std::map<SlotKey, Slot> m_slots;
};

inline bool isWholeColumn(const Expression& key) {
    return key.op == Expression::Op::Key && key[0].isNamedField();
}

/// Whether a time lies past the far end of a window around the other time.
inline bool isBeyond(const Expression& window, double time, double other) {
    const double length = window.constant.number();
    return window.side() == Expression::Side::After ? time > other + length : time + length < other;
}

} // namespace lw::rules

#pragma once

#include "core/engines/rules/options.h"
#include "core/engines/rules/plan/program.h"
#include "core/engines/rules/sets/feed_clock.h"
#include "core/engines/rules/sets/set_run.h"

namespace lw::rules {

/// Checks a program's rules over data. Streams may come in runs, which are judged in steps. A step joins the new runs
/// to the rows that are still needed, so it gives what the whole stream would, and holds no more than its windows.
class SetCheck {
public:
    /// The program must outlive it. Those of the rules that are over patterns are passed over.
    SetCheck(const Program& program, const std::vector<int>& rules, const Options& options, const Progress& progress);

    void take(const SharedTable& table);
    void passTime(double milliseconds);
    /// Judges all that can be judged by now. Other rules hold so many findings.
    void catchUp(qint64 findingsElsewhere);
    void finish(qint64 findingsElsewhere);

    void keepRules(const std::function<bool(const RulePlan&)>& stays);
    const std::vector<std::unique_ptr<SetRun>>& runs() const { return m_runs; }
    /// Adds to the result why the rule cannot be checked, if a field has been in no record of a stream so far.
    RuleResult resultOf(const SetRun& run, std::vector<Finding> findings) const;
    qint64 rowCount() const;
    /// Returns how many rows of streams are in memory.
    qint64 heldRows() const;

private:
    /// A table or a stream.
    struct Input {
        bool isStream = false;
        bool isRead = false;
        bool wasGiven = false;
        QString timeField;
        /// The fields that rules read, and those that the data has.
        QStringList wanted;
        QStringList fields;
        qint64 rowCount = 0;
        double lastTime = -qInf();
        SharedRows rows;
        std::vector<SharedTable> queued;
        std::size_t queuedRows = 0;
        /// How many rows the last step took over from the one before.
        std::size_t keptRows = 0;
        /// Every run, if a rule needs the whole stream.
        std::vector<SharedTable> all;
    };

    void step(bool isEnd);
    Moment momentNow(bool isEnd) const;
    Renewal renew(const QString& name, Input& stream);
    SharedRows wholeOf(const Input& stream, const std::vector<SharedTable>& runs) const;
    std::optional<Error> faultOf(const SetPlan& plan, bool isEnd) const;
    void admitHits();

    const Program& m_program;
    Options m_options;
    Progress m_progress;
    std::vector<std::unique_ptr<SetRun>> m_runs;
    std::map<QString, Input> m_inputs;
    FeedClock m_clock;
    /// What is before this time, and its windows, has been let go.
    double m_forgotten = -qInf();
    double m_lastClock = -qInf();
    qint64 m_findingsElsewhere = 0;
    bool m_hasNews = true;
    bool m_hasEnded = false;
};

/// Returns the data's tables and streams as columns, which are made from its records if it has only those.
std::vector<SharedTable> setsOf(const Data& data, const Specification& specification, int threads);
/// Returns the fields that the rules over data read, by the name of the data.
std::map<QString, QStringList> fieldsWantedBy(const std::vector<RulePlan>& plans);

} // namespace lw::rules

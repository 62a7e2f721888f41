#pragma once

#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/rules/check_cycle.h"
#include "views/rules/completion.h"
#include "views/rules/live_feed.h"
#include "views/rules/own_records.h"
#include "views/rules/typed_texts.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace lw::views {

/// The rules being edited and their check, of data files, a live feed or the project's own data. Whatever changes is
/// saved at once, and checked again once typing pauses; while a text is broken, the last valid one is checked.
class RulesAnalysis : public Analysis {
    Q_OBJECT

public:
    explicit RulesAnalysis(Workspace& workspace);

    analyses::RecordSource source() const { return m_texts.source(); }
    /// Does nothing while a feed runs.
    void chooseSource(analyses::RecordSource source);
    OwnRecords& ownRecords() { return m_own; }
    /// Whether the source has nothing to check, as far as is known.
    bool lacksData() const;

    /// Returns the rules of the source, as they stand in the editor.
    const QString& text() const { return m_texts.shown().text(); }
    TypedTexts& editing() { return m_texts; }
    void typeText(const QString& text);
    /// Each of these two is one step of undo, after which the editor shows the last rule.
    void replaceText(const QString& step, const QString& text);
    void appendText(const QString& step, const QString& addition);
    analyses::RulesSetup setup() const;

    /// The last good ones; null if there are none.
    const analyses::SharedRulesRun& run() const { return m_run; }
    const analyses::SharedData& data() const { return m_cycle.draft().data; }
    const std::shared_ptr<const rules::Program>& program() const { return m_cycle.draft().program; }
    /// What is wrong with the text as it is.
    const std::optional<Error>& problem() const { return m_cycle.problem(); }
    FieldsOfData fieldsOfData() const;
    analyses::SharedResult result() const override;
    /// Also has the analysis behind the source read its files again.
    void rerun() override;

    /// The Java classes that wait for the user's leave, which lasts only as long as the project is open.
    QStringList classesToAllow() const;
    void allowClasses();

    void listen();
    void follow();
    void replay();
    /// Returns the last valid text's setup and program, and the data.
    const analyses::RuleCheck& draft() const { return m_cycle.draft(); }
    LiveFeed& feed() { return m_feed; }
    bool isLive() const { return m_feed.isLive(); }

signals:
    /// The text is another, and not by typing.
    void textReplaced();
    /// A rule is about to be added to the text.
    void growing();
    /// problem(), program(), data() or classesToAllow() may have changed.
    void compiled();
    void runChanged();

    void verdictsChanged();
    void feedChanged();

protected:
    void followOpening() override;
    void followProject(const store::ProjectState& before) override;
    void followSettings(const QVariantMap& before) override;

private:
    QList<store::Input> classes() const;
    void startOver();
    void restart();
    void keepLastValidTexts();
    void compile();
    void takeCompiled(const analyses::CompiledTexts& result);
    void read(const analyses::RulesSetup& setup);
    void takeData(analyses::SharedData loaded);
    void check();
    void startFeed(const std::function<void()>& start);
    void followFeed();
    void setRun(analyses::SharedRulesRun run);

    TypedTexts m_texts;
    QTimer m_pause;
    /// The run from before a burst of typing, so that a half-typed value is not what the edit is compared with.
    analyses::SharedRulesRun m_beforeBurst;
    QDeadlineTimer m_burst;
    /// Apart from the run, so that typing cancels neither the reading nor the check of the last valid text.
    JobSlot m_compiling;
    analyses::CheckCycle m_cycle;
    analyses::SharedRulesRun m_run;
    QList<store::Input> m_allowed;

    OwnRecords m_own;
    analyses::SharedReview m_shownReview;

    LiveFeed m_feed;
    /// The kind of the feed's data that the draft was compiled for.
    std::optional<rules::DataKind> m_heard;
};

} // namespace lw::views

#pragma once

#include "core/analyses/bridges/own_records.h"
#include "core/analyses/rules/compiled_texts.h"
#include "core/engines/rules/formats/templates.h"
#include "views/rules/live_feed.h"
#include "views/rules/typed_texts.h"
#include "views/shell/analysis.h"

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
    /// The analysis that reads the source's files. rerun() has it read them again.
    void follow(analyses::RecordSource source, Analysis& origin);
    /// Says that the source's analysis is out of date; empty if it is not.
    QString doubt() const;
    /// What the other analyses have. Either may be null.
    void setRelease(std::shared_ptr<const analyses::ReleaseRun> release);
    void setLabelling(std::shared_ptr<const analyses::Labelling> labelling);
    /// While nobody looks, the project's own data is not followed, so that it slows no decision in another tab.
    void setWatched(bool isWatched);
    /// Whether the source has nothing to check, as far as is known.
    bool lacksData() const;

    /// Those of the source.
    const analyses::RuleTexts& texts() const { return m_texts.shown(); }
    TypedTexts& editing() { return m_texts; }
    void typeText(analyses::RuleText which, const QString& text);
    analyses::RulesSetup setup() const;

    /// The last good ones; null if there are none.
    const analyses::SharedRulesRun& run() const { return m_run; }
    const analyses::SharedData& data() const { return m_draft.data; }
    const std::shared_ptr<const rules::Program>& program() const { return m_draft.program; }
    /// What is wrong with the texts as they are.
    const std::optional<Error>& problem() const { return m_problem; }
    rules::Vocabulary vocabulary() const;
    void rerun() override;

    /// The Java classes that wait for the user's leave, which lasts only as long as the project is open.
    QStringList classesToAllow() const;
    void allowClasses();

    void listen();
    void replay();
    LiveFeed& feed() { return m_feed; }
    bool isLive() const { return m_feed.isLive(); }

signals:
    /// The texts are others, and not by typing.
    void textsReplaced();
    /// problem(), program(), data() or classesToAllow() may have changed.
    void compiled();
    void runChanged();
    void doubtChanged();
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
    void read(const analyses::RulesSetup& setup, const QStringList& origin);
    void followOwnData(analyses::RecordSource changed);
    void readOwnData();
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
    /// The origin of the data that is being read, or could not be. Only rerun() tries it again.
    std::optional<QStringList> m_requested;
    analyses::RuleCheck m_draft;
    /// The draft whose check was started last.
    analyses::RuleCheck m_checked;
    std::optional<Error> m_problem;
    analyses::SharedRulesRun m_run;
    QList<store::Input> m_allowed;

    analyses::OwnResults m_own;
    QMap<analyses::RecordSource, Analysis*> m_origins;
    QMap<analyses::RecordSource, QString> m_originFailures;
    bool m_isWatched = false;
    bool m_ownDataIsStale = false;
    JobSlot m_readingOwn;

    LiveFeed m_feed;
    /// The kind of the feed's data that the draft was compiled for.
    std::optional<rules::DataKind> m_heard;
};

} // namespace lw::views

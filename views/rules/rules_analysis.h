#pragma once

#include "core/constraints/formats/templates.h"
#include "core/project/constraints/live_check.h"
#include "core/project/records/own_records.h"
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
    ~RulesAnalysis() override;

    project::RecordSource source() const { return m_source; }
    /// Does nothing while a feed runs.
    void chooseSource(project::RecordSource source);
    /// The analysis that reads the source's files. rerun() has it read them again.
    void follow(project::RecordSource source, Analysis& origin);
    /// Says that the source's analysis is out of date; empty if it is not.
    QString doubt() const;
    /// What the other analyses have. Either may be null.
    void setRelease(std::shared_ptr<const project::ReleaseRun> release);
    void setLabelling(std::shared_ptr<const project::Labelling> labelling);
    /// While nobody looks, the project's own data is not followed, so that it slows no decision in another tab.
    void setWatched(bool isWatched);
    /// Whether the source has nothing to check, as far as is known.
    bool lacksData() const;

    /// Those of the source.
    const project::RuleTexts& texts() const { return m_texts.at(std::size_t(m_source)); }
    void typeText(project::RuleText which, const QString& text);
    void setFile(project::RuleText which, const QString& path);
    /// Replaces the texts as one step of undo.
    void replaceTexts(const QString& step, const constraints::Sources& sources);
    /// Puts what was typed on disk now. All typing between two other steps is one step of undo.
    void saveTexts();
    project::RulesSetup setup() const;

    /// The last good ones; null if there are none.
    const project::SharedRulesRun& run() const { return m_run; }
    const project::SharedData& data() const { return m_draft.data; }
    const std::shared_ptr<const constraints::Program>& program() const { return m_draft.program; }
    /// What is wrong with the texts as they are.
    const std::optional<Error>& problem() const { return m_problem; }
    constraints::Vocabulary vocabulary() const;
    void rerun() override;

    /// The Java classes that wait for the user's leave, which lasts only as long as the project is open.
    QStringList classesToAllow() const;
    void allowClasses();

    /// A feed's recording becomes the project's data when it ends, unless it failed or is past the limit on records.
    void listen();
    void replay();
    void stopFeed();
    bool isLive() const { return m_live != nullptr; }
    /// Where the feed comes from and how far it is.
    QString feedStatus() const;

signals:
    /// The texts are others, and not by typing.
    void textsReplaced();
    /// problem(), program(), data() or classesToAllow() may have changed.
    void compiled();
    void runChanged();
    void doubtChanged();
    void verdictsChanged();
    void feedChanged();
    /// Whether there is typing that the project could not take. It is offered again until it does.
    void unsavedChanged(bool hasUnsaved);
    /// Says where a recording is that did not become the data, or what one that did lacks.
    void recordingLeft(const QString& message);

protected:
    void followOpening() override;
    void followProject(const project::ProjectState& before) override;
    void followSettings(const QVariantMap& before) override;

private:
    struct Compiled {
        /// If there is a problem, of the last valid texts, and without a program if those do not suit either.
        project::RuleCheck draft;
        std::optional<Error> problem;
        /// Of the data that the setup names, which the draft's may not be.
        QStringList origin;
    };

    /// The kind is a feed's, if it is known.
    static Compiled compiledFrom(project::RulesSetup setup, const QVariantMap& lastValid,
                                 const project::SharedData& loaded, std::optional<constraints::DataKind> heard);

    QList<project::Input> classes() const;
    void startOver();
    void restart();
    void keepLastValidTexts();
    void followSaving(project::RecordSource source, const QList<project::RuleText>& typed, bool succeeded);
    void compile();
    void takeCompiled(const Compiled& result);
    void read(const project::RulesSetup& setup, const QStringList& origin);
    void followOwnData(project::RecordSource changed);
    void readOwnData();
    void check();
    void startFeed(const std::function<std::unique_ptr<constraints::Feed>()>& makeFeed);
    void followFeed();
    void endFeed(const project::LiveCheck::Snapshot& last);
    void noteRecording(const QString& path);
    void announceRecording();
    void setRun(project::SharedRulesRun run);

    project::RecordSource m_source = project::RecordSource::Files;
    /// By source. They are ahead of the project's while typing is being saved.
    std::array<project::RuleTexts, project::allRecordSources.size()> m_texts;
    QMap<project::RuleText, QString> m_unsaved;
    QTimer m_pause;
    QTimer m_retry;
    /// The run from before a burst of typing, so that a half-typed value is not what the edit is compared with.
    project::SharedRulesRun m_beforeBurst;
    QDeadlineTimer m_burst;
    /// Apart from the run, so that typing cancels neither the reading nor the check of the last valid text.
    JobSlot m_compiling;
    /// The origin of the data that is being read, or could not be. Only rerun() tries it again.
    std::optional<QStringList> m_requested;
    project::RuleCheck m_draft;
    /// The draft whose check was started last.
    project::RuleCheck m_checked;
    std::optional<Error> m_problem;
    project::SharedRulesRun m_run;
    QList<project::Input> m_allowed;

    project::OwnResults m_own;
    QMap<project::RecordSource, Analysis*> m_origins;
    QMap<project::RecordSource, QString> m_originFailures;
    bool m_isWatched = false;
    bool m_ownDataIsStale = false;
    JobSlot m_readingOwn;

    std::unique_ptr<project::LiveCheck> m_live;
    std::optional<constraints::DataKind> m_heard;
    QTimer m_polling;
    QString m_feedOrigin;
    QString m_recording;
    JobSlot m_adopting;
};

/// "port" and "speed".
Parameters feedParameters();

} // namespace lw::views

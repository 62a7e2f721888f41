#pragma once

#include "core/analyses/rules/live_check.h"
#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

#include <QTimer>

namespace lw::views {

/// "port" and "speed".
Parameters feedParameters();

/// Returns the file of the draft's stream, if it has exactly one and that can be followed as it grows.
std::optional<rules::DataSource> fileToFollow(const analyses::RuleCheck& draft);
/// Returns whether the draft's data has a stream, or changes, that its rules can take as a feed.
bool canReplay(const analyses::RuleCheck& draft);

/// Records that are checked as they come, from a port, a growing file or a replay. What a port hears is recorded, and
/// becomes the project's data when the feed ends, unless it failed or is past the limit on records.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    explicit LiveFeed(Workspace& workspace);

    /// These three throw Error.
    void listen(const analyses::RuleCheck& draft, const QVariantMap& settings);
    void follow(const analyses::RuleCheck& draft);
    void replay(const analyses::RuleCheck& draft, const QVariantMap& settings);
    void stop();
    bool isLive() const { return m_live != nullptr; }

    /// These two only while it is live.
    analyses::LiveCheck::Snapshot snapshot() const { return m_live->snapshot(); }
    void change(const analyses::RuleCheck& draft) { m_live->change(draft); }
    /// Where the feed comes from and how far it is; empty unless it is live.
    QString status(bool awaitsLeaveForClasses) const;

    /// Drops the feed of the project before, and says if this one was closed while listening.
    void followOpening();

signals:
    /// Comes several times a second while it is live.
    void advanced();
    void ended();
    /// Follows ended(), perhaps later, unless a recording becomes the data.
    void dataStays();
    /// Says where a recording is that did not become the data, or what one that did lacks.
    void recordingLeft(const QString& message);

private:
    void start(std::unique_ptr<rules::Feed> feed, const analyses::RuleCheck& draft);
    void poll();
    void leaveRecording(const analyses::LiveCheck::Snapshot& last);
    void adoptRecording(const QStringList& losses);
    void noteRecording(const QString& path);

    Workspace& m_workspace;
    std::unique_ptr<analyses::LiveCheck> m_live;
    QTimer m_polling;
    QString m_origin;
    QString m_recording;
    /// If the rules declare a stream, the recording replaces only its files, and otherwise all the data.
    QString m_stream;
    JobSlot m_adopting;
};

} // namespace lw::views

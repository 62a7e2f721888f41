#pragma once

#include "core/analyses/bridges/own_records.h"
#include "views/shell/analysis.h"

namespace lw::views {

/// Keeps the records that rules take from the other analyses in step with those.
class OwnRecords : public QObject {
    Q_OBJECT

public:
    explicit OwnRecords(Workspace& workspace);

    /// Names the analysis that reads a source's files.
    void follow(analyses::RecordSource source, Analysis& origin);
    void rerunOrigin(analyses::RecordSource source) const;
    /// Says that the source's analysis is out of date. It is empty if it is not.
    QString doubtOn(analyses::RecordSource source) const;
    /// While nobody looks, no records are made, so that they slow no decision in another tab.
    void setWatched(bool isWatched);

    /// Makes the records of the setup's source. If they are the same as the earlier ones, it gives those again.
    void read(const analyses::RulesSetup& setup, const analyses::SharedData& earlier);
    void cancel();

signals:
    /// The source's records may be others, and are to be read again.
    void changed(lw::analyses::RecordSource source);
    void doubtChanged();
    void loaded(const lw::analyses::SharedData& data);
    void failed(const QString& message);

private:
    Workspace& m_workspace;
    QMap<analyses::RecordSource, Analysis*> m_origins;
    QMap<analyses::RecordSource, QString> m_failures;
    bool m_isWatched = false;
    /// The source that was asked for while nobody looked.
    std::optional<analyses::RecordSource> m_postponed;
    JobSlot m_reading;
};

} // namespace lw::views

#pragma once

#include "core/store/project_state.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

#include <atomic>

namespace lw::test {

/// A request. The query is as it goes on the wire, and a route that starts with a slash is a whole path.
struct Call {
    QString route;
    QString query;
    QByteArray body;
    /// Sends the body as the part "file" of a form.
    bool isUpload = false;
    QMap<QByteArray, QByteArray> headers;
    /// If empty, the one that the route's name suggests.
    QByteArray method;
};

struct Answer {
    /// 0 if no whole answer came.
    int status = 0;
    QByteArray body;
    QJsonObject json;
    QMap<QByteArray, QByteArray> headers;

    QString text(const char* key) const { return json[key].toString(); }
};

/// The real `linkwright-cli serve` on a free port of loopback, with a folder of its own. What fails unexpectedly
/// throws.
class RunningService {
public:
    /// Each key goes to the configuration file that it belongs in. Without any, there is no configuration folder.
    explicit RunningService(const QJsonObject& config = {}, const QStringList& options = {});
    ~RunningService();
    Q_DISABLE_COPY_MOVE(RunningService)

    /// Starts it again, after it has ended.
    void start();
    /// The same, without waiting until it serves.
    void launch();
    void configure(const QJsonObject& config);
    void setEnvironment(const QString& name, const QString& value);
    void kill();
    void sendTermination();
    /// The exit status, or -1 if a signal ended it.
    int awaitEnd();

    /// Any thread may call.
    Answer call(const Call& call) const;
    /// Sends the bytes as they are, and gives all that comes back.
    QByteArray exchange(const QByteArray& bytes) const;
    /// Gives the job's id.
    QString submit(const Call& call) const;
    /// Waits for the job and reads it to its end.
    QList<QJsonObject> pagesOf(const QString& job, const QString& organization = "org") const;
    /// Its first page, with the dependencies of all.
    QJsonObject resultOf(const QString& job, const QString& organization) const;
    QJsonObject run(const Call& call, const QString& organization = "org") const {
        return resultOf(submit(call), organization);
    }

    int port() const { return m_port; }
    const Scratch& folder() const { return m_folder; }
    QString pathOf(const QString& organization) const;
    store::ProjectState stateOf(const QString& organization) const;
    /// Of this start.
    QString log() const;
    void awaitLog(const QString& text);

private:
    Scratch m_folder;
    QStringList m_arguments;
    QProcess m_process;
    std::atomic<int> m_port = 0;
};

/// A client's end for callbacks, on a free port of loopback. The path /moved redirects to the address given.
class CallbackReceiver {
public:
    explicit CallbackReceiver(const QString& redirect = {});
    ~CallbackReceiver();
    Q_DISABLE_COPY_MOVE(CallbackReceiver)

    QString url(const QString& path = "/done") const;
    /// Waits for the next body. The path and query that it came to are added as "target".
    QJsonObject next();
    int count() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// What `serve` says when it refuses to start with these options, or nothing if its status is not 1.
QString refusalOf(const Scratch& folder, const QStringList& options);

/// Throws if the condition has not come true after minutes.
void awaitCondition(const std::function<bool()>& condition);

QByteArray jsonOf(const QJsonObject& object);
QString encoded(const QString& text);
/// From texts such as "A export report": the id, and then the name.
QJsonArray requirementsOf(const QStringList& texts);
QJsonObject dependency(const QString& from, const QString& to, const QString& status, double score = 0, int time = 0);
QByteArray batchOf(const QJsonArray& requirements, const QJsonArray& dependencies = {});
/// Six invented requirements, A to F, of which the first three are alike.
QJsonArray sixRequirements();
/// As "A>B" for a proposal and "A=B" for an accepted pair, in the answer's order.
QStringList pairsIn(const QJsonObject& answer);

} // namespace lw::test

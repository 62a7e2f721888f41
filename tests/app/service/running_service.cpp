#include "tests/app/service/running_service.h"

#include "app/service/organizations.h"
#include "app/service/routes.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QThread>

#include <httplib.h>
#include <sys/prctl.h>

#include <csignal>
#include <deque>

namespace lw::test {
namespace {

constexpr std::chrono::minutes patience(5);

httplib::Request httpRequestOf(const Call& call) {
    httplib::Request request;
    const bool deletes = call.route.startsWith("DeleteOrganization") || call.route == u"ClearDatabase";
    const bool gets = call.route.startsWith("Get") || call.route.startsWith(u'/');
    request.method = call.method.isEmpty() ? (deletes ? "DELETE" : gets ? "GET" : "POST") : call.method.toStdString();
    const QString path = call.route.startsWith(u'/') ? call.route : service::routePrefix + call.route;
    request.path = (call.query.isEmpty() ? path : path + u'?' + call.query).toStdString();
    request.body = call.body.toStdString();
    QMap<QByteArray, QByteArray> headers{{"Content-Type", "application/json"}};
    if (call.isUpload) {
        request.body = "--cut-8f1c\r\nContent-Disposition: form-data; name=\"file\"; filename=\"in.json\"\r\n\r\n" +
                       request.body + "\r\n--cut-8f1c--\r\n";
        headers["Content-Type"] = "multipart/form-data; boundary=cut-8f1c";
    }
    headers.insert(call.headers);
    for (const auto& [name, value] : std::as_const(headers).asKeyValueRange()) {
        request.set_header(name.toStdString(), value.toStdString());
    }
    return request;
}

} // namespace

RunningService::RunningService(const QJsonObject& config, const QStringList& options)
    : m_arguments(QStringList{"serve", "--port", "0", "--data", "data"} + options) {
    std::signal(SIGPIPE, SIG_IGN);
    m_process.setWorkingDirectory(m_folder.path("."));
    // A test that crashes leaves no service behind.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.setStandardErrorFile(m_folder.path("log"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("LINKWRIGHT_TOKEN");
    m_process.setProcessEnvironment(environment);
    if (!config.isEmpty()) {
        configure(config);
    }
    start();
}

RunningService::~RunningService() {
    kill();
}

void RunningService::configure(const QJsonObject& config) {
    QJsonObject main = config;
    QJsonObject method;
    for (const char* key : {"cut_off", "smoothing", "topic_threshold", "cut_off_topics", "importance_low"}) {
        if (main.contains(key)) {
            method.insert(key, main.take(key));
        }
    }
    m_folder.write("config.json", jsonOf(main));
    const bool isDouble = config["similarity_algorithm"] == "tf_idf_double";
    m_folder.write(isDouble ? "config_tfidf_double.json" : "config_tfidf.json", jsonOf(method));
    if (!m_arguments.contains("--config")) {
        m_arguments << "--config" << ".";
    }
}

void RunningService::setEnvironment(const QString& name, const QString& value) {
    QProcessEnvironment environment = m_process.processEnvironment();
    environment.insert(name, value);
    m_process.setProcessEnvironment(environment);
}

void RunningService::launch() {
    m_process.start(LINKWRIGHT_CLI, m_arguments);
    m_process.waitForStarted(-1);
}

void RunningService::start() {
    launch();
    awaitLog("Its description is at");
    m_port = QRegularExpression(R"(Serving http://\S+:(\d+)/)").match(log()).captured(1).toInt();
}

void RunningService::awaitLog(const QString& text) {
    awaitCondition([&] {
        const bool hasEnded = m_process.waitForFinished(0) || m_process.state() == QProcess::NotRunning;
        if (hasEnded && !log().contains(text)) {
            throw Error("The service ended: " + log());
        }
        return log().contains(text);
    });
}

void RunningService::kill() {
    m_port = 0;
    m_process.kill();
    m_process.waitForFinished(-1);
}

void RunningService::sendTermination() {
    m_port = 0;
    m_process.terminate();
}

int RunningService::awaitEnd() {
    m_process.waitForFinished(-1);
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

Answer RunningService::call(const Call& call) const {
    const int port = m_port;
    if (port == 0) {
        return {};
    }
    httplib::ClientImpl client("127.0.0.1", port);
    client.set_url_encode(false);
    client.set_tcp_nodelay(true);
    client.set_read_timeout(patience);
    client.set_write_timeout(patience);
    const httplib::Result result = client.send(httpRequestOf(call));
    if (!result) {
        return {};
    }
    Answer answer{.status = result->status, .body = QByteArray::fromStdString(result->body)};
    answer.json = QJsonDocument::fromJson(answer.body).object();
    for (const auto& [name, value] : result->headers) {
        answer.headers.insert(QByteArray::fromStdString(name), QByteArray::fromStdString(value));
    }
    return answer;
}

QByteArray RunningService::exchange(const QByteArray& bytes) const {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, quint16(m_port));
    socket.write(bytes);
    QByteArray answer;
    while (socket.waitForReadyRead(-1)) {
        answer += socket.readAll();
    }
    return answer;
}

QString RunningService::submit(const Call& call) const {
    const Answer answer = this->call(call);
    if (answer.status != 200) {
        throw Error(call.route + " was refused: " + QString::fromUtf8(answer.body));
    }
    return answer.text("id");
}

QList<QJsonObject> RunningService::pagesOf(const QString& job, const QString& organization) const {
    QList<QJsonObject> pages;
    awaitCondition([&] {
        const Answer answer = call({"GetResponse", "organization=" + encoded(organization) + "&response=" + job});
        if (answer.status != 200 && answer.status != 423) {
            throw Error("GetResponse failed: " + QString::fromUtf8(answer.body));
        }
        if (answer.status == 200 && answer.body != "{}") {
            pages << answer.json;
        }
        return answer.body == "{}";
    });
    return pages;
}

QJsonObject RunningService::resultOf(const QString& job, const QString& organization) const {
    const QList<QJsonObject> pages = pagesOf(job, organization);
    QJsonObject whole = pages.value(0);
    QJsonArray dependencies;
    for (const QJsonObject& page : pages) {
        for (const QJsonValue pair : page["dependencies"].toArray()) {
            dependencies.append(pair);
        }
    }
    if (whole.contains("dependencies")) {
        whole["dependencies"] = dependencies;
    }
    return whole;
}

QString RunningService::pathOf(const QString& organization) const {
    return m_folder.path("data/organizations/" + service::fileNameOf(organization));
}

store::ProjectState RunningService::stateOf(const QString& organization) const {
    return store::Project(pathOf(organization), store::Project::Access::Read, Progress()).state();
}

QString RunningService::log() const {
    return QString::fromUtf8(contentOf(m_folder.path("log")));
}

struct CallbackReceiver::State {
    httplib::Server server;
    int port = 0;
    std::thread thread;
    std::mutex mutex;
    std::deque<QJsonObject> bodies;
    std::atomic<int> count = 0;
};

CallbackReceiver::CallbackReceiver(const QString& redirect) : m_state(std::make_unique<State>()) {
    State& state = *m_state;
    state.server.set_socket_options([](int) {});
    state.server.set_logger([&state](const httplib::Request&, const httplib::Response&) { ++state.count; });
    state.server.Post(".*", [&state, redirect](const httplib::Request& request, httplib::Response& response) {
        QJsonObject body = QJsonDocument::fromJson(QByteArray::fromStdString(request.body)).object();
        body.insert("target", QString::fromStdString(request.target));
        const std::scoped_lock lock(state.mutex);
        state.bodies.push_back(body);
        if (request.path == "/moved") {
            response.set_redirect(redirect.toStdString(), 307);
        }
    });
    state.port = state.server.bind_to_any_port("127.0.0.1");
    state.thread = std::thread([&state] { state.server.listen_after_bind(); });
    awaitCondition([&] { return state.server.is_running(); });
}

CallbackReceiver::~CallbackReceiver() {
    m_state->server.stop();
    m_state->thread.join();
}

QString CallbackReceiver::url(const QString& path) const {
    return "http://127.0.0.1:" + QString::number(m_state->port) + path;
}

QJsonObject CallbackReceiver::next() {
    awaitCondition([this] {
        const std::scoped_lock lock(m_state->mutex);
        return !m_state->bodies.empty();
    });
    const std::scoped_lock lock(m_state->mutex);
    QJsonObject body = m_state->bodies.front();
    m_state->bodies.pop_front();
    return body;
}

int CallbackReceiver::count() const {
    return m_state->count;
}

QString refusalOf(const Scratch& folder, const QStringList& options) {
    QProcess process;
    process.setWorkingDirectory(folder.path("."));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("LINKWRIGHT_TOKEN");
    process.setProcessEnvironment(environment);
    process.start(LINKWRIGHT_CLI, QStringList{"serve"} + options);
    const bool hasEnded = process.waitForFinished(int(std::chrono::milliseconds(patience).count()));
    return hasEnded && process.exitCode() == 1 ? QString::fromUtf8(process.readAllStandardError()) : QString();
}

void awaitCondition(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(patience);
    while (!condition()) {
        if (deadline.hasExpired()) {
            throw Error("What the test waits for has not happened.");
        }
        QThread::msleep(5);
    }
}

QByteArray jsonOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString encoded(const QString& text) {
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QJsonArray requirementsOf(const QStringList& texts) {
    QJsonArray requirements;
    for (const QString& text : texts) {
        requirements.append(QJsonObject{{"id", text.section(u' ', 0, 0)}, {"name", text.section(u' ', 1)}});
    }
    return requirements;
}

QJsonObject dependency(const QString& from, const QString& to, const QString& status, double score, int time) {
    return {{"fromid", from},
            {"toid", to},
            {"status", status},
            {"dependency_type", "similar"},
            {"dependency_score", score},
            {"modified_at", time}};
}

QByteArray batchOf(const QJsonArray& requirements, const QJsonArray& dependencies) {
    return jsonOf({{"requirements", requirements}, {"dependencies", dependencies}});
}

QJsonArray sixRequirements() {
    return requirementsOf({"A unlock bike dock", "B unlock bike dock remotely", "C unlock dock tonight",
                           "D print monthly invoice", "E charge battery", "F report flat tyre"});
}

QStringList pairsIn(const QJsonObject& answer) {
    QStringList pairs;
    for (const QJsonValue pair : answer["dependencies"].toArray()) {
        pairs << pair["fromid"].toString() + (pair["status"] == "accepted" ? u'=' : u'>') + pair["toid"].toString();
    }
    return pairs;
}

} // namespace lw::test

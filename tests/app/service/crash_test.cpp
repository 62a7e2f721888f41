#include "core/analyses/requirements/review/link_decision.h"
#include "core/store/item_store.h"
#include "tests/app/service/running_service.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>
#include <QThread>

#include <filesystem>
#include <mutex>
#include <set>
#include <thread>

// Each client owns a hub with four spokes. Its write number n accepts two spokes with n as their score, and rejects the
// two that write n - 1 accepted. So any answer about a hub that shows other than two spokes of one number is torn, and
// the history must hold every number that was acknowledged.

namespace lw::test {
namespace {

constexpr int clientCount = 16;

QString hubOf(int client) {
    return QStringLiteral("hub%1").arg(client);
}

QString spokeOf(int client, int write, int which) {
    return QStringLiteral("spoke%1-%2").arg(client).arg(write % 2 * 2 + which);
}

QString newcomerOf(int client, int write) {
    return QStringLiteral("new%1-%2").arg(client).arg(write);
}

QJsonArray decisionsOf(int client, int write) {
    QJsonArray decisions;
    for (const int which : {0, 1}) {
        decisions.append(dependency(hubOf(client), spokeOf(client, write, which), "accepted", write));
        decisions.append(dependency(hubOf(client), spokeOf(client, write + 1, which), "rejected"));
    }
    return decisions;
}

} // namespace

class Clients {
public:
    explicit Clients(const RunningService& service) : m_service(service) {
        for (int client = 0; client < clientCount; ++client) {
            m_threads.emplace_back([this, client](const std::stop_token& stop) { work(client, stop); });
        }
    }

    void stop() { m_threads.clear(); }

    std::atomic<int> reads = 0;
    std::atomic<int> writes = 0;
    std::atomic<int> batchCount = 0;
    std::atomic<int> jobsCutShort = 0;
    /// These are to be read after stop(). For each client, the acknowledged writes, and the batches among them.
    QStringList faults;
    std::array<std::vector<int>, clientCount> acknowledged;
    std::array<std::vector<int>, clientCount> batches;

private:
    void fault(const QString& what, const Answer& answer) {
        const std::scoped_lock lock(m_mutex);
        faults << what + ": " + QString::fromUtf8(answer.body);
    }

    /// The number of the hub's latest write, or none if the service is away.
    std::optional<int> read(int client) {
        const int known = m_latest[client];
        const Answer answer =
            m_service.call({"ReqClusters", "organization=org&maxNumber=3&requirementId=" + hubOf(client)});
        if (answer.status == 0) {
            QThread::msleep(10);
            return std::nullopt;
        }
        const QJsonValue links = answer.json["dependencies"];
        const int write = links[0]["dependency_score"].toInt();
        QStringList accepted = pairsIn(answer.json).filter("=");
        accepted.sort();
        const QStringList whole{hubOf(client) + u'=' + spokeOf(client, write, 0),
                                hubOf(client) + u'=' + spokeOf(client, write, 1)};
        if (accepted != whole || links[1]["dependency_score"] != write) {
            fault("torn", answer);
        } else if (write < known) {
            fault(QStringLiteral("lost write %1").arg(known), answer);
        }
        ++reads;
        return write;
    }

    bool treat(int client, int write) {
        const Answer answer = m_service.call(
            {"TreatAcceptedAndRejectedDependencies", "organization=org", batchOf({}, decisionsOf(client, write))});
        if (answer.status != 0 && answer.status != 200) {
            fault("refused", answer);
        }
        return answer.status == 200;
    }

    bool batch(int client, int write, const std::stop_token& stop) {
        const QJsonArray newcomer = requirementsOf({newcomerOf(client, write) + " unlock bike"});
        Answer answer =
            m_service.call({"BatchProcess", "organization=org", batchOf(newcomer, decisionsOf(client, write))});
        if (answer.status != 200) {
            if (answer.status != 0) {
                fault("refused", answer);
            }
            return false;
        }
        const Call next{"GetResponse", "organization=org&response=" + answer.text("id")};
        while ((answer = m_service.call(next)).status == 423 || (answer.status == 0 && !stop.stop_requested())) {
            QThread::msleep(10);
        }
        if (answer.json["status"] == 200) {
            batches[client].push_back(write);
            ++batchCount;
            return true;
        }
        if (answer.text("message").endsWith("cut short, as the service stopped. Nothing was changed.")) {
            ++jobsCutShort;
            if (read(client) == write) {
                fault("saved after all", answer);
            }
        } else if (answer.status != 0 && answer.body != "{}") {
            // The one page may have been consumed by a call that the kill left unanswered.
            fault("job lost", answer);
        }
        return false;
    }

    void work(int client, const std::stop_token& stop) {
        QRandomGenerator random(client);
        while (!stop.stop_requested()) {
            for (int left = random.bounded(8); left > 0; --left) {
                read(random.bounded(clientCount));
            }
            const std::optional<int> last = read(client);
            if (last && (random.bounded(2) == 0 ? treat(client, *last + 1) : batch(client, *last + 1, stop))) {
                m_latest[client] = *last + 1;
                acknowledged[client].push_back(*last + 1);
                ++writes;
            }
        }
    }

    const RunningService& m_service;
    std::mutex m_mutex;
    std::array<std::atomic<int>, clientCount> m_latest{};
    std::vector<std::jthread> m_threads;
};

/// Kills the service a few times, or for as long as $LINKWRIGHT_CRASH_SECONDS says.
class CrashTest : public QObject {
    Q_OBJECT

    static QByteArray hubsAndSpokes() {
        QStringList texts;
        QJsonArray decisions;
        for (int client = 0; client < clientCount; ++client) {
            texts << hubOf(client) + " unlock dock";
            for (int spoke = 0; spoke < 4; ++spoke) {
                texts << spokeOf(client, spoke / 2, spoke % 2) + " charge battery";
            }
            for (const QJsonValue decision : decisionsOf(client, 0)) {
                decisions.append(decision);
            }
        }
        return batchOf(requirementsOf(texts), decisions);
    }

    static void verifyOnDisk(const store::ProjectState& state, const Clients& clients) {
        std::set<std::pair<QString, int>> accepted;
        for (const auto& entry : state.history->entries()) {
            if (entry->judgement.verdict == Verdict::Accepted) {
                accepted.emplace(analyses::endsOf(entry->subject).to.id, entry->judgement.detail["score"].toInt());
            }
        }
        for (int client = 0; client < clientCount; ++client) {
            for (const int write : clients.acknowledged[client]) {
                QVERIFY(accepted.contains({spokeOf(client, write, 0), write}));
                QVERIFY(accepted.contains({spokeOf(client, write, 1), write}));
            }
            for (const int write : clients.batches[client]) {
                QVERIFY(state.items->find({"org", newcomerOf(client, write)}));
            }
        }
    }

private slots:
    void theDataOfTheFirstReleaseIsServedAndChanged() {
        RunningService service;
        service.kill();
        std::filesystem::remove_all(service.folder().path("data").toStdString());
        std::filesystem::copy(sourcePath("tests/released/0.1.0/service").toStdString(),
                              service.folder().path("data").toStdString(), std::filesystem::copy_options::recursive);
        service.start();
        const auto clusterOf = [&](const QString& id) {
            return service.call({"ReqClusters", "organization=org&maxNumber=-1&requirementId=" + id}).json;
        };
        QCOMPARE(pairsIn(clusterOf("A")), QStringList({"A=B", "A>C"}));
        QCOMPARE(clusterOf("C").value("dependencies")[0]["dependency_score"].toDouble(), 0.2623607773978131);
        QCOMPARE(pairsIn(clusterOf("D")), QStringList());
        const Call batch{"BatchProcess", "organization=org", batchOf(requirementsOf({"G login password"}))};
        QCOMPARE(service.run(batch)["status"].toInt(), 200);
        QCOMPARE(pairsIn(clusterOf("D")), QStringList{"D>G"});
    }

    void noAcknowledgedDecisionIsLostAndNoAnswerIsTorn() {
        RunningService service;
        QCOMPARE(service.run({"BuildClusters", "organization=org&threshold=0.1", hubsAndSpokes(), true})["status"],
                 200);
        Clients clients(service);
        QRandomGenerator random(1);
        const QDeadlineTimer end(std::chrono::seconds(qEnvironmentVariableIntValue("LINKWRIGHT_CRASH_SECONDS")));
        int kills = 0;
        awaitCondition([&] { return clients.batchCount > 0; });
        for (; kills < 6 || !end.hasExpired(); ++kills) {
            awaitCondition([&, before = clients.writes.load()] { return clients.writes > before; });
            QThread::msleep(random.bounded(600));
            service.kill();
            if (random.bounded(3) == 0) {
                // Again, while it recovers.
                service.launch();
                QThread::msleep(random.bounded(100));
                service.kill();
                ++kills;
            }
            service.start();
        }
        clients.stop();
        service.kill();
        qInfo("%d kills, %d reads, %d acknowledged writes, %d jobs cut short", kills, clients.reads.load(),
              clients.writes.load(), clients.jobsCutShort.load());
        QVERIFY2(clients.faults.isEmpty(), qPrintable(clients.faults.value(0)));
        verifyOnDisk(service.stateOf("org"), clients);
    }
};

LW_REGISTER_TEST(CrashTest)

} // namespace lw::test

#include "crash_test.moc"

#pragma once

#include <QStringList>
#include <QThread>

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

class QTcpSocket;

namespace lw::test {

/// Serves /v1/embeddings for the model "mini" on a loopback port, from a thread of its own. It refuses in the words of
/// llama.cpp, and an unknown model in those of Ollama. Its answers list the vectors backwards.
class MockEmbeddings {
public:
    struct Reply {
        /// 0 drops the connection, and -1 never answers.
        int status = 200;
        QByteArray body;
        QByteArray headers;
    };
    struct Behaviour {
        QByteArray key;
        /// So many requests are answered with "Loading model".
        int loading = 0;
        qsizetype mostWords = 512;
        std::size_t dimensions = 24;
        /// May change each reply, given the number of its request, from 0.
        std::function<void(qsizetype request, Reply&)> tamper;
    };
    struct Heard {
        QString head;
        QStringList texts;
    };

    MockEmbeddings();
    ~MockEmbeddings();
    Q_DISABLE_COPY_MOVE(MockEmbeddings)

    /// Counts the text's words in buckets. A few German words count as their English ones.
    static std::vector<float> vectorOf(const QString& text, std::size_t dimensions = 24);

    quint16 port() const { return m_port; }
    QString address() const { return QStringLiteral("http://127.0.0.1:%1").arg(m_port); }
    /// Returns an address that reaches this same server, but is no loopback address.
    QString addressBeyondLoopback() const { return QStringLiteral("http://0.0.0.0:%1").arg(m_port); }

    void behave(Behaviour behaviour);
    /// Returns a request for each connection so far.
    QList<Heard> heard() const;
    QStringList texts() const;

private:
    void serve(QTcpSocket& socket);
    Reply answer(const Heard& request, const QString& model);

    mutable std::mutex m_mutex;
    Behaviour m_behaviour;
    QList<Heard> m_heard;
    quint16 m_port = 0;
    std::unique_ptr<QThread> m_thread;
};

/// Gives this program, and those that it starts, a cache in the folder, no key and no proxy.
void isolateEmbeddings(const QString& folder);

} // namespace lw::test

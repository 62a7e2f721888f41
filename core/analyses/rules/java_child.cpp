#include "core/analyses/rules/java_child.h"

#include "core/base/tr.h"

#include <QDataStream>
#include <QtEndian>

#include <sys/prctl.h>

#include <csignal>

namespace lw::analyses {
namespace {

constexpr int millisecondsBetweenLooks = 50;

} // namespace

JavaChild::JavaChild(const RulesSetup& setup, const QString& folder, std::function<bool()> isGivenUp)
    : m_isGivenUp(std::move(isGivenUp)) {
    if (!setup.mayRunJava) {
        throw Error(Tr::tr("The Java classes have not run. To allow it, choose Run the Classes under Inputs."));
    }
    const QString program =
        qEnvironmentVariable("LINKWRIGHT_CLI", QCoreApplication::applicationDirPath() + "/linkwright-cli");
    if (folder != overPipes) {
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.setStandardInputFile(QProcess::nullDevice());
    }
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.start(program, {"check", "--for-window", folder});
    if (!m_process.waitForStarted()) {
        throw Error({program}, Tr::tr("is needed to run Java, and cannot be started: %1").arg(m_process.errorString()));
    }
}

JavaChild::~JavaChild() {
    m_process.kill();
    m_process.waitForFinished();
}

void JavaChild::finish() {
    while (m_process.state() != QProcess::NotRunning) {
        m_process.waitForFinished(millisecondsBetweenLooks);
        attend();
    }
    if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0) {
        fail();
    }
}

QByteArray JavaChild::ask(const QByteArray& request) {
    QDataStream stream(&m_process);
    stream << request;
    const auto isWhole = [this] {
        const QByteArray length = m_process.peek(sizeof(quint32));
        return length.size() == sizeof(quint32) &&
               m_process.bytesAvailable() >= length.size() + qFromBigEndian<quint32>(length.constData());
    };
    while (!isWhole()) {
        const bool hadEnded = m_process.state() == QProcess::NotRunning;
        m_process.waitForReadyRead(millisecondsBetweenLooks);
        attend();
        if (hadEnded) {
            fail();
        }
    }
    QByteArray answer;
    stream >> answer;
    return answer;
}

void JavaChild::attend() {
    constexpr qsizetype longestMessage = 4096;
    m_said = (m_said + m_process.readAllStandardError()).right(longestMessage);
    if (m_isGivenUp()) {
        throw Cancelled();
    }
}

void JavaChild::fail() const {
    const QString last = QString::fromUtf8(m_said).trimmed().section(u'\n', -1);
    throw Error(m_process.exitStatus() != QProcess::NormalExit || last.isEmpty()
                    ? Tr::tr("The process that ran the Java classes crashed.")
                    : last);
}

} // namespace lw::analyses

#pragma once

#include "core/analyses/rules/rules_setup.h"

#include <QProcess>

namespace lw::analyses {

/// Manages a `linkwright-cli check --for-window` process that runs a setup's Java classes. It starts the program that
/// LINKWRIGHT_CLI names, or else the one beside this program. The process ends with this object, and with the thread
/// that made it. A function that waits for it throws Error with its message if it fails, and Cancelled once it is given
/// up.
class JavaChild {
public:
    /// If this is passed in place of a folder, requests come on standard input and answers go to standard output.
    static constexpr QLatin1String overPipes{"pipes"};

    /// Throws Error unless the setup may run Java.
    JavaChild(const RulesSetup& setup, const QString& folder, std::function<bool()> isGivenUp);
    ~JavaChild();
    Q_DISABLE_COPY_MOVE(JavaChild)

    void finish();
    /// Sends a request over the pipes and returns the answer. Each message is a QByteArray in a QDataStream.
    QByteArray ask(const QByteArray& request);

private:
    void attend();
    [[noreturn]] void fail() const;

    QProcess m_process;
    std::function<bool()> m_isGivenUp;
    QByteArray m_said;
};

} // namespace lw::analyses

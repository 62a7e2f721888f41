#pragma once

#include "core/analyses/rules/rules_setup.h"

#include <QProcess>

namespace lw::analyses {

/// A `linkwright-cli check --for-window` that runs a setup's Java classes: the program that LINKWRIGHT_CLI names, or
/// else the one beside this one. It ends with this object, and with the thread that made it. Whatever waits for it
/// throws Error with what it said if it fails, and Cancelled once it is given up.
class JavaChild {
public:
    /// In place of a folder: requests come on standard input, and answers go to standard output.
    static constexpr QLatin1String overPipes{"pipes"};

    /// Throws Error unless the setup may run Java.
    JavaChild(const RulesSetup& setup, const QString& folder, std::function<bool()> isGivenUp);
    ~JavaChild();
    Q_DISABLE_COPY_MOVE(JavaChild)

    void finish();
    /// Over pipes, where each message is a QByteArray of a QDataStream.
    QByteArray ask(const QByteArray& request);

private:
    void attend();
    [[noreturn]] void fail() const;

    QProcess m_process;
    std::function<bool()> m_isGivenUp;
    QByteArray m_said;
};

} // namespace lw::analyses

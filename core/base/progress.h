#pragma once

#include <QString>

#include <memory>

namespace lw {

/// The handle between a piece of work and whoever waits for it: how far it is, whether it should stop, and how many
/// threads it may use. Copies share their state, and every function may be called from any thread.
class Progress {
public:
    struct Reading {
        QString stage;
        double fraction = 0; ///< Of the stage, from 0 to 1.
    };

    /// 0 threads means one for each core.
    explicit Progress(int threads = 0);

    /// Starts a stage of so many steps. Like advance() and checkpoint(), throws Cancelled after cancel().
    void begin(const QString& stage, qint64 steps) const;
    void advance(qint64 steps = 1) const;
    void checkpoint() const;
    int threads() const;
    /// A handle for a part of the work. It is cancelled with this one, but its stages and steps are not shown here.
    Progress quiet() const;

    void cancel() const;
    bool isCancelled() const;
    Reading reading() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace lw

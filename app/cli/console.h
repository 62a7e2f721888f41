#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <mutex>
#include <thread>

namespace lw::cli {

/// Writes messages to standard error and, if that is a terminal, a progress bar.
class Console {
public:
    Console() = default;
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    /// Keeps the bar up to date for as long as the console lives.
    void follow(const Progress& progress);
    /// Results will go to standard output: if that is a terminal too, no bar is drawn among them.
    void yieldToOutput();
    /// Prints the line at once. Control characters are shown as spaces, so that text from a file cannot steer the
    /// terminal.
    void say(QString line);
    /// Keeps the line back until release() is called, or prints it at once if that has happened.
    void hold(const QString& line);
    /// Prints these lines and then those that were held back. A line that repeats an earlier one is left out.
    void release(QStringList first = {});

private:
    void drawBar(const Progress::Reading& reading);
    void eraseBar();

    std::mutex m_mutex;
    QStringList m_held;
    bool m_isReleased = false;
    bool m_barIsDrawn = false;
    bool m_barIsWanted = true;
    std::jthread m_painter;
};

} // namespace lw::cli

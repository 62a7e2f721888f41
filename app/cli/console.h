#pragma once

#include "core/base/progress.h"

#include <mutex>
#include <thread>

namespace lw::cli {

/// Standard error, shared by messages and, on a terminal, a progress bar.
class Console {
public:
    Console() = default;
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    /// Keeps the bar up to date for as long as the console lives.
    void follow(const Progress& progress);
    /// Results will go to standard output: if that is a terminal too, no bar is drawn among them.
    void yieldToOutput();
    /// Control characters are shown as spaces, so that text from a file cannot steer the terminal.
    void say(QString line);

private:
    void drawBar(const Progress::Reading& reading);
    void eraseBar();

    std::mutex m_mutex;
    bool m_barIsDrawn = false;
    bool m_barIsWanted = true;
    std::jthread m_painter;
};

} // namespace lw::cli

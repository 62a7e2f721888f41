#include "app/cli/console.h"

#include <unistd.h>

#include <condition_variable>
#include <cstdio>

namespace lw::cli {

Console::~Console() {
    m_painter = {};
    eraseBar();
}

void Console::follow(const Progress& progress) {
    if (isatty(STDERR_FILENO) == 0) {
        return;
    }
    m_painter = std::jthread([this, progress](const std::stop_token& stop) {
        std::condition_variable_any pause;
        std::unique_lock lock(m_mutex);
        while (!pause.wait_for(lock, stop, std::chrono::milliseconds(150), [&] { return stop.stop_requested(); })) {
            if (m_barIsWanted) {
                drawBar(progress.reading());
            }
        }
    });
}

void Console::yieldToOutput() {
    const std::scoped_lock lock(m_mutex);
    m_barIsWanted = isatty(STDOUT_FILENO) == 0;
    eraseBar();
}

void Console::say(QString line) {
    std::ranges::replace_if(line, [](QChar sign) { return sign.category() == QChar::Other_Control; }, QChar(u' '));
    const std::scoped_lock lock(m_mutex);
    eraseBar();
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

void Console::hold(const QString& line) {
    if (const std::scoped_lock lock(m_mutex); !m_isReleased) {
        m_held << line;
        return;
    }
    say(line);
}

void Console::release(QStringList first) {
    {
        const std::scoped_lock lock(m_mutex);
        m_isReleased = true;
        first << std::exchange(m_held, {});
    }
    first.removeDuplicates();
    for (const QString& line : std::as_const(first)) {
        say(line);
    }
}

void Console::drawBar(const Progress::Reading& reading) {
    constexpr int width = 30;
    const QString bar = QString(int(reading.fraction * width), u'=').leftJustified(width);
    std::fprintf(stderr, "\r[%s] %3d%% %s\x1b[K", qUtf8Printable(bar), int(reading.fraction * 100),
                 qUtf8Printable(reading.stage));
    m_barIsDrawn = true;
}

void Console::eraseBar() {
    if (std::exchange(m_barIsDrawn, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

} // namespace lw::cli

#pragma once

#include <QStringList>

namespace lw::rf2 {

/// Collects what the readers have to say about the files, a line for each thing.
struct Notes {
    /// Every line, in the order of reading.
    QStringList all;
    /// The lines that must always be shown, because something was skipped, assumed or faulty.
    QStringList notable;

    /// Adds a line that must always be shown.
    Notes& operator<<(const QString& line) {
        all << line;
        notable << line;
        return *this;
    }
    Notes& operator<<(const Notes& others) {
        all << others.all;
        notable << others.notable;
        return *this;
    }
    /// Adds a line, which is only listed among all lines if it is routine.
    void add(const QString& line, bool isRoutine) {
        all << line;
        if (!isRoutine) {
            notable << line;
        }
    }
};

} // namespace lw::rf2

#pragma once

#include "core/base/progress.h"

#include <QFileDevice>

#include <vector>

/// Keeps Cancel quick while files of hundreds of megabytes are written: syncing or deleting one takes half a second.
namespace lw::io {

/// Lets the disk work while the next bytes are made, rather than all at once when the file is synced.
void startWriteback(QIODevice& output);

/// Has another thread sync a large file, so that the wait can be cancelled. Throws Error if it fails.
void awaitWriteback(QIODevice& output, const Progress& progress);

/// A deleted file's room is freed when it is last closed. This holds large files open, and has another thread close
/// them.
class LateClosing {
public:
    LateClosing() = default;
    ~LateClosing();
    Q_DISABLE_COPY_MOVE(LateClosing)

    void hold(const QFileDevice& file);

private:
    std::vector<int> m_descriptors;
};

} // namespace lw::io

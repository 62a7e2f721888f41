#pragma once

#include <QFile>

namespace lw::io {

/// A file for reading whose reads throw Error once it has been cut short or rewritten, where a QFile would give a part
/// of it for the whole. One that is removed or replaced by renaming is read to its end as it was.
class SteadyFile : public QFile {
public:
    using QFile::QFile;

    /// For a log, to which lines may be added meanwhile.
    void allowGrowth() { m_mayGrow = true; }

    bool open(OpenMode mode) override;
    bool atEnd() const override;

protected:
    qint64 readData(char* data, qint64 wanted) override;
    qint64 readLineData(char* data, qint64 wanted) override;

private:
    struct Stamp {
        qint64 size = 0;
        qint64 modified = 0;
    };

    Stamp stamp() const;
    bool hasChanged(const Stamp& now) const;
    qint64 vouchedFor(qint64 count);

    Stamp m_seen;
    bool m_mayGrow = false;
};

} // namespace lw::io

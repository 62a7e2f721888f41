#include "core/engines/rules/data/data_text.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rules/data/source.h"
#include "core/io/input/other_formats.h"

#include <simdjson.h>

#include <atomic>

namespace lw::rules {
namespace {

QString readablePath(const QString& path) {
    if (path != u"-" && !path.endsWith(u".gz", Qt::CaseInsensitive)) {
        io::refuseOtherFormat(path);
    }
    return path;
}

bool readsAsUtf8(QFile& file, const QVariantMap& options) {
    const auto marked = QStringConverter::encodingForData(file.peek(4));
    const QByteArray name = io::encodingOption().valueIn(options).toByteArray();
    return (marked ? marked : QStringConverter::encodingForName(name.constData())) == QStringConverter::Utf8;
}

bool isValidUtf8(std::string_view text, const Progress& progress) {
    const auto startOfCharacter = [&](std::size_t at) {
        while (at > 0 && at < text.size() && (quint8(text[at]) & 0xC0) == 0x80) {
            ++at;
        }
        return at;
    };
    std::atomic<bool> isValid = true;
    parallelFor(text.size(), 2 * limits::mebibyte, progress.quiet(), [&](const Chunk& chunk) {
        const std::size_t begin = startOfCharacter(chunk.begin);
        if (!simdjson::validate_utf8(text.data() + begin, startOfCharacter(chunk.end) - begin)) {
            isValid = false;
        }
    });
    return isValid;
}

} // namespace

std::size_t countLineFeeds(std::string_view text) {
    // Sums of a fixed length in one byte are what compilers turn into vector instructions.
    constexpr std::size_t stretch = 128;
    std::size_t count = 0;
    for (; text.size() >= stretch; text.remove_prefix(stretch)) {
        quint8 some = 0;
        for (std::size_t at = 0; at < stretch; ++at) {
            some += quint8(text[at] == '\n');
        }
        count += some;
    }
    return count + std::size_t(std::ranges::count(text, '\n'));
}

Error lineTooLong(const Location& location) {
    return {location, Tr::tr("The line is longer than the limit of %1 MiB. Put each record on a line of its own.")
                          .arg(limits::ruleTextBytes / limits::mebibyte)};
}

DataText::DataText(QString path, std::size_t size, qint64 line)
    : file(std::move(path)), firstLine(line), m_bytes(size + padding), m_size(size) {
    std::fill_n(data() + size, padding, '\0');
}

DataText::DataText(QString path, std::string_view text, qint64 line) : DataText(std::move(path), text.size(), line) {
    text.copy(data(), text.size());
}

void DataText::dropStart(std::size_t count) {
    std::copy(data() + count, data() + m_size + padding, data());
    m_size -= count;
}

TextInput::TextInput(const QString& path, const QVariantMap& options)
    : m_file(readablePath(path)), m_isUtf8(readsAsUtf8(m_file, options)), m_reader(m_file, options) {
    if (!isTableFile(path)) {
        m_file.allowGrowth();
    }
}

bool TextInput::readMore(std::size_t bytes) {
    const auto piece = m_reader.next(qint64(bytes));
    m_hasEnded = !piece;
    if (piece) {
        m_pending.append(piece->data(), std::size_t(piece->size()));
    }
    return !m_hasEnded;
}

std::string_view TextInput::start() {
    for (std::size_t bytes = 64 * 1024;
         m_pending.find('\n', m_pending.find_first_not_of(" \t\r\n")) == std::string::npos &&
         qint64(m_pending.size()) <= limits::ruleTextBytes && readMore(bytes);) {
        bytes = std::max(bytes, m_pending.size());
    }
    return m_pending;
}

std::optional<DataText> TextInput::next(std::size_t bytes, const Cut& cut) {
    // Pieces of this size stay in the processor's cache while they are checked and copied.
    const std::size_t piece = std::min<std::size_t>(bytes, 256 * 1024);
    std::size_t size = 0;
    for (std::size_t goal = bytes; size == 0 && !hasEnded(); goal = 2 * m_pending.size()) {
        while (m_pending.size() <= goal && readMore(piece)) {
        }
        // Reading past the goal, and not using that, tells whether a run is the last.
        const std::string_view text = std::string_view(m_pending).substr(0, goal);
        size = m_hasEnded && m_pending.size() <= goal ? m_pending.size() : (cut ? cut(text) : text.rfind('\n') + 1);
        if (size == 0 && qint64(text.size()) > limits::ruleTextBytes) {
            throw lineTooLong({file(), m_line});
        }
    }
    if (size == 0) {
        return std::nullopt;
    }
    DataText text(file(), std::string_view(m_pending).substr(0, size), m_line);
    m_line += qint64(countLineFeeds(text.view()));
    m_pending.erase(0, size);
    return text;
}

DataText TextInput::whole(const Progress& progress) {
    const auto checkSize = [&](qint64 bytes) {
        if (bytes > limits::fileBytes) {
            throw Error({file()}, Tr::tr("is larger than the limit of %1 MiB. Split it into several files.")
                                      .arg(limits::fileBytes / limits::mebibyte));
        }
    };
    checkSize(m_file.storedSize());
    progress.begin(Tr::tr("Reading"), m_file.storedSize());
    if (isStored() && !m_file.isPacked() && m_isUtf8) {
        const auto size = std::size_t(m_file.storedSize());
        DataText text(file(), size + 1);
        m_file.readStored({text.data(), size}, progress);
        text.data()[size] = '\n';
        if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.view().starts_with(mark)) {
            text.dropStart(mark.size());
        }
        // Otherwise the reader below says on which line it is not.
        if (isValidUtf8(text.view(), progress)) {
            return text;
        }
    }
    for (qint64 reported = 0; readMore(256 * 1024); reported = storedBytesRead()) {
        checkSize(qint64(m_pending.size()) - 1);
        progress.advance(storedBytesRead() - reported);
    }
    return {file(), std::exchange(m_pending, {})};
}

} // namespace lw::rules

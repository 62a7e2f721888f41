#include "core/engines/rules/data/follower.h"

#include "core/base/tr.h"
#include "core/engines/rules/data/part_reader.h"
#include "core/io/input/followed_file.h"

#include <simdjson.h>

#include <deque>

namespace lw::rules {

struct Follower::State {
    State(DataSource from, int threads) : source(std::move(from)), progress(threads), file(source.files.value(0)) {}

    DataSource source;
    Progress progress;
    io::FollowedFile file;
    std::optional<PartReader> parts;
    /// What has come and is no whole record yet.
    std::string pending;
    bool skipsRestOfLine = false;
    qint64 line = 1;
    qint64 count = 0;
    std::deque<SharedTable> ready;
    qint64 skipped = 0;
    qint64 restarts = 0;
    QString fault;

    QString name() const { return io::nameOfInput(source.files.front()); }

    SharedTable nextReady() {
        if (ready.empty()) {
            return nullptr;
        }
        SharedTable run = std::move(ready.front());
        ready.pop_front();
        return run;
    }

    void skip(const Error& error) {
        ++skipped;
        fault = error.message();
    }

    void addRun(std::string_view text, qint64 firstLine) {
        if (!simdjson::validate_utf8(text.data(), text.size())) {
            throw Error({name(), firstLine}, Tr::tr("The line is not valid UTF-8. Save the file as UTF-8."));
        }
        const auto rows = parts->read(std::make_shared<DataText>(name(), text, firstLine), false, progress, count);
        if (!rows) {
            throw Error({name(), firstLine}, Tr::tr("The line does not fit the columns of the table."));
        }
        if (rows->count > 0) {
            ready.push_back(std::make_shared<const DataTable>(
                rows, TableSetup{source.name, source.time, source.options, count, false, progress.threads()}));
            count += qint64(rows->count);
        }
    }

    /// Halves the text until only the records that cannot be read are left out.
    void take(std::string_view text, qint64 firstLine) {
        const bool isTop = isAtTop();
        const Outcome outcome = attempt([&] { addRun(text, firstLine); });
        if (!outcome.error) {
            return;
        }
        if (isTop) {
            parts.emplace(source, DataFormat::Csv);
        }
        const std::size_t header = isTop ? text.find('\n') + 1 : 0;
        std::size_t half = parts->wholeRecordsOf(text.substr(0, text.size() / 2));
        half = half > header ? half : parts->wholeRecordsOf(text.substr(0, text.size() - 1));
        if (half > header) {
            take(text.substr(0, half), firstLine);
            take(text.substr(half), firstLine + qint64(countLineFeeds(text.substr(0, half))));
        } else if (isTop) {
            // Without its columns, no later line could be read either.
            throw Error(*outcome.error);
        } else {
            skip(Error({name(), firstLine}, outcome.error->cause()));
        }
    }

    bool isAtTop() const { return parts->format() == DataFormat::Csv && !parts->csv().knowsLayout(); }

    void takeWholeRecords(bool isLast) {
        if (constexpr std::string_view mark = "\xEF\xBB\xBF"; !parts && pending.starts_with(mark)) {
            pending.erase(0, mark.size());
        }
        pending += isLast && !pending.empty() && !pending.ends_with('\n') ? "\n" : "";
        const std::string_view lines = std::string_view(pending).substr(0, pending.rfind('\n') + 1);
        if (!parts && !trimmed(lines).empty()) {
            const DataFormat format = formatOf(source.files.front(), lines, source.options);
            parts.emplace(source, format == DataFormat::JsonArray ? DataFormat::JsonLines : format);
        }
        const std::size_t size = parts ? (isLast ? lines.size() : parts->wholeRecordsOf(lines)) : 0;
        const std::string_view text = lines.substr(0, size);
        // A header is told from data by the rows below it.
        if (size > 0 && (!isAtTop() || trimmed(text).find('\n') != std::string_view::npos)) {
            take(text, line);
            line += qint64(countLineFeeds(text));
            pending.erase(0, size);
        }
        if (qint64(pending.size()) > limits::ruleTextBytes) {
            skip(lineTooLong({name(), line}));
            line += qint64(countLineFeeds(pending));
            pending.clear();
            skipsRestOfLine = true;
        }
    }

    void readMore(std::chrono::milliseconds patience) {
        const io::FollowedFile::Piece piece = file.next(patience);
        if (piece.startsAnew) {
            takeWholeRecords(true);
            ++restarts;
            parts.reset();
            pending.clear();
            skipsRestOfLine = false;
            line = 1;
        }
        std::string_view bytes(piece.bytes.constData(), std::size_t(piece.bytes.size()));
        if (line == 1 && pending.empty() && bytes.starts_with("\x1F\x8B")) {
            throw Error({name()}, Tr::tr("is compressed, so it cannot be followed as it grows."));
        }
        if (skipsRestOfLine) {
            bytes.remove_prefix(std::min(bytes.find('\n'), bytes.size()));
            skipsRestOfLine = bytes.empty();
        }
        if (!bytes.empty() || file.hasEnded()) {
            pending += bytes;
            takeWholeRecords(file.hasEnded());
        }
    }
};

Follower::Follower(DataSource source, int threads) : m_state(std::make_unique<State>(std::move(source), threads)) {
    if (isWorkbookFile(m_state->name())) {
        throw Error({m_state->name()}, Tr::tr("is compressed, so it cannot be followed as it grows."));
    }
}

Follower::~Follower() = default;

SharedTable Follower::next(std::chrono::milliseconds patience) {
    if (m_state->ready.empty()) {
        m_state->readMore(patience);
    }
    return m_state->nextReady();
}

SharedTable Follower::takeLastLine() {
    m_state->takeWholeRecords(true);
    return m_state->nextReady();
}

qint64 Follower::restartCount() const {
    return m_state->restarts;
}

bool Follower::hasEnded() const {
    return m_state->file.hasEnded() && m_state->ready.empty();
}

qint64 Follower::skippedCount() const {
    return m_state->skipped;
}

QString Follower::lastFault() const {
    return m_state->fault;
}

} // namespace lw::rules

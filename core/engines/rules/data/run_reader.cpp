#include "core/engines/rules/data/run_reader.h"

#include "core/base/tr.h"
#include "core/engines/rules/data/part_reader.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include <future>

namespace lw::rules {

/// Keeps the text of a pipe on disk, in case it has to be read again.
class PipeCopy {
public:
    void add(std::string_view text) {
        const auto size = qint64(text.size());
        m_isWhole = m_isWhole && m_size + size <= limits::fileBytes && (m_file.isOpen() || m_file.open()) &&
                    m_file.write(text.data(), qint64(text.size())) == size;
        m_size += size;
    }
    bool isWhole() const { return m_isWhole; }

    DataText text(const QString& name) {
        DataText all(name, m_isWhole ? std::size_t(m_size) : 0);
        if (!m_isWhole || (m_size > 0 && (!m_file.seek(0) || m_file.read(all.data(), m_size) != m_size))) {
            throw Error({name}, Tr::tr("cannot be read again, because it is longer than %1 MiB or the folder for "
                                       "temporary files is full.")
                                    .arg(limits::fileBytes / limits::mebibyte));
        }
        return all;
    }

private:
    QTemporaryFile m_file;
    qint64 m_size = 0;
    bool m_isWhole = true;
};

struct ReadRun {
    SharedTable table;
    qint64 storedBytes = 0;
    QStringList notes;
    bool needsWhole = false;
};

struct RunReader::State {
    DataSource source;
    Progress progress;
    std::size_t runBytes = 0;
    qint64 allBytes = 0;
    ReadRun handedOut;

    // These belong to the thread that reads ahead.
    ReadRun latest;
    qsizetype nextFile = 0;
    qint64 bytesOfEarlierFiles = 0;
    std::optional<TextInput> input;
    std::optional<PartReader> parts;
    std::map<qsizetype, PipeCopy> copies;
    qint64 count = 0;
    std::optional<FineTime> lastTime;
    std::optional<Location> stepBack;
    /// Last, so that it ends before what it uses.
    std::future<ReadRun> ahead;

    void keepCopy(const DataText& text) {
        if (!input->isStored()) {
            copies[nextFile - 1].add(text.view());
        }
    }

    /// Returns null if the rest of the file cannot be read in parts.
    std::shared_ptr<StoredRows> nextRows() {
        if (!input) {
            const QString& path = source.files[nextFile++];
            if (isWorkbookFile(path)) {
                return rowsOfWorkbook(path, source, progress);
            }
            input.emplace(path, source.options);
            parts.emplace(source, formatOf(path, input->start(), source.options));
        }
        const auto cut = [&](std::string_view text) { return parts->wholeRecordsOf(text); };
        const bool isArray = parts->format() == DataFormat::JsonArray;
        std::optional<DataText> piece;
        try {
            piece = isArray ? input->whole(progress) : input->next(runBytes, cut);
        } catch (const Error&) {
            // The reader of whole tables takes other line ends, and names a quote that is never closed.
            if (parts->format() != DataFormat::Csv || !input->isStored()) {
                throw;
            }
            return nullptr;
        }
        const auto text = std::make_shared<DataText>(piece ? std::move(*piece) : DataText(input->file(), "\n"));
        keepCopy(*text);
        const bool isLast = isArray || input->hasEnded();
        latest.storedBytes = bytesOfEarlierFiles + input->storedBytesRead();
        auto rows = parts->read(text, isLast, progress, count);
        if (isLast) {
            bytesOfEarlierFiles = latest.storedBytes;
            input.reset();
        }
        return parts->csv().hasRespelt() ? nullptr : rows;
    }

    /// Returns null if the run's times do not follow those before, or can be understood only with all the rows.
    SharedTable tableOf(const std::shared_ptr<StoredRows>& rows) {
        SharedTable table;
        try {
            table = std::make_shared<const DataTable>(
                rows, TableSetup{source.name, source.time, source.options, count, false, progress.threads()});
        } catch (const Error&) {
            if (allBytes > limits::fileBytes || count > limits::tableRows) {
                throw;
            }
            return nullptr;
        }
        if (table->kind() == DataKind::Stream && !source.time.isEmpty() && table->rowCount() > 0) {
            if (const auto row =
                    lastTime > table->fineTime(0) ? std::optional<std::size_t>(0) : table->firstStepBack()) {
                stepBack = table->locationOf(*row);
                return nullptr;
            }
            lastTime = table->fineTime(table->rowCount() - 1);
        }
        return table;
    }

    ReadRun read() {
        while (!latest.needsWhole && (input || nextFile < source.files.size())) {
            progress.checkpoint();
            const auto rows = nextRows();
            const SharedTable table = rows ? tableOf(rows) : nullptr;
            latest.needsWhole = !table;
            if (table) {
                (latest.notes << table->notes()).removeDuplicates();
                count += qint64(table->rowCount());
            }
            if (table && table->rowCount() > 0) {
                ReadRun run = latest;
                run.table = table;
                return run;
            }
        }
        return latest;
    }

    std::shared_ptr<StoredRows> rowsAgain(qsizetype file) {
        const QString& path = source.files[file];
        if (isWorkbookFile(path)) {
            return rowsOfWorkbook(path, source, progress);
        }
        const auto copy = copies.find(file);
        if (copy == copies.end()) {
            return rowsOfText(path, TextInput(path, source.options).whole(progress), source, progress);
        }
        while (input && file == nextFile - 1 && !input->hasEnded() && copy->second.isWhole()) {
            progress.checkpoint();
            if (const auto text = input->next(runBytes, &std::string_view::size)) {
                keepCopy(*text);
            }
        }
        return rowsOfText(path, copy->second.text(io::nameOfInput(path)), source, progress);
    }
};

RunReader::RunReader(DataSource source, const Progress& progress, std::size_t runBytes)
    : m_state(std::make_unique<State>()) {
    m_state->source = std::move(source);
    m_state->progress = progress.quiet();
    m_state->runBytes = runBytes;
    for (const QString& path : std::as_const(m_state->source.files)) {
        m_state->allBytes += QFileInfo(path).size();
    }
}

RunReader::~RunReader() = default;

SharedTable RunReader::next() {
    State& state = *m_state;
    state.handedOut = state.ahead.valid() ? state.ahead.get() : state.read();
    if (state.handedOut.table) {
        state.ahead = std::async(state.progress.threads() > 1 ? std::launch::async : std::launch::deferred,
                                 [&state] { return state.read(); });
    }
    return std::exchange(state.handedOut.table, nullptr);
}

bool RunReader::needsWhole() const {
    return m_state->handedOut.needsWhole;
}

SharedTable RunReader::whole() {
    State& state = *m_state;
    if (state.ahead.valid()) {
        state.ahead.get();
    }
    std::vector<std::shared_ptr<StoredRows>> parts;
    try {
        for (qsizetype file = 0; file < state.source.files.size(); ++file) {
            parts.push_back(state.rowsAgain(file));
        }
    } catch (const Error& error) {
        if (!state.stepBack) {
            throw;
        }
        throw Error(error.location(), Tr::tr("%1 The data was read whole to be sorted, because line %2 has an earlier "
                                             "time than the line before.")
                                          .arg(error.cause(), QString::number(state.stepBack->line)));
    }
    SharedTable table = joinedTable(parts, state.source, state.progress);
    state.handedOut = {nullptr, state.allBytes, table->notes(), state.handedOut.needsWhole};
    return table;
}

const QStringList& RunReader::notes() const {
    return m_state->handedOut.notes;
}

double RunReader::fractionRead() const {
    return m_state->allBytes > 0 ? std::min(double(m_state->handedOut.storedBytes) / double(m_state->allBytes), 1.0)
                                 : 0;
}

} // namespace lw::rules

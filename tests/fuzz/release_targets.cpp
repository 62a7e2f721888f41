#include "core/engines/rf2/formats/file_name.h"
#include "core/engines/rf2/formats/input.h"
#include "core/engines/rf2/formats/row_parser.h"
#include "core/engines/rf2/formats/run_configuration.h"
#include "core/engines/rf2/ids/file_ledger.h"
#include "core/engines/rf2/ids/id_source.h"
#include "tests/fuzz/parts.h"
#include "tests/fuzz/targets.h"

namespace lw::test {

/// Each line has exactly the bytes after it that the parser may read, so that a read beyond them shows.
qint64 fuzzRf2Rows(const QByteArray& input, const Scratch& /*folder*/) {
    constexpr std::size_t readableAfter = 8;
    using enum rf2::RowStage;
    qint64 rows = 0;
    for (const QByteArray& text : input.split('\n')) {
        const QByteArrayView line = QByteArrayView(text).chopped(text.endsWith('\r') ? 1 : 0);
        if (line.isEmpty()) {
            continue;
        }
        rf2::parseFileName(QString::fromUtf8(line));
        std::vector<char> bytes(std::size_t(line.size()) + readableAfter, '\n');
        std::ranges::copy(line, bytes.begin());
        for (const rf2::RowParser& parser :
             {rf2::RowParser{"rows", Published, false}, rf2::RowParser{"rows", Identified, true},
              rf2::RowParser{"rows", Classified, false}}) {
            rf2::Row row;
            const rf2::Line padded{.text = {bytes.data(), std::size_t(line.size())}, .number = 1};
            rows += errorOf([&] { parser.parse(padded, row); }).isEmpty() ? 1 : 0;
        }
    }
    return rows;
}

/// The last part is the classifier's output, and the others are the previous release.
qint64 fuzzRf2Release(const QByteArray& input, const Scratch& folder) {
    const qsizetype last = input.lastIndexOf(partMark);
    const rf2::InputPaths paths{.previous = {.paths = {folder.write("previous.zip", archiveOf(input.left(last)))}},
                                .current = {.paths = {folder.write("classified.txt", partsOf(input).last().content)}}};
    rf2::Notes notes;
    const rf2::Inputs inputs = rf2::readInputs(paths, rf2::Terms::Read, notes, Progress(1));
    return std::ssize(rf2::reconcile(inputs, {}, {}, Progress(1)).links);
}

/// A run configuration, a ledger or a list of ids.
qint64 fuzzRf2Run(const QByteArray& input, const Scratch& folder) {
    const QString path = folder.write(rf2::ledgerFileName, input);
    if (input.startsWith('<')) {
        return rf2::readRunConfiguration(path, Progress(1)).current.size();
    }
    if (input.startsWith("source")) {
        return std::ssize(rf2::entriesBeside({path}));
    }
    const auto list = rf2::makeIdSource("list:" + path, rf2::Namespace(9'999'999), {}, Progress(1));
    return std::ssize(list->draw(std::array{QUuid()}, [](rf2::Sctid) { return false; }, Progress(1)));
}

} // namespace lw::test

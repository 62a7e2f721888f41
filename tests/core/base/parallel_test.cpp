#include "core/base/error.h"
#include "core/base/parallel.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void visitsEveryIndexOnceAndReportsIt() {
        const Progress progress(4);
        std::vector<int> visits(1003);
        progress.begin("Counting", 2006);
        parallelFor(visits.size(), 10, progress, [&](const Chunk& chunk) {
            for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
                ++visits[at];
            }
        });
        QCOMPARE(visits, std::vector<int>(1003, 1));
        QCOMPARE(progress.reading().fraction, 0.5);
    }

    void rethrowsTheEarliestFailure() {
        const auto failFromFifty = [](const Chunk& chunk) {
            if (chunk.begin >= 50) {
                throw Error({"file", qint64(chunk.begin)}, "bad");
            }
        };
        QCOMPARE(errorOf([&] { parallelFor(1000, 1, Progress(4), failFromFifty); }), "file:50: bad");
    }

    void stopsWhenCancelled() {
        const Progress progress(1);
        int chunks = 0;
        const Outcome outcome = attempt([&] {
            parallelFor(1000, 1, progress, [&](const Chunk&) {
                ++chunks;
                progress.cancel();
            });
        });
        QVERIFY(outcome.cancelled);
        QCOMPARE(chunks, 1);
    }
};

LW_REGISTER_TEST(ParallelTest)

} // namespace lw::test

#include "parallel_test.moc"

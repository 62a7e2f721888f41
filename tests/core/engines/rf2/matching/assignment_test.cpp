#include "core/engines/rf2/matching/assignment.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::rf2 {

class AssignmentTest : public QObject {
    Q_OBJECT

    struct Best {
        qint64 weight = -1;
        std::vector<std::size_t> columns;
    };

    /// Tries every pairing, in the order of preference among ties.
    static void search(const Weights& weights, std::vector<std::size_t>& chosen, qint64 sum, Best& best) {
        const std::size_t row = chosen.size();
        if (row == weights.rows()) {
            best = sum > best.weight ? Best{sum, chosen} : best;
            return;
        }
        for (std::size_t column = 0; column <= weights.columns(); ++column) {
            const bool none = column == weights.columns();
            if (none || (weights.of(row, column) > 0 && std::ranges::count(chosen, column) == 0)) {
                chosen.push_back(none ? unpaired : column);
                search(weights, chosen, sum + weights.of(row, column), best);
                chosen.pop_back();
            }
        }
    }

private slots:
    void equalsASearchOfEveryPairing() {
        QRandomGenerator random(7);
        for (int round = 0; round < 4000; ++round) {
            Weights weights;
            weights.reset(random.bounded(7), random.bounded(7));
            const int range = random.bounded(2, 6);
            for (std::size_t cell = 0; cell < weights.rows() * weights.columns(); ++cell) {
                weights.at(cell / weights.columns(), cell % weights.columns()) = std::max(random.bounded(-1, range), 0);
            }
            std::vector<std::size_t> found;
            Best best;
            search(weights, found, 0, best);
            assign(weights, found, Progress(1));
            QCOMPARE(found, best.columns);
        }
    }
};

LW_REGISTER_TEST(AssignmentTest)

} // namespace lw::rf2

#include "assignment_test.moc"

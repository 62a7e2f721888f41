#include "core/engines/graphs/assignment.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class AssignmentTest : public QObject {
    Q_OBJECT

    static float bestByTryingAll(std::span<const graphs::ScoredPair> pairs, unsigned rows = 0, unsigned columns = 0) {
        if (pairs.empty()) {
            return 0;
        }
        const auto [row, column, score] = pairs.front();
        const float without = bestByTryingAll(pairs.subspan(1), rows, columns);
        if ((rows >> row & 1U) != 0 || (columns >> column & 1U) != 0) {
            return without;
        }
        return std::max(without, score + bestByTryingAll(pairs.subspan(1), rows | 1U << row, columns | 1U << column));
    }

private slots:
    void equalsTheBestOfAllAssignments() {
        graphs::Random random(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<graphs::ScoredPair> pairs(random.below(18));
            std::ranges::generate(pairs, [&] {
                return graphs::ScoredPair{random.below(6), random.below(7), float(random.below(9)) - 1};
            });
            const std::vector<graphs::ScoredPair> chosen = graphs::bestAssignment(pairs, Progress());
            const float total = std::accumulate(chosen.begin(), chosen.end(), 0.0F,
                                                [](float sum, auto pair) { return sum + pair.score; });
            QCOMPARE(total, bestByTryingAll(pairs));
            QCOMPARE(total, bestByTryingAll(chosen));
        }
    }
};

LW_REGISTER_TEST(AssignmentTest)

} // namespace lw::test

#include "assignment_test.moc"

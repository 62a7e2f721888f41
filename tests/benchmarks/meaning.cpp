#include "core/engines/requirements/meaning/meanings.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTextStream>

/// Prints the seconds that it takes to find the 50 nearest of so many random vectors of 384 numbers.
int main(int argc, char** argv) {
    using namespace lw::requirements;
    constexpr std::size_t dimensions = 384;
    std::vector<Item> items(argc > 1 ? QByteArray(argv[1]).toUInt() : 0);
    for (std::size_t at = 0; at < items.size(); ++at) {
        items[at].key.id = QString::number(at);
    }
    QRandomGenerator random(1);
    std::vector<float> numbers(items.size() * dimensions);
    std::ranges::generate(numbers, [&] { return float(random.bounded(2.0) - 1); });
    const Meanings meanings(std::make_shared<const ItemSet>(std::move(items)), dimensions, std::move(numbers));

    QElapsedTimer timer;
    timer.start();
    const std::vector<Pair> pairs = meanings.neighbours(Scope::everything(*meanings.items()), 50, lw::Progress());
    QTextStream(stdout) << double(timer.elapsed()) / 1000 << '\n';
    return pairs.empty() ? 1 : 0;
}

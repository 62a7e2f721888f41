#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/trace/trace_run.h"
#include "core/io/writers/table_writer.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// A real set whose later export has every id replaced, its rows shuffled, and a tenth of its items reworded.
class RevisionTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    requirements::Contents m_earlier;
    requirements::Contents m_later;
    QHash<QString, QString> m_truth;

    /// About a third of the words are dropped, replaced by another item's, or moved.
    QString reworded(const QString& text, graphs::Random& random) const {
        const QStringList others = m_earlier.items[random.below(m_earlier.items.size())].name.split(u' ');
        QStringList words;
        for (const QString& word : text.simplified().split(u' ')) {
            const auto fate = random.below(9);
            if (fate == 1) {
                words << others[random.below(others.size())];
            } else if (fate > 1) {
                words.insert(fate == 2 ? random.below(words.size() + 1) : words.size(), word);
            }
        }
        return words.join(u' ') + " revised";
    }

    QString written(const QString& name, const requirements::Contents& contents) const {
        const auto cell = [&](qsizetype row, int column) {
            const requirements::Item& item = contents.items[row];
            return std::array{item.key.id, item.name, item.text}.at(column);
        };
        io::writeTable(m_folder.path(name), {{"id", "name", "text"}, std::ssize(contents.items), cell}, Progress());
        return m_folder.path(name);
    }

    void check(qsizetype right) const {
        qInfo("%lld of %lld items found their counterpart", qint64(right), qint64(m_truth.size()));
        QVERIFY(100 * right >= 99 * m_truth.size());
    }

private slots:
    void initTestCase() {
        m_earlier = requirements::readFiles({sharedPath("requirements/data/hadoop/items.csv")}, {}, Progress());
        // The time of creation alone would name most items.
        for (requirements::Item& item : m_earlier.items) {
            item.createdAt.reset();
        }
        m_later = m_earlier;
        graphs::Random random(1);
        random.shuffle(m_later.items);
        for (std::size_t at = 0; at < m_later.items.size(); ++at) {
            requirements::Item& item = m_later.items[at];
            // Each gets an id that another item had.
            const QString id =
                m_earlier.items[at].key.id == item.key.id ? "new-" + item.key.id : m_earlier.items[at].key.id;
            m_truth.insert(std::exchange(item.key.id, id), id);
            if (at % 10 == 0) {
                item.name = reworded(item.name, random);
                item.text = reworded(item.text, random);
            }
        }
    }

    void aTraceFindsTheCounterparts() {
        const QList<store::Input> inputs{{analyses::traceRoles::original, written("a.csv", m_earlier)},
                                         {analyses::traceRoles::perturbed, written("b.csv", m_later)}};
        const auto source = std::make_shared<const analyses::TraceCase>(inputs, QVariantMap(), nullptr, Progress());
        const analyses::TraceRun run(source, {}, store::History(), Progress());
        check(std::ranges::count_if(labelLinks(run.matching, {}, {}).nodes, [&](const graphs::Link& link) {
            return link.isPair() &&
                   m_truth[m_earlier.items[link.original].key.id] == m_later.items[link.perturbed].key.id;
        }));
    }

    void itemsThatWentAreSeldomTakenForThoseThatCame() {
        requirements::Contents earlier = m_earlier;
        requirements::Contents later = m_later;
        QSet<QString> gone;
        for (std::size_t at = 0; at + 1 < earlier.items.size(); at += 20) {
            gone.insert(m_truth[earlier.items[at + 1].key.id]);
            earlier.items.erase(earlier.items.begin() + std::ptrdiff_t(at));
        }
        std::erase_if(later.items, [&](const requirements::Item& item) { return gone.contains(item.key.id); });
        ScratchProject work;
        work.import(earlier, "hadoop");
        QVERIFY(analyses::findRenumbering(work.state(), {earlier, "hadoop"}, Progress()).isEmpty());
        const auto moves = analyses::findRenumbering(work.state(), {later, "hadoop"}, Progress()).moves;
        const auto isWrong = [&](const analyses::IdChange& move) { return m_truth[move.from] != move.to; };
        const auto unmarked = std::ranges::count_if(
            moves, [&](const analyses::IdChange& move) { return isWrong(move) && !move.isGuess && !move.isReworded; });
        qInfo("Of %zu moves, %td are wrong and %td of those unmarked", moves.size(),
              std::ranges::count_if(moves, isWrong), unmarked);
        QVERIFY(100 * std::ranges::count_if(moves, isWrong) <= std::ssize(moves));
        QVERIFY(1000 * unmarked <= std::ssize(moves));
    }

    void anImportFollowsThem() {
        ScratchProject work;
        work.import(m_earlier, "hadoop");
        QCOMPARE(analyses::sourceByWording(*work.state().items, m_later.items), "hadoop");
        const analyses::Renumbering found = analyses::findRenumbering(work.state(), {m_later, "hadoop"}, Progress());
        check(std::ranges::count_if(found.moves,
                                    [&](const analyses::IdChange& move) { return m_truth[move.from] == move.to; }));
    }
};

LW_REGISTER_TEST(RevisionTest)

} // namespace lw::test

#include "revision_test.moc"

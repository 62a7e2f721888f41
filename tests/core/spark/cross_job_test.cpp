#include "core/engines/graphs/jaccard/jaccard.h"
#include "core/spark/cross_job.h"
#include "core/spark/graph_records.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/core/spark/plain_job.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class CrossJobTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    /// Few values, so that there are repeats within lists, empty parts and many ties.
    static graphs::SharedGraph listGraph(quint64 seed, bool directed) {
        constexpr int nodes = 37;
        graphs::Random random(seed);
        QStringList words;
        for (int node = 0; node < nodes; ++node) {
            words << QStringLiteral("n%1:").arg(node);
            words.back() += random.below(4) > 0 ? QStringLiteral("v=%1,").arg(random.below(3)) : QString();
            for (quint32 at = 0, count = random.below(3) * 2; at < count; ++at) {
                words.back() += (at == 0 ? "l=" : "|") + QString::number(random.below(4));
            }
        }
        for (int edge = 0; edge < 50; ++edge) {
            words << QStringLiteral("n%1").arg(random.below(nodes));
            words.back() += QStringLiteral(">n%1").arg(random.below(nodes));
            words.back() += QStringLiteral(":w=%1").arg(random.below(2));
        }
        return graphOf(words.join(u' '), directed);
    }

    static float plainScore(const graphs::BySide<graphs::Profiles>& both, graphs::BySide<graphs::Index> items,
                            bool turned) {
        const std::size_t ofEnd = turned ? both.original.endParts() : 0;
        graphs::ListOverlap overlap;
        for (std::size_t part = 0; part < both.original.partCount(); ++part) {
            const std::size_t ofOtherEnd = part < ofEnd ? part + ofEnd : part - ofEnd;
            const auto one = both.original.part(items.original, part < 2 * ofEnd ? ofOtherEnd : part);
            const auto other = both.perturbed.part(items.perturbed, part);
            if (!one.empty() || !other.empty()) {
                overlap.sum += float(graphs::jaccardOf(one, other));
                overlap.count += 1;
            }
        }
        return overlap.sum / std::max(overlap.count, 1.0F);
    }

    static graphs::BySide<graphs::BestCandidates> plainCross(const graphs::BySide<graphs::Profiles>& both, int top) {
        graphs::BySide<graphs::BestCandidates> best{graphs::BestCandidates(both.original.size()),
                                                    graphs::BestCandidates(both.perturbed.size())};
        for (graphs::Index one = 0; one < both.original.size(); ++one) {
            for (graphs::Index other = 0; other < both.perturbed.size(); ++other) {
                const float score =
                    std::max(plainScore(both, {one, other}, false), plainScore(both, {one, other}, true));
                if (score > 0) {
                    best.original[one].push_back({other, score});
                    best.perturbed[other].push_back({one, score});
                    graphs::keepBest(best.original[one], top);
                    graphs::keepBest(best.perturbed[other], top);
                }
            }
        }
        return best;
    }

    QString crossed(const graphs::Comparison& comparison, int top) const {
        spark::writeCrossProduct(m_folder.path("single"), comparison, {{"top", top}}, Progress());
        return m_folder.path("single");
    }

    QString bestOf(const graphs::Comparison& comparison, const QString& name) const {
        for (const QJsonObject& line : listsIn(contentOf(crossed(comparison, 1)))) {
            if (line["name"] == name) {
                return line["candidates"][0]["name"].toString() + u' ' +
                       QString::number(line["candidates"][0]["score"].toDouble(), 'g', 12);
            }
        }
        return {};
    }

private slots:
    void theIndexGivesWhatMergingEveryPairGives() {
        for (quint64 seed = 0; seed < 6; ++seed) {
            const auto comparison = compared(listGraph(seed, seed % 2 == 0), listGraph(seed + 100, seed % 2 == 0));
            for (const graphs::Kind kind : graphs::kinds) {
                const auto profiles = graphs::profilesOf(*comparison, kind);
                for (const int top : {1, 4, 100}) {
                    QVERIFY(graphs::crossProduct(profiles, top, Progress(1 + int(seed))) == plainCross(profiles, top));
                }
            }
        }
    }

    void scoresAreMeansOfTheParts() {
        QCOMPARE(bestOf(*compared(graphOf("n:l=a|b|c|d"), graphOf("m:l=a|b|x|d k:l=a|y")), "n"), "m 0.6");
        const QString before = "s:v=1 t:v=2 s>t:w=1";
        const QString after = "p:v=2 q:v=1 p>q:w=1";
        QCOMPARE(bestOf(*compared(graphOf(before), graphOf(after)), "p->q"), "s->t 0.33333334");
        QCOMPARE(bestOf(*compared(graphOf(before, false), graphOf(after, false)), "p->q"), "s->t 1");
    }

    void blocksGiveTheResultOfOneMachine() {
        for (const bool directed : {true, false}) {
            const auto comparison = compared(listGraph(1, directed), listGraph(2, directed));
            spark::writeGraphRecords(m_folder.path("records"), *comparison, Progress());
            const QList<QJsonObject> expected = listsIn(contentOf(crossed(*comparison, 3)));
            QVERIFY(expected.size() > 150);
            for (const qsizetype size : {13, 60, 1000}) {
                const auto parts = plainJob(spark::crossJob(), contentOf(m_folder.path("records")), size, {{"top", 3}});
                QVERIFY(listsIn(parts.join()) == expected);
            }
        }
    }

    void recordsThatCannotBeComparedAreRefused() {
        const QByteArray first = R"({"kind":"node","side":"original","name":"a","parts":["x y","z"]})";
        const auto errorAt = [&](const QByteArray& second) {
            return errorOf([&] { plainJob(spark::crossJob(), first + '\n' + second + '\n', 1); });
        };
        QCOMPARE(errorAt(R"({"kind":"node","side":"perturbed","name":"b","parts":["x",""]})"), "");
        QVERIFY(
            errorAt(R"({"kind":"node","side":"perturbed","name":"b","parts":["x"]})")
                .startsWith(
                    "records:2: this record's \"parts\" or \"end_parts\" do not match those of the record on line 1."));
        QVERIFY(errorAt(R"({"kind":"node","side":"new","name":"b","parts":["x"]})").startsWith("records:2: \"kind\""));
        QVERIFY(errorAt(R"({"kind":"edge","side":"original","name":"b","parts":["x"],"end_parts":1})")
                    .startsWith("records:2: \"parts\" must have at least one entry"));
    }

    void anEdgeSuggestsItsEndsAndOtherGraphsAreRefused() {
        const auto comparison = compared(graphOf("a b a>b"), graphOf("p q p>q"));
        const QString path = m_folder.write("edge", R"({"job":"cross","part":0,"parts":1,"lines":2}
            {"kind":"edge","side":"original","name":"a->b","candidates":[{"name":"p->q"}]}
            {"kind":"edge","side":"perturbed","name":"p->q","candidates":[{"name":"a->b"}]})");
        QStringList pairs;
        for (const graphs::ScoredPair& pair : spark::readSuggestions(path, *comparison, Progress())) {
            pairs << QStringLiteral("%1%2").arg(pair.original).arg(pair.perturbed);
        }
        QCOMPARE(pairs, (QStringList{"00", "11"}));
        QVERIFY(errorOf([&] {
                    spark::readSuggestions(path, *compared(graphOf("p>q"), graphOf("a>b")), Progress());
                }).contains("edge:2: refers to \"a->b\""));
    }

    void onlyAClearAndMutualBestIsSuggested() {
        // Of b's two candidates neither is better, and c's only one prefers a.
        const auto comparison = compared(graphOf("a:l=1|2 b:l=5|6 c:l=1|9"), graphOf("p:l=1|2 q:l=5|7 r:l=6|8"));
        const auto pairs = spark::readSuggestions(crossed(*comparison, 10), *comparison, Progress());
        QCOMPARE(pairs.size(), 1U);
        QVERIFY(pairs[0].original == 0 && pairs[0].perturbed == 0);
    }

    void candidatesLinkWhatTheIndexOfJaccardMisses() {
        // The rarest token fills all that the index reads, and the counterpart has only the common ones.
        QStringList after;
        for (int node = 0; node < 1400; ++node) {
            after << QStringLiteral("d%1:l=%2|u%1|v%1|w%1").arg(node).arg(node < 650 ? "rare" : "a|b|c");
        }
        const auto comparison = compared(graphOf("n:l=rare|a|b|c"), graphOf(after.join(u' ') + " m:l=a|b|c"));
        const auto counterpart = [&](const graphs::Guidance& guidance) {
            const graphs::Matching matching = matched(comparison, {{"method", "jaccard"}}, guidance);
            return comparison->graph(graphs::Side::Perturbed).id(matching.counterparts[0].node);
        };
        QVERIFY(counterpart({}) != "m");
        QCOMPARE(counterpart({.suggestions = spark::readSuggestions(crossed(*comparison, 1), *comparison, Progress())}),
                 "m");
    }
};

LW_REGISTER_TEST(CrossJobTest)

} // namespace lw::test

#include "cross_job_test.moc"

#include "app/service/cluster_queries.h"
#include "app/service/organization.h"
#include "app/service/pair_queries.h"
#include "tests/app/service/running_service.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

namespace lw::test {

/// The searches in blocks and short lists, against scoring every pair by itself.
class QueriesTest : public QObject {
    Q_OBJECT

    using Index = requirements::ItemIndex;

    /// Few words make many ties and zeros, and one large cluster crowds the short lists.
    static service::SharedModel inventedModel(const QString& method, double threshold) {
        constexpr int count = 150;
        QRandomGenerator random(7);
        const QStringList words{"bike", "dock", "lock", "tyre", "bell", "card", "fare", "rain", "map", "seat", "lamp"};
        service::Body body;
        for (int at = 0; at < count; ++at) {
            QStringList name{at < 60 ? "crowd" : ""};
            for (int left = random.bounded(4); left > 0; --left) {
                name << words[random.bounded(words.size())];
            }
            const QString id = QString::number(at);
            body.requirements.push_back({.id = id, .name = name.join(u' '), .components = {words[at % 2]}});
            const QString other = QString::number(random.bounded(count));
            body.dependencies.push_back({id, other, "similar", at % 9 == 0 ? "accepted" : "rejected"});
            if (at < 55) {
                body.dependencies.push_back({id, QString::number(at + 1), "similar", "accepted"});
            }
        }
        const Scratch folder;
        return service::Organization(folder.path("a.linkwright"), {{"method", method}})
            .build({.organization = "org", .useComponent = true, .threshold = threshold}, body,
                   {.progress = Progress()});
    }

    static QStringList listed(const service::Model& model, const std::function<void(service::Pages&)>& search) {
        QStringList pairs;
        service::Pages pages(model, 1000, 1'000'000,
                             [&](const QByteArray& page) { pairs += pairsIn(QJsonDocument::fromJson(page).object()); });
        search(pages);
        pages.finish();
        return pairs;
    }

    static QStringList plainLinks(const service::Model& model, Index item, int most) {
        const requirements::Clusters& clusters = model.review().clusters();
        std::vector<std::pair<qint64, QString>> proposals;
        QMap<requirements::ClusterIndex, std::pair<qint64, QString>> best;
        QStringList links;
        for (const Index other : model.items().indices()) {
            const requirements::Score score = model.ranking()->score(item, other);
            const std::pair rank(-qRound64(score.ranking * 1e11), model.idOf(other));
            const Verdict verdict = analyses::verdictOf(model.review().on(item, other));
            if (const auto cluster = clusters.clusterOf(other); cluster != clusters.clusterOf(item) &&
                                                                verdict == Verdict::Undecided &&
                                                                score.passes(*model.options().threshold)) {
                best[cluster] = std::min(rank, best.value(cluster, rank));
            }
        }
        proposals.assign(best.begin(), best.end());
        std::ranges::sort(proposals);
        for (const auto& [rank, id] : proposals) {
            links << model.idOf(item) + u'>' + id;
        }
        return links.mid(0, most);
    }

    static void addModels() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<double>("threshold");
        for (const char* method : {"tf_idf", "tf_idf_double", "default"}) {
            for (const double threshold : {0.0, 0.2}) {
                QTest::addRow("%s from %g", method, threshold) << method << threshold;
            }
        }
    }

private slots:
    void pairsEqualThoseScoredOneByOne_data() { addModels(); }

    void pairsEqualThoseScoredOneByOne() {
        QFETCH(const QString, method);
        QFETCH(const double, threshold);
        const service::SharedModel model = inventedModel(method, threshold);
        std::vector<std::tuple<double, QString, QString>> plain;
        for (const Index from : model->items().indices()) {
            for (const Index to : model->items().indices()) {
                if (const auto score = model->ranking()->score(from, to); from < to && score.passes(threshold)) {
                    plain.emplace_back(score.ranking, model->idOf(to), model->idOf(from));
                }
            }
        }
        std::ranges::sort(plain, std::greater());
        QStringList expected;
        for (const auto& [score, to, from] : plain) {
            expected << from + u'>' + to;
        }
        const auto found = [&](int most) {
            return listed(*model, [&](service::Pages& pages) {
                findPairs(*model, service::Pairing::among(*model, allItems(*model)), threshold, most, pages,
                          Progress());
            });
        };
        for (const int most : {1, 40, 9000, 100'000}) {
            QCOMPARE(found(most), expected.mid(0, most));
        }
        QStringList all = found(0);
        all.sort();
        expected.sort();
        QCOMPARE(all, expected);
    }

    void proposalsEqualThoseChosenFromAllPairs_data() { addModels(); }

    void proposalsEqualThoseChosenFromAllPairs() {
        QFETCH(const QString, method);
        QFETCH(const double, threshold);
        const service::SharedModel model = inventedModel(method, threshold);
        for (const int most : {-1, 0, 1, 3, 30}) {
            QStringList once;
            QSet<QString> seen;
            for (const Index item : model->items().indices()) {
                const QStringList links = listed(*model, [&](service::Pages& pages) {
                    for (const service::Dependency& link : clusterLinksOf(*model, item, most)) {
                        pages.add(link);
                    }
                });
                QCOMPARE(links.mid(std::ssize(model->accepted(item))), plainLinks(*model, item, most));
                for (const QString& link : links) {
                    const QStringList ends = QString(link).replace(u'=', u'>').split(u'>');
                    seen.insert(ends.join(u' '));
                    if (!seen.contains(ends[1] + u' ' + ends[0])) {
                        once << link;
                    }
                }
            }
            QCOMPARE(listed(*model, [&](service::Pages& pages) { findClusterLinks(*model, most, pages, Progress()); }),
                     once);
        }
    }
};

LW_REGISTER_TEST(QueriesTest)

} // namespace lw::test

#include "queries_test.moc"

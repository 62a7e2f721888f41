#include "core/engines/requirements/methods/search_settings.h"
#include "tests/core/engines/requirements/invented_items.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

using requirements::Scope;
using requirements::scopeOf;

class SearchSettingsTest : public QObject {
    Q_OBJECT

    const requirements::SharedItems m_items = setOf({
        {.key = {"spec", "A"}, .text = "pump", .components = {"High"}, .fields = {{"Rule", "a=b"}}},
        {.key = {"spec", "B"}, .text = "pump motor", .components = {"low", "UI"}},
        {.key = {"bugs", "B"}, .text = "pump seal", .components = {"low"}},
    });

private slots:
    void comparesEverythingByDefault() {
        const Scope scope = scopeOf(*m_items, {{"from", ""}, {"item", ""}});
        QCOMPARE(scope.queries, std::vector({at(0), at(1), at(2)}));
        QCOMPARE(scope.candidates, std::vector<bool>(3, true));
        QVERIFY(!scope.earlierOnly);
    }

    void picksItemsByAnyFieldInAnyLetterCase() {
        const Scope scope =
            scopeOf(*m_items, {{"from", "Component = high"}, {"to", "component=LOW"}, {"earlier", true}});
        QCOMPARE(scope.queries, std::vector({at(0)}));
        QCOMPARE(scope.candidates, std::vector<bool>({false, true, true}));
        QVERIFY(scope.earlierOnly);
        QCOMPARE(scopeOf(*m_items, {{"from", "rule=a=b"}}).queries, std::vector({at(0)}));
        QCOMPARE(scopeOf(*m_items, {{"item", "bugs:B"}}).queries, std::vector({at(2)}));
    }

    void namesWhatThereIsWhenNothingIsPicked() {
        const auto error = [&](const QString& key, const QString& value) {
            return errorOf([&] { scopeOf(*m_items, {{key, value}}); });
        };
        QCOMPARE(error("from", "high"),
                 "\"high\" is not of the form FIELD=VALUE. The fields are: id, source, component, Rule.");
        QVERIFY(error("to", "component!=UI").contains("is not of the form FIELD=VALUE"));
        QCOMPARE(error("to", "level=1"), "There is no field \"level\". The fields are: id, source, component, Rule.");
        QCOMPARE(error("to", "component=%1"), "No item has \"%1\" as its component. The values are: High, low, UI.");
        QCOMPARE(error("item", "C"), "There is no item with the id \"C\".");
        QCOMPARE(error("item", "B"),
                 "Several sources have an item \"B\". Put the source in front of the id, as in \"spec:B\".");
    }

    void readsTheSearch() {
        const requirements::Search search = requirements::searchOf({{"top", "3"}, {"threshold", 0.5}, {"exact", true}});
        QVERIFY(search.top == 3 && search.threshold == 0.5 && search.exact);
        QCOMPARE(errorOf([] { requirements::searchOf({{"threshold", 2}}); }),
                 "threshold must be a number from 0 to 1, not \"2\".");
    }

    void offersOnlyTheChosenMethodsParameters() {
        const QVariantMap settings{{"method", "tf_idf"}, {"cut-off", 10}, {"time", false}, {"top", 5}};
        QCOMPARE(toArguments(requirements::runParameters(settings), settings).join(u' '),
                 "--method tf_idf --cut-off 10 --top 5");
    }

    void looksForATypedTextAmongTheCandidatesOnly() {
        const auto pairs = neighboursOfTypedText(
            *rankingOf(m_items), requirements::scopeOf(*m_items, {{"to", "source=bugs"}}), {{"text", "pump"}});
        QCOMPARE(pairs.size(), 1U);
        QCOMPARE(pairs[0].to, at(2));
    }
};

LW_REGISTER_TEST(SearchSettingsTest)

} // namespace lw::test

#include "search_settings_test.moc"

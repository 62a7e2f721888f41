#include "core/analyses/registry/file_import.h"
#include "core/analyses/registry/history_table.h"
#include "core/analyses/registry/registry.h"
#include "core/base/setting_keys.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class RegistryTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoAnalysesShareTheNameOfARoleOrAnExport() {
        QStringList roles;
        QStringList exports{"history", "runs"};
        for (const analyses::AnalysisType* type : analyses::registry()) {
            const analyses::Outline outline = type->outline();
            std::ranges::transform(outline.roles, std::back_inserter(roles), &analyses::Role::key);
            std::ranges::transform(outline.exports, std::back_inserter(exports), &analyses::Export::name);
        }
        QCOMPARE(roles.removeDuplicates(), 0);
        QCOMPARE(exports.removeDuplicates(), 0);
    }

    /// A new setting stays out of packs until it is either declared shareable or named here.
    void everySettingIsKnownToBeSharedOrPrivate() {
        QStringList withheld;
        for (const analyses::AnalysisType* type : analyses::registry()) {
            Parameters all = type->parameters({});
            for (const Parameter::Choice& method :
                 all.first().key == u"method" ? all.first().choices : QList<Parameter::Choice>()) {
                all << type->parameters({{"method", method.key}});
            }
            withheld << analyses::keysOf(all);
            for (const QString& key : type->outline().shareableKeys) {
                withheld.removeAll(key);
            }
        }
        withheld.removeDuplicates();
        QCOMPARE(withheld, QStringList({"embeddings", "embedding-model", "user"}));
    }

    void whatNoAnalysisDeclaresIsNotShared() {
        const store::Settings all{{"rf2", {{"date", "20260101"}, {"new-setting", "x"}, {"user", "ann"}}},
                                  {"new-section", {{"key", "x"}}},
                                  {"rule-texts", {{"rules", "<rules/>"}, {"rules-file", "/home/ann/rules.xml"}}}};
        QCOMPARE(analyses::sharedSettings(all),
                 (store::Settings{{"rf2", {{"date", "20260101"}}}, {"rule-texts", {{"rules", "<rules/>"}}}}));
    }

    void aStoredLinkTypeOfOnesOwnStaysAndAnUnknownMethodGoes() {
        const auto kept = [](const QVariantMap& stored) {
            store::ProjectState state;
            state.settings.insert("requirements", stored);
            return analyses::analysisNamed("requirements")->setupIn(state).settings;
        };
        QCOMPARE(kept({{keys::acceptAs, "verifies"}}), QVariantMap({{keys::acceptAs, "verifies"}}));
        QCOMPARE(kept({{keys::method, "unknown"}, {keys::top, 3}}), QVariantMap({{keys::top, 3}}));
    }

    void anotherFileOfLinesDoesNotInheritTheEncoding() {
        ScratchProject work;
        const auto encodingAfter = [&](const QString& name, const QVariantMap& settings) {
            work.perform(analyses::analysisNamed("rules")->import(
                {.paths = {work.folder.write(name, "{}")}, .settings = settings}));
            return work.state().settings.value("rules").value(keys::encoding).toString();
        };
        QCOMPARE(encodingAfter("old.jsonl", {{keys::encoding, "windows-1252"}}), "windows-1252");
        QCOMPARE(encodingAfter("old.jsonl", {}), "windows-1252");
        QCOMPARE(encodingAfter("new.jsonl", {}), "");
    }

    void aRunIsDatedWhenItIsRecorded() {
        ScratchProject work;
        const QDateTime before = QDateTime::currentDateTime();
        work.file->recordRun({.analysis = "rules", .counts = {{"records", 3}}});
        work.reopen();
        QVERIFY(analyses::runTable(work.state()).cell(0, 0).toDateTime() >= before);
        QCOMPARE(analyses::runTable(work.state()).cell(0, 2).toString(), "Records: 3");
    }

    void anImportedLinkOfAnotherKindAndAChangedTextAreOnePairToReview() {
        ScratchProject work;
        work.perform(analyses::setDeleted({{"set", "C"}, {"set", "D"}}, true));
        work.perform(
            analyses::importFiles({.paths = {work.folder.write("links.csv", "from_id,to_id,type\nA,B,requires\n")}}));
        const auto counts = [&] {
            return analyses::analysisNamed("requirements")->resultOf(work.state(), {}, Progress())->counts();
        };
        QCOMPARE(counts(), (ReviewCounts{.open = 1}));
        work.perform(analyses::changeItem(itemOf("B", "red apple crumble")));
        QCOMPARE(counts(), (ReviewCounts{.suspect = 1}));
    }
};

LW_REGISTER_TEST(RegistryTest)

} // namespace lw::test

#include "registry_test.moc"

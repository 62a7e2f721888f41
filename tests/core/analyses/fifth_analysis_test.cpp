#include "core/analyses/registry/file_import.h"
#include "core/analyses/registry/history_table.h"
#include "core/analyses/registry/registry.h"
#include "core/handover/merge.h"
#include "core/handover/pack.h"
#include "core/handover/pack_input.h"
#include "core/report/report.h"
#include "core/store/decision_edits.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {
namespace {

struct LongLinesRequest {
    QString path;
    int width = 0;
    store::SharedHistory history;
};

/// The lines of a file that are too long, each under its first word.
struct LongLines : analyses::Result {
    QMap<QString, QString> lines;
    store::SharedHistory history;

    analyses::Answer answer() const override { return {.headline = lines.keys().join(" and ") + " are too long."}; }

    ReviewCounts counts() const override {
        ReviewCounts counts;
        for (const auto& [word, line] : lines.asKeyValueRange()) {
            const store::Judgement judgement = history->judgementOn({"long-lines", word});
            counts.add(standingOf(judgement.verdict, judgement.fingerprint != line));
        }
        return counts;
    }

    QList<analyses::Export> exports() const override {
        const auto table = [this](const Progress&) {
            return io::TableView{{"line"}, lines.size(), [this](qsizetype row, int) { return lines.values().at(row); }};
        };
        return {analyses::tableExport("lines", "Lines", table)};
    }

    analyses::Chapter chapter(const analyses::Brief& /*brief*/) const override {
        return {.result = lines.keys().join(" and ") + " are too long."};
    }
};

class LongLinesAnalysis : public analyses::AnalysisOf<LongLinesRequest, LongLines> {
public:
    QString name() const override { return "long-lines"; }
    analyses::Outline outline() const override {
        return {.title = "Long Lines",
                .roles = {{"prose", "Prose", "prose"}},
                .exports = LongLines().exports(),
                .shareableKeys = {"width"}};
    }
    Parameters parameters(const QVariantMap& /*settings*/) const override {
        return {{.key = "width", .byDefault = 80, .maximum = 1000}, {.key = "licence-key", .byDefault = QString()}};
    }
    const analyses::DecisionPolicy& decisions() const override { return m_policy; }
    bool recognises(const QString& path) const override { return path.endsWith(u".prose"); }

    LongLinesRequest resolve(const store::ProjectState& state, const analyses::Overrides& overrides) const override {
        const analyses::Setup setup = setupIn(state, overrides);
        return {pathOf(setup.inputs, "prose"), parameters({}).first().valueIn(setup.settings).toInt(), state.history};
    }

    std::shared_ptr<const LongLines> run(const LongLinesRequest& request, const LongLines* /*earlier*/,
                                         const Progress& /*progress*/) const override {
        auto result = std::make_shared<LongLines>();
        result->history = request.history;
        for (const QString& line : QString::fromUtf8(contentOf(request.path)).split(u'\n')) {
            if (line.size() > request.width) {
                result->lines.insert(line.section(u' ', 0, 0), line);
            }
        }
        return result;
    }

private:
    analyses::DecisionPolicy m_policy;
};

store::Edit judgeLine(const QString& line, Verdict verdict) {
    return store::recordDecisions(
        {{{"long-lines", line.section(u' ', 0, 0)}, {.verdict = verdict, .fingerprint = line}}});
}

} // namespace

/// What the project does with an analysis needs only its class and its row in the registry.
class FifthAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void itIsImportedRunDecidedExportedReportedPackedAndMerged() {
        static const LongLinesAnalysis type;
        analyses::registry().push_back(&type);
        const auto unregister = qScopeGuard([] { analyses::registry().pop_back(); });
        ScratchProject mine;
        const auto countsIn = [](const store::ProjectState& state) {
            return type.resultOf(state, {}, Progress())->counts();
        };

        const QString prose = mine.folder.write("essay.prose", "alpha is a long line\nbeta\ngamma is longer still\n");
        const store::Edit import = analyses::importFiles({.paths = {prose}}, {}, {"width=10", "licence-key=SECRET"});
        mine.perform(import);
        QCOMPARE(countsIn(mine.state()), (ReviewCounts{.open = 2}));
        mine.undo();
        QVERIFY(mine.state().inputs.isEmpty() && mine.state().settings.value("long-lines").isEmpty());
        mine.redo();

        mine.perform(judgeLine("alpha is a long line", Verdict::Accepted));
        QCOMPARE(countsIn(mine.state()), (ReviewCounts{.open = 1, .accepted = 1}));
        QCOMPARE(analyses::decisionTable(mine.state()).cell(0, 4).toString(), "alpha");

        const analyses::SharedResult result = type.resultOf(mine.state(), {{.settings = {{"width", 20}}}}, Progress());
        result->exports().first().write(mine.folder.path("lines.csv"), {}, Progress());
        QVERIFY(contentOf(mine.folder.path("lines.csv")).simplified().endsWith("line gamma is longer still"));

        const report::ProjectReport made = report::reportOn(mine.state(), {}, "analyst", Progress());
        const document::Row summary = made.document.sections.first().blocks.first().rows.last();
        QCOMPARE(QStringList({summary[0].text, summary[1].text, summary[2].text}),
                 QStringList({"Long Lines", "alpha and gamma are too long.", "1"}));
        QVERIFY(toHtml(made.document).contains("essay.prose") && !toHtml(made.document).contains("SECRET"));

        const QString pack = mine.folder.path("pack.zip");
        writePack(handover::planPack(mine.state(), false, Progress()), pack, Progress());
        const QString unpacked = handover::PackArchive(pack).unpack(mine.folder.path("theirs"), Progress());
        QVERIFY(!contentOf(unpacked).contains("SECRET"));
        {
            store::Project theirs(unpacked, store::Project::Access::Write, Progress());
            QVERIFY(pathOf(theirs.state().inputs.value("long-lines"), "prose")
                        .endsWith("theirs/inputs/long-lines/essay.prose"));
            QCOMPARE(countsIn(theirs.state()), countsIn(mine.state()));
            theirs.perform({}, judgeLine("gamma is longer still", Verdict::Rejected), Progress());
        }

        mine.perform(handover::mergeCopy(std::make_shared<const handover::OtherCopy>(unpacked, Progress()), {}));
        QCOMPARE(countsIn(mine.state()), (ReviewCounts{.accepted = 1, .rejected = 1}));
        QCOMPARE(mine.state().settings["long-lines"]["licence-key"].toString(), "SECRET");
        mine.folder.write("essay.prose", "alpha is another long line\n");
        QCOMPARE(countsIn(mine.state()), (ReviewCounts{.suspect = 1}));
    }
};

LW_REGISTER_TEST(FifthAnalysisTest)

} // namespace lw::test

#include "fifth_analysis_test.moc"

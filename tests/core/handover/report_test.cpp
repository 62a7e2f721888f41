#include "core/analyses/registry/file_import.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/analyses/rf2/release_analysis.h"
#include "core/analyses/rf2/release_run.h"
#include "core/report/report.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {
namespace {

report::ProjectReport reportOf(const ScratchProject& work, const QVariantMap& options = {}) {
    return report::reportOn(work.state(), options, "writer", Progress());
}

QString htmlOf(const ScratchProject& work, const QVariantMap& options = {}) {
    return QString::fromUtf8(toHtml(reportOf(work, options).document));
}

/// The first lines of the cells of the first table with this title, a row a string.
QStringList rowsUnder(const document::Document& document, const QString& title) {
    QStringList rows;
    for (const document::Section& section : document.sections) {
        const auto block = std::ranges::find(section.blocks, title, &document::Block::title);
        for (const document::Row& row :
             block == section.blocks.end() || !rows.isEmpty() ? QList<document::Row>() : block->rows) {
            QStringList cells;
            std::ranges::transform(row, std::back_inserter(cells), &document::Cell::text);
            rows << cells.join(u'|');
        }
    }
    return rows;
}

void importInto(ScratchProject& work, const QStringList& paths) {
    work.perform(analyses::importFiles({.paths = paths}));
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void markupAndFormulasStayText() {
        const QString markup = "</td><script>alert(\"%1\")</script><img src=x>&amp;";
        ScratchProject work;
        work.file->setAuthor(markup);
        work.import({.items = {itemOf("<b>", markup, markup), itemOf("=1+1", "=HYPERLINK(\"x\")", markup)}}, markup);
        const analyses::Ends ends{{markup, "<b>"}, {markup, "=1+1"}};
        work.perform(analyses::decideLinks({{.link = {ends, requirements::LinkType("\"><u>")}}}, Verdict::Accepted));
        work.perform(analyses::noteLinks({ends}, "=SUM(A1:A9) " + markup));
        const QString html = htmlOf(work, {{"title", markup}});
        QVERIFY(html.contains("=SUM(A1:A9) " + markup.toHtmlEscaped()));
        QVERIFY(html.contains("=1+1: =HYPERLINK(&quot;x&quot;)"));
        QSet<QString> tags;
        for (const auto& match : QRegularExpression("<(\\w+)").globalMatch(html)) {
            tags << match.captured(1);
        }
        const QStringList own =
            QString("html head meta title style body header p h1 h2 h3 nav a section table thead tbody "
                    "tr th td span small div b i figure")
                .split(u' ');
        QCOMPARE(tags - QSet(own.begin(), own.end()), QSet<QString>());
        QCOMPARE(html.count("<b>"), html.count(QRegularExpression("<b>\\d+</b>")));
        QVERIFY(!html.contains(QRegularExpression("href=\"[^#]|url\\(|@import")));
    }

    void aDecisionOnADeletedItemIsNeitherListedNorCounted() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        work.decide("C", "D", Verdict::Accepted);
        work.perform(analyses::setDeleted({{"set", "D"}}, true));
        const document::Document document = reportOf(work, {}).document;
        QCOMPARE(rowsUnder(document, "Decisions").size(), 1);
        QCOMPARE(rowsUnder(document, "Who decided what").first().section(u'|', 2, 2), "1");
    }

    void aVerdictIsOfWhoeverGaveIt() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        work.decide("A", "C", Verdict::Rejected);
        work.decide("A", "D", Verdict::Rejected);
        work.file->setAuthor("second");
        work.perform(analyses::noteLinks({between("A", "B")}, "quite"));
        work.decide("A", "C", Verdict::Accepted);
        work.undo();
        work.decide("A", "D", Verdict::Accepted);
        const document::Document document = reportOf(work).document;
        QStringList authors = rowsUnder(document, "Who decided what");
        QCOMPARE(authors.replaceInStrings(QRegularExpression("\\|[^|]*$"), {}),
                 QStringList({"analyst|Requirements|1|1|0", "second|Requirements|1|0|0"}));
        QVERIFY(rowsUnder(document, "Decisions").contains("A is similar to B|Accepted|analyst|quite"));
        QCOMPARE(toHtml(document).count("analyst had decided otherwise"), 1);
        QCOMPARE(toHtml(document::documentIn(toBytes(document))), toHtml(document));
        QVERIFY(!errorOf([&] { document::documentIn(toBytes(document).chopped(9)); }).isEmpty());
    }

    void noPasswordIsShownEvenWhereATextIsCutShort() {
        const QString address = "https://ada:s3cret-and-then-a-great-many-more-letters@example.org";
        ScratchProject work;
        work.perform(analyses::changeItem(itemOf("A", QString("red apple ").repeated(4) + address)));
        work.decide("A", "B", Verdict::Accepted);
        work.perform(analyses::noteLinks({between("A", "B")}, address));
        work.file->setSettings("rf2", {{"ids", address}, {"user", "ada:s3cret"}});
        importInto(work, {sourcePath("samples/rf2/previous"), sourcePath("samples/rf2/classified")});
        importInto(work, {work.folder.write("hosts.csv", "url\n" + address.toUtf8() + '\n'),
                          work.folder.write("f.fn", "fine(a) = a.url == \"" + address.toUtf8() + "x\"\n"),
                          work.folder.write(
                              "r.xml",
                              "<rules><rule><id>r</id><formula><forall var=\"a\" in=\"hosts\"><bfunc "
                              "name=\"fine\"><param pos=\"1\" var=\"a\"/></bfunc></forall></formula></rule></rules>")});
        const report::ProjectReport made = reportOf(work);
        QCOMPARE(made.failures, QStringList());
        QCOMPARE(rowsUnder(made.document, "Findings").size(), 1);
        QVERIFY(!toHtml(made.document).contains("s3c"));
    }

    void termsAreShownOnlyWhenAskedFor() {
        ScratchProject work;
        importInto(work, {sourcePath("samples/rf2/previous"), sourcePath("samples/rf2/classified")});
        const auto run =
            analyses::runRelease(analyses::releaseAnalysis().resolve(work.state(), {}), nullptr, Progress());
        const rf2::Sctid changed = std::ranges::find_if(run->diff->concepts, &rf2::ConceptDiff::reallyChanges)->source;
        work.perform(analyses::decideChanges(run->diff, {changed}, Verdict::Rejected));
        work.file->setSettings("rules", {{"source", "release"}});
        const QString plain = htmlOf(work);
        QVERIFY(plain.contains(toText(changed)) && !plain.contains("Suspect</small></td>"));
        for (const rf2::ConceptDiff& part : run->diff->concepts) {
            const QString term = run->diff->terminology().termOf(part.source);
            QVERIFY2(!term.contains(u' ') || !plain.contains(term), qPrintable(term));
        }
        QVERIFY(htmlOf(work, {{"with-snomed", true}}).contains(run->diff->terminology().termOf(changed)));
    }

    void aReleasesChartsNameTheKindsOfChangeToRowsAndConcepts() {
        ScratchProject work;
        importInto(work, {sourcePath("samples/rf2/previous"), sourcePath("samples/rf2/classified")});
        const document::Document document = reportOf(work).document;
        const auto barsUnder = [&](const QString& title) {
            QMap<QString, qint64> bars;
            for (const document::Section& section : document.sections) {
                for (const document::Block& block : section.blocks) {
                    for (const document::Bar& bar : block.title == title ? block.bars : QList<document::Bar>()) {
                        bars.insert(bar.label, bar.total());
                    }
                }
            }
            return bars;
        };
        const auto ofConcepts = barsUnder("Concepts by kind of change");
        const auto ofRows = barsUnder("Changed rows by kind");
        QVERIFY(ofConcepts.size() > 1 && !ofConcepts.contains({}) && !ofConcepts.values().contains(0));
        QVERIFY(ofRows.size() > 1 && !ofRows.contains({}));
    }

    void aChangedOrMissingInputIsSaidSo() {
        ScratchProject work;
        importInto(work, {work.folder.write("before.dot", "digraph { a -> b }"),
                          work.folder.write("after.dot", "digraph { a -> c }")});
        const QString path = work.folder.write("after.dot", "digraph { a -> b }");
        QVERIFY(htmlOf(work).contains("after.dot has changed since it was added"));
        QVERIFY(htmlOf(work).contains(store::Input::at({}, path, Progress()).checksum));
        QFile::remove(path);
        const report::ProjectReport made = reportOf(work);
        QCOMPARE(made.failures.size(), 1);
        QVERIFY(rowsUnder(made.document, {}).contains("Graph Trace|It could not be run.|"));
        QVERIFY(!toHtml(made.document).contains(work.folder.path({}).toUtf8()));
    }
};

LW_REGISTER_TEST(ReportTest)

} // namespace lw::test

#include "report_test.moc"

#include "core/engines/requirements/formats/output/export.h"
#include "core/io/input/xml.h"
#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QTest>

namespace lw::test {

class ExportTest : public QObject {
    Q_OBJECT

    using Export = requirements::Export;
    using ItemIndex = requirements::ItemIndex;
    using LinkType = requirements::LinkType;

    Scratch m_scratch;
    const requirements::SharedItems m_items = std::make_shared<requirements::ItemSet>(
        std::vector<requirements::Item>{{.key = {"s", "R-1"},
                                         .name = "=Go",
                                         .text = "<now> & \"then\"\nlater",
                                         .createdAt = 1'706'810'400'000,
                                         .components = {"UI", "Core"},
                                         .fields = {{"Label", "a"}, {"Label", "b"}}},
                                        {.key = {"s", "12 ü_/"}, .text = "Stop\x01"},
                                        {.key = {"s", "linkwright.string"}, .name = "Wait"}});
    const std::vector<requirements::LinkRecord> m_links{
        {.from = "12 ü_/",
         .to = "R-1",
         .type = LinkType::refines(),
         .score = 0.625,
         .textScore = 0.25,
         .note = "-why,\n\"so\"",
         .author = "QA",
         .decidedAt = 1'706'810'400'123,
         .needsAnotherLook = true},
        {.from = "R-1", .to = "linkwright.string", .verdict = Verdict::Rejected, .score = 0},
        {.from = "linkwright.string", .to = "gone", .type = LinkType("Is part of")},
        {.from = "R-1", .to = "gone", .type = LinkType::duplicates(), .verdict = Verdict::Undecided}};

    QByteArray written(const QString& name, Export::Subject subject) {
        const Export results{.subject = subject,
                             .items = m_items,
                             .linkCount = qsizetype(m_links.size()),
                             .link = [&](qsizetype at) { return m_links[std::size_t(at)]; },
                             .kept = {ItemIndex(0), ItemIndex(2)},
                             .clusters = {{ItemIndex(1), ItemIndex(0)}, {ItemIndex(2)}}};
        requirements::writeExport(m_scratch.path(name), results, Progress());
        return contentOf(m_scratch.path(name));
    }

    /// The values of an attribute in the elements whose names end so. Throws Error unless the XML is well formed.
    static QStringList attributesIn(QByteArray content, QStringView element, QStringView attribute) {
        QBuffer buffer(&content);
        buffer.open(QIODevice::ReadOnly);
        io::XmlReader xml(buffer, "export", Progress());
        QStringList values;
        while (xml.nextBelow(0)) {
            if (xml.name().endsWith(element) && !xml.attribute(attribute).isEmpty()) {
                values << xml.attribute(attribute);
            }
        }
        return values;
    }

private slots:
    void pairsStartWithIdsAndScores() {
        QVERIFY(written("p.csv", Export::Subject::Pairs)
                    .startsWith("from_id,to_id,score,text_score,verdict,type,from_title,to_title,note\n"
                                "12 ü_/,R-1,0.625,0.25,accepted,refines,Stop\x01,'=Go,\"'-why,\n"));
    }

    void decisionsComeBackWhole() {
        for (const QString name : {"d.csv", "d.tsv", "d.xlsx", "d.json"}) {
            const auto contents = imported(name, written(name, Export::Subject::Decisions));
            QVERIFY2(contents.links == m_links, qPrintable(name));
            QVERIFY(contents.items.empty());
            QCOMPARE(contents.notes, QStringList());
        }
    }

    void pairsComeBackWithTypeDirectionVerdictAndNote() {
        for (const QString name : {"p.csv", "p.xlsx", "p.json"}) {
            const auto contents = imported(name, written(name, Export::Subject::Pairs));
            QCOMPARE(linkLines(contents), linkLines({.links = m_links}));
            QCOMPARE(contents.links[0].note, m_links[0].note);
        }
    }

    void reqIfHoldsTheAcceptedLinksUnderValidIdentifiers() {
        const QByteArray reqIf = written("d.reqif", Export::Subject::Decisions);
        QCOMPARE(attributesIn(reqIf, u"SPEC-OBJECT", u"IDENTIFIER"),
                 QStringList({"linkwright.id.12_20_C3_BC_5F_2F", "R-1", "linkwright.id.linkwright.string", "gone"}));
        QCOMPARE(attributesIn(reqIf, u"", u"IDENTIFIER").removeDuplicates(), 0);

        const auto contents = imported("d.reqif", reqIf);
        QCOMPARE(linkLines(contents), QStringList({"12 ü_/ refines R-1", "linkwright.string Is part of gone"}));
        QCOMPARE(contents.links[0].note, m_links[0].note);
        QCOMPARE(contents.items[1].text, m_items->all()[0].text);
    }

    void clustersListTheirMembers() {
        QCOMPARE(written("c.csv", Export::Subject::Clusters),
                 "cluster,size,id,title,created_at,component,keep\n1,2,12 ü_/,Stop\x01,,,false\n"
                 "1,2,R-1,'=Go,2024-02-01T18:00:00Z,\"UI;Core\",true\n2,1,linkwright.string,Wait,,,true\n");
    }

    void clustersAreOpenReqProjects() {
        const auto contents = imported("c.json", written("c.json", Export::Subject::Clusters));
        QCOMPARE(itemLines(contents),
                 QStringList({"12 ü_/||Stop\x01|||project=cluster-1",
                              "R-1|=Go|<now> & \"then\"\nlater|2024-02-01T18:00:00Z|UI+Core|project=cluster-1",
                              "linkwright.string|Wait||||project=cluster-2"}));
        QVERIFY(contents.links == m_links);
    }

    void graphMlIsWellFormedAndJoinsOnlyItsNodes() {
        const QByteArray graph = written("c.graphml", Export::Subject::Clusters);
        QCOMPARE(attributesIn(graph, u"node", u"id"), QStringList({"n1", "n0", "n2"}));
        QCOMPARE(attributesIn(graph, u"edge", u"source"), QStringList({"n1", "n0"}));
        QCOMPARE(attributesIn(graph, u"edge", u"target"), QStringList({"n0", "n2"}));
        QVERIFY(graph.contains("Stop\uFFFD"));
    }

    void itemsComeBackWhole() {
        for (const QString name : {"i.csv", "i.xlsx"}) {
            requirements::writeItems(m_scratch.path(name), *m_items, Progress());
            QVERIFY(imported(name, contentOf(m_scratch.path(name))).items == m_items->all());
        }
    }

    void refusesAFormatThatCannotHoldTheSubject() {
        QVERIFY(errorOf([&] {
                    written("p.graphml", Export::Subject::Pairs);
                }).endsWith("ends in .csv, .xlsx, .tsv or .json."));
        QVERIFY(!m_scratch.files().contains("p.graphml"));
    }
};

LW_REGISTER_TEST(ExportTest)

} // namespace lw::test

#include "export_test.moc"

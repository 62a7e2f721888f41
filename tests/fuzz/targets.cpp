#include "tests/fuzz/targets.h"

#include "tests/fuzz/parts.h"

#include <QDir>

namespace lw::test {
namespace {

/// Short inputs run faster, and a file of records shows its form in the first few.
QByteArray startOfSample(const QString& name) {
    constexpr qsizetype linesKept = 8;
    const QByteArray content = contentOf(sourcePath("samples/" + name));
    const bool holdsRecords = !name.endsWith(u".xml") && !name.endsWith(u".fn");
    return holdsRecords ? content.split('\n').mid(0, linesKept).join('\n') + '\n' : content;
}

FuzzSeed seedOfSamples(const QStringList& names) {
    FuzzSeed seed{.name = QFileInfo(names.first()).fileName()};
    for (const QString& name : names) {
        if (names.size() > 1) {
            seed.input += partMark.toByteArray() + name.toUtf8() + '\n';
        }
        seed.input += startOfSample(name);
    }
    return seed;
}

} // namespace

const std::vector<FuzzTarget>& fuzzTargets() {
    static const QString published = "rf2/previous/sct2_Relationship_Full_XX9999999_20250131.txt";
    static const QString concrete = "rf2/previous/sct2_RelationshipConcreteValues_Full_XX9999999_20250131.txt";
    static const QString concepts = "rf2/previous/sct2_Concept_Full_XX9999999_20250131.txt";
    static const QString terms = "rf2/previous/sct2_Description_Full-en_XX9999999_20250131.txt";
    static const QString classified = "rf2/classified/sct2_Relationship_Snapshot_Classification_20250731.txt";
    static const std::vector<FuzzTarget> targets{
        {"item-table", fuzzItemTable, {{"requirements.csv"}, {"known-links.csv"}}},
        {"xlsx", fuzzXlsx},
        {"item-json", fuzzItemJson},
        {"reqif", fuzzReqIf},
        {"markup", fuzzMarkup},
        {"markdown", fuzzMarkdown},
        {"word", fuzzWord},
        {"filter", fuzzFilter},
        {"values", fuzzValues},
        {"rf2-rows", fuzzRf2Rows, {{published}, {concrete}, {classified}}},
        {"rf2-release", fuzzRf2Release, {{published, classified}, {concepts, terms, concrete, classified}}},
        {"rf2-run", fuzzRf2Run},
        {"rules", fuzzRules, {{"bike-rules.xml", "bike-patterns.xml", "bike-functions.fn", "bike-events.jsonl"}}},
        {"rule-text", fuzzRuleText},
        {"functions", fuzzFunctions},
        {"records", fuzzRecords, {{"bike-events.jsonl"}, {"modules-v1-nodes.csv"}}},
        {"columns", fuzzColumns, {{"modules-v1-nodes.csv"}}},
        {"dot-gml", fuzzDotAndGml},
        {"graphml", fuzzGraphMl},
        {"gexf", fuzzGexf},
        {"graph-json", fuzzGraphJson},
        {"pajek", fuzzPajek},
        {"matrix", fuzzMatrix},
        {"netgamesim", fuzzNetGameSim},
        {"graph-table", fuzzGraphTable, {{"modules-v1-edges.csv", "modules-v1-nodes.csv"}}},
        {"graph-links", fuzzGraphLinks},
        {"blocks", fuzzBlocks},
        {"pack", fuzzPack},
        {"service", fuzzService},
        {"embeddings", fuzzEmbeddings},
    };
    return targets;
}

std::vector<FuzzSeed> seedsOf(const FuzzTarget& target) {
    std::vector<FuzzSeed> seeds;
    std::ranges::transform(target.samples, std::back_inserter(seeds), seedOfSamples);
    for (const QFileInfo& file : QDir(sourcePath("tests/fuzz/inputs/" + target.name)).entryInfoList(QDir::Files)) {
        seeds.push_back({file.fileName(), contentOf(file.filePath())});
    }
    return seeds;
}

} // namespace lw::test

#pragma once

#include "tests/support/files.h"

#include <vector>

namespace lw::test {

/// Reads any bytes as the product would, through files in the folder, and counts the things that it found. It may throw
/// Error; whatever else stops it is a fault.
using FuzzFunction = qint64(const QByteArray& input, const Scratch& folder);

/// A row of the table of fuzz targets.
struct FuzzTarget {
    QString name;
    FuzzFunction* read = nullptr;
    /// Files under samples/. Those of one list make one input.
    std::vector<QStringList> samples;
};

const std::vector<FuzzTarget>& fuzzTargets();

struct FuzzSeed {
    QString name;
    QByteArray input;

    bool isBad() const { return name.startsWith(u"bad-"); }
};

/// The target's samples, and its files in tests/fuzz/inputs.
std::vector<FuzzSeed> seedsOf(const FuzzTarget& target);

FuzzFunction fuzzItemTable, fuzzXlsx, fuzzItemJson, fuzzReqIf, fuzzValues, fuzzFilter;
FuzzFunction fuzzMarkup, fuzzMarkdown, fuzzWord;
FuzzFunction fuzzRf2Rows, fuzzRf2Release, fuzzRf2Run;
FuzzFunction fuzzRules, fuzzRuleText, fuzzFunctions, fuzzRecords, fuzzColumns;
FuzzFunction fuzzDotAndGml, fuzzGraphMl, fuzzGexf, fuzzGraphJson, fuzzPajek, fuzzMatrix, fuzzNetGameSim, fuzzGraphTable,
    fuzzGraphLinks;
FuzzFunction fuzzBlocks, fuzzPack, fuzzService, fuzzEmbeddings;

} // namespace lw::test

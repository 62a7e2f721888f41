#pragma once

#include "core/engines/graphs/jaccard/cross_product.h"
#include "core/spark/json_lines.h"

namespace lw::spark {

/// Which node or edge a line is about.
struct GraphItem {
    graphs::Kind kind = graphs::Kind::Node;
    graphs::Side side = graphs::Side::Original;
    QString name;

    /// Throws Error.
    static GraphItem of(const JsonLine& line);
    QJsonObject toJson() const;
};

/// The nodes or the edges of one side that some records hold.
struct ProfileRun {
    graphs::Profiles profiles;
    QStringList names;
    /// Their places among all the records.
    std::vector<qint64> positions;

    /// Throws Error, also if the record has other parts than those before it.
    void add(const JsonLine& record, qint64 position);
    /// Throws Error unless the two can be compared.
    void checkParts(const graphs::Profiles& other, const Location& location) const;
};

/// The profiles of both graphs' nodes or edges, with the positions that writeGraphRecords() gives them.
graphs::BySide<ProfileRun> profileRunsOf(const graphs::Comparison& comparison, graphs::Kind kind);

/// One line for each node of the original and of the perturbed graph, and then for each edge. Throws Error.
void writeGraphRecords(const QString& path, const graphs::Comparison& comparison, const Progress& progress);

/// From the output of the job `cross`: the pairs of nodes, and the ends of the pairs of edges, in which each is the
/// other's only best candidate. The rest are mostly strangers with common values, which crowd out what a method finds
/// through rare ones. The scores are 0, as a method weighs the same attributes itself. Throws Error, also if the output
/// is about other graphs.
std::vector<graphs::ScoredPair> readSuggestions(const QString& path, const graphs::Comparison& comparison,
                                                const Progress& progress);

} // namespace lw::spark

#pragma once

#include "core/base/parameter.h"
#include "core/engines/graphs/metrics.h"

namespace lw::graphs {

/// The ids that NetGameSim's golden file lists, in its order and with its repeats.
struct Golden {
    struct Entry {
        /// A node, an added node's anchor, or an edge's source.
        QString first;
        /// Empty, the added node, or the edge's target.
        QString second;
        qint64 line = 0;
    };

    ByKind<std::vector<Entry>> modified;
    ByKind<std::vector<Entry>> removed;
    ByKind<std::vector<Entry>> added;
};

/// Reads it line by line, as it is not valid YAML. Like every function here, throws Error.
Golden readGolden(const QString& path, const Progress& progress);

/// Reads a golden file, a table of links, or a table of two columns: original and perturbed ids.
/// Of the reading options, only the encoding applies to these files. What was assumed is added to the notes.
Truth readTruth(const QString& path, const Comparison& comparison, const Progress& progress,
                const QVariantMap& options = {}, QStringList* notes = nullptr);

/// Reads the node pairs of any such file as accepted pins.
Pins readAnchors(const QString& path, const Comparison& comparison, const Progress& progress,
                 const QVariantMap& options = {}, QStringList* notes = nullptr);

/// Reads another tool's answer: a table of links, which need not be one-to-one or complete, or of two columns.
Links readAnswer(const QString& path, const Comparison& comparison, const Progress& progress,
                 const QVariantMap& options = {}, QStringList* notes = nullptr);

} // namespace lw::graphs

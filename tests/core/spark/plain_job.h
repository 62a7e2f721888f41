#pragma once

#include "core/spark/worker.h"

namespace lw::test {

/// What the Spark job does with the worker, in one process: the parts of its output.
QByteArrayList plainJob(const spark::Job& job, const QByteArray& records, qsizetype blockSize,
                        const QVariantMap& settings = {});

/// Writes the parts into a new folder, as Spark does, and gives its path.
QString writeParts(const QString& folder, const QByteArrayList& parts);

/// The lines of an output, without its headers.
QList<QJsonObject> listsIn(const QByteArray& output);

} // namespace lw::test

#pragma once

#include "core/spark/worker.h"

// A job's output is a number of parts: the files "part-…" of a folder, or one after another in a single file. Each
// starts with a header, by which a copy that lacks a part or a line is told from a whole one.

namespace lw::spark {

struct PartHeader {
    qint64 part = 0;
    qint64 parts = 0;
    /// That follow the header.
    qint64 lines = 0;
};

void writePartHeader(QIODevice& output, const Job& job, const QVariantMap& settings, const PartHeader& header);

/// Whether this folder or file starts like the job's output.
bool isOutputOf(const Job& job, const QString& path);
/// The files that make up the output.
QStringList filesOfOutput(const QString& path);
/// The settings that the job ran with, completed. Throws Error if it is not that job's output.
QVariantMap settingsOfOutput(const Job& job, const QString& path);
/// Hands over every line but the headers. Throws Error, at the latest after the last, if the output is not whole.
void readOutput(const Job& job, const QString& path, const Progress& progress,
                const std::function<void(const JsonLine&)>& take);

} // namespace lw::spark

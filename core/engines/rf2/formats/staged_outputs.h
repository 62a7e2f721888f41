#pragma once

#include "core/io/draft_folder.h"

#include <QStringList>

#include <map>
#include <vector>

namespace lw::rf2 {

/// A set of files that appears whole or not at all. Each is drafted in a hidden folder beside its place, and all are
/// renamed at the end. Without commit(), nothing is left, not even the folders that were made for them.
class StagedOutputs {
public:
    /// No output may replace one of these.
    explicit StagedOutputs(QStringList inputs) : m_inputs(std::move(inputs)) {}
    ~StagedOutputs();
    Q_DISABLE_COPY_MOVE(StagedOutputs)

    /// Where to write what is to become the target. It has the same file name. Throws Error.
    QString draftOf(const QString& target);
    /// Throws Error, having put back what was there, if a file cannot be moved into place.
    void commit();
    QStringList targets() const;

private:
    struct Output {
        QString target;
        QString draft;
    };

    QStringList m_inputs;
    std::vector<Output> m_outputs;
    /// By the folder that each lies in.
    std::map<QString, io::DraftFolder> m_draftFolders;
    QStringList m_madeFolders;
};

} // namespace lw::rf2

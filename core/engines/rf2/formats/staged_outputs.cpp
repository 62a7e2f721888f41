#include "core/engines/rf2/formats/staged_outputs.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/output_file.h"
#include "core/io/output_set.h"
#include "core/io/replacement.h"
#include "core/io/write_failure.h"

#include <algorithm>

namespace lw::rf2 {

StagedOutputs::~StagedOutputs() {
    m_draftFolders.clear();
    // Only an empty folder can be removed so, and the innermost come first.
    for (const QString& folder : std::as_const(m_madeFolders)) {
        QDir().rmdir(folder);
    }
}

QString StagedOutputs::draftOf(const QString& target) {
    const QFileInfo info(target);
    io::refuseToOverwrite(target, m_inputs);
    if (info.exists() && !info.isFile()) {
        throw Error({target}, Tr::tr("is not a plain file. Choose another name."));
    }
    if (info.exists() && !info.isWritable()) {
        throw io::unwritable(target, qt_error_string(EACCES));
    }
    const auto isSame = [&](const Output& other) { return io::isSameFile(other.target, target); };
    if (std::ranges::any_of(m_outputs, isSame)) {
        throw Error({target}, Tr::tr("would be written twice. Give each output its own name."));
    }
    QStringList missing;
    for (QString folder = info.absolutePath(); !QFileInfo::exists(folder); folder = QFileInfo(folder).path()) {
        missing << folder;
    }
    m_madeFolders = missing + m_madeFolders;
    QDir().mkpath(info.absolutePath());
    const io::DraftFolder& folder = m_draftFolders.try_emplace(info.absolutePath(), target).first->second;
    QString draft = folder.filePath(info.fileName());
    m_outputs.push_back({.target = target, .draft = draft});
    return draft;
}

void StagedOutputs::commit() {
    QStringList drafts;
    std::ranges::transform(m_outputs, std::back_inserter(drafts), &Output::draft);
    io::replaceByDrafts(drafts);
}

QStringList StagedOutputs::targets() const {
    QStringList paths;
    for (const Output& output : m_outputs) {
        paths << output.target;
    }
    return paths;
}

} // namespace lw::rf2

#pragma once

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

/// What clients send, read from JSON. Unknown members are ignored, and null is the same as absent.
namespace lw::service {

struct SentRequirement {
    QString id;
    QString name;
    QString text;
    QStringList components;
    std::optional<qint64> createdAt;
    /// The later of its two timestamps, or 0.
    qint64 time = 0;
    bool isDeleted = false;
};

struct SentDependency {
    QString from;
    QString to;
    QString type;
    QString status;
    double score = 0;
    qint64 time = 0;
};

struct Body {
    /// Those that have an id.
    std::vector<SentRequirement> requirements;
    qsizetype requirementsWithoutId = 0;
    std::vector<SentDependency> dependencies;
    /// Each project's requirements. Of projects with one id, the first counts.
    QHash<QString, QStringList> projects;
};

/// Which lists a route reads. One at least must have an entry.
enum class BodyKind : quint8 {
    None,
    Requirements,
    Projects,
    Dependencies,
    Batch, ///< Requirements and dependencies.
    File,  ///< The same in the part "file" of a multipart body, where there must be requirements.
};

/// Throws Failure, with the line or the entry at fault.
Body readBody(const QByteArray& json, BodyKind kind);

} // namespace lw::service

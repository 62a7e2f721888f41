#pragma once

#include <QHash>
#include <QStringList>

#include <map>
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

/// What a request held that has no effect, for the log.
class Ignored {
public:
    /// `what` is a plural, and `example` names the entry, if anything does.
    void add(const char* what, const QString& example = {});
    /// Empty if there is nothing.
    QString sentence() const;

private:
    struct Tally {
        qsizetype count = 0;
        QString example;
    };

    std::map<QLatin1String, Tally> m_tallies;
};

struct Body {
    /// Those that have an id.
    std::vector<SentRequirement> requirements;
    /// Those that have a status.
    std::vector<SentDependency> dependencies;
    /// Each project's requirements. Of projects with one id, the first counts.
    QHash<QString, QStringList> projects;
    Ignored ignored;

    /// Roughly what it takes in memory.
    qint64 bytes() const;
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

/// The text as it will come back from a project file: without a byte-order mark in front, or half a surrogate pair.
QString storable(QString text);

} // namespace lw::service

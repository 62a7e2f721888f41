#pragma once

#include "core/base/verdict.h"

#include <QHash>
#include <QJsonObject>
#include <QUuid>

#include <memory>

namespace lw::store {

/// Says what a decision is about. It is named by content, so that it means the same in every copy of the project.
struct Subject {
    QString analysis;
    QString key;

    bool operator==(const Subject&) const = default;
};

inline size_t qHash(const Subject& subject, size_t seed = 0) {
    return qHashMulti(seed, subject.analysis, subject.key);
}

/// Says what was decided. A default judgement means that nothing was ever decided.
struct Judgement {
    Verdict verdict = Verdict::Undecided;
    /// Holds anything else that the analysis needs, such as a link's type.
    QJsonObject detail;
    /// This is a hash of the content that was judged. If the content changes, the decision is kept and marked suspect.
    QString fingerprint;
    QString note;
    /// This is the name of the file that the judgement came from, if it did not come from the analyst.
    QString importedFrom;

    bool operator==(const Judgement&) const = default;
};

/// A decision is one entry of the history. It is never changed or removed; a later one supersedes it.
struct Decision {
    enum class Cause : quint8 { Decided, Undone, Redone };

    Subject subject;
    Judgement judgement;
    QString author;
    qint64 time = 0; ///< The time is in milliseconds since 1970, UTC.
    Cause cause = Cause::Decided;
    QUuid uuid;
    QUuid supersedes;
};

using SharedDecision = std::shared_ptr<const Decision>;

} // namespace lw::store

#pragma once

#include "core/base/verdict.h"

#include <QHash>
#include <QJsonObject>
#include <QUuid>

#include <memory>

namespace lw::store {

/// What a decision is about, named by content so that it means the same in every copy of the project.
struct Subject {
    QString analysis;
    QString key;

    bool operator==(const Subject&) const = default;
};

inline size_t qHash(const Subject& subject, size_t seed = 0) {
    return qHashMulti(seed, subject.analysis, subject.key);
}

/// What was decided. A default one stands for "nothing was ever said".
struct Judgement {
    Verdict verdict = Verdict::Undecided;
    /// What else the analysis needs, such as a link's type.
    QJsonObject detail;
    /// Of what was judged. When that no longer has it, the decision stays and needs another look.
    QString fingerprint;
    QString note;
    /// The file's name, if it came from one and not from the analyst.
    QString importedFrom;

    bool operator==(const Judgement&) const = default;
};

/// One entry of the history. It is never changed or removed; a later one supersedes it.
struct Decision {
    enum class Cause : quint8 { Decided, Undone, Redone };

    Subject subject;
    Judgement judgement;
    QString author;
    qint64 time = 0; ///< Milliseconds since 1970, UTC.
    Cause cause = Cause::Decided;
    QUuid uuid;
    QUuid supersedes;
};

using SharedDecision = std::shared_ptr<const Decision>;

} // namespace lw::store

#pragma once

#include "core/project/decision.h"

#include <QJsonArray>

namespace lw::project {

/// What names a finding on the project's own data for good: its rule, and the keys of its records.
struct OwnFinding {
    struct Part {
        /// The variable's place in the rule, and its name.
        int place = 0;
        QString variable;
        QString table;
        QStringList key;
    };

    QString rule;
    bool violated = true;
    /// In any order.
    QList<Part> parts;

    Subject subject() const;

    /// A subject is only a digest, so a verdict's detail keeps what it was made of.
    void keepIn(QJsonObject& detail) const;
    /// It has no parts unless the detail keeps one.
    static OwnFinding keptIn(const QJsonObject& detail);
};

QString digestOfParts(const QJsonArray& parts);

} // namespace lw::project

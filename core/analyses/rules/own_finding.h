#pragma once

#include "core/analyses/vocabulary.h"

#include <QJsonArray>

#include <functional>

namespace lw::analyses {

/// What names a finding on the project's own data for good: its rule, and the keys of its records.
struct OwnFinding {
    struct Part {
        /// The variable's place in the rule, and its name.
        int place = 0;
        QString variable;
        QString table;
        /// An item's is its source and id. A link's is those of one end, its type, and those of the other.
        QStringList key;
    };

    QString rule;
    bool violated = true;
    /// In any order.
    QList<Part> parts;

    Subject subject() const;
    /// Of one on requirements: "a: R-1; l: R-1 requires R-2", with the title that the function gives for an item's key.
    QString label(const std::function<QString(const QStringList& key)>& titleOfItem = {}) const;

    /// A subject is only a digest, so a verdict's detail keeps what it was made of.
    void keepIn(QJsonObject& detail) const;
    /// It has no parts unless the detail keeps one.
    static OwnFinding keptIn(const QJsonObject& detail);
};

QString digestOfParts(const QJsonArray& parts);

} // namespace lw::analyses

#pragma once

#include "core/analyses/vocabulary.h"

#include <QJsonArray>

#include <functional>

namespace lw::analyses {

/// Identifies a finding on the project's own data permanently, by its rule and the keys of its records.
struct OwnFinding {
    struct Part {
        /// These are the variable's position in the rule, and its name.
        int place = 0;
        QString variable;
        QString table;
        /// An item's key is its source and id. A link's key is the source and id of one end, its type, and those of the
        /// other end.
        QStringList key;
    };

    QString rule;
    bool violated = true;
    /// The parts may be in any order.
    QList<Part> parts;

    Subject subject() const;
    /// Returns the label of a finding on requirements, such as "a: R-1; l: R-1 requires R-2". The function supplies the
    /// title for an item's key.
    QString label(const std::function<QString(const QStringList& key)>& titleOfItem = {}) const;

    /// Stores the finding in a verdict's detail, because a subject is only a digest and cannot be read back.
    void keepIn(QJsonObject& detail) const;
    /// Returns the finding that keepIn() stored. It has no parts if the detail holds none.
    static OwnFinding keptIn(const QJsonObject& detail);
};

QString digestOfParts(const QJsonArray& parts);

} // namespace lw::analyses

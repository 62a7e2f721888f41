#pragma once

#include "core/engines/requirements/formats/reqif_content.h"

#include <QSet>

namespace lw::requirements {

/// Holds what the specifications of ReqIF documents say about their objects, which are named by their identifiers.
struct ReqIfOutline {
    /// Describes an object as far as is needed to tell whether it is a heading.
    struct Object {
        QString type;
        QString name;
        QString text;
        bool hasChapterName = false;
        /// This is also true if all of the text is struck out.
        bool hasText = false;
    };

    ReqIfOutline(const std::vector<ReqIfContent::Entry>& entries, const QHash<QString, Object>& objects);

    QSet<QString> headings;
    /// These objects are free text between the requirements. Like headings, they are neither ranked nor counted.
    QSet<QString> prose;
    /// An object that several entries name has the section and the place of the first.
    QHash<QString, QString> sections;
    QHash<QString, qint64> places;
};

} // namespace lw::requirements

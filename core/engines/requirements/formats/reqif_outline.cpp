#include "core/engines/requirements/formats/reqif_outline.h"

#include "core/base/mapped.h"
#include "core/engines/requirements/formats/document_ids.h"
#include "core/engines/requirements/item.h"

#include <QRegularExpression>

namespace lw::requirements {
namespace {

using OutlineObjects = QHash<QString, ReqIfOutline::Object>;

bool isTypeOfHeadings(const QString& type) {
    static const QRegularExpression name(
        R"(\A(heading|headline|section|chapter|folder|document|überschrift|kapitel|abschnitt)( ?type)?\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return type.contains(name);
}

/// DOORS has one type for all objects, and a heading is an object with a chapter name and no text. Polarion has a type
/// for headings, and gives every requirement's title as a chapter name, so a requirement may look like a heading there.
QSet<QString> headingsAmong(const OutlineObjects& objects, const QSet<QString>& parents) {
    // For each type, the objects with a text that have a chapter name too, less those that have none.
    QHash<QString, qint64> titled;
    for (const ReqIfOutline::Object& object : objects) {
        const int vote = object.hasChapterName ? 1 : -1;
        titled[object.type] += object.hasText ? vote : 0;
    }
    const auto types = filtered<QStringList>(titled.keys(), isTypeOfHeadings);
    QSet<QString> headings;
    for (const auto& [identifier, object] : objects.asKeyValueRange()) {
        const bool hasTitles = !types.isEmpty() || titled.value(object.type) > 0;
        const bool isBareHeading =
            object.hasChapterName && !object.hasText && (!hasTitles || parents.contains(identifier));
        if ((isBareHeading || types.contains(object.type)) && !statesRequirement(object.name + u'\n' + object.text)) {
            headings.insert(identifier);
        }
    }
    return headings;
}

/// StrictDoc and others give free text a type of its own, beside one for requirements. Alone, such a type says nothing.
QSet<QString> proseAmong(const OutlineObjects& objects) {
    static const QRegularExpression freeText(R"(\A(text|free ?text|information|info|comment|note)( ?type)?\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    QSet<QString> prose;
    bool hasRequirements = false;
    for (const auto& [identifier, object] : objects.asKeyValueRange()) {
        hasRequirements = hasRequirements || object.type.contains(u"requirement", Qt::CaseInsensitive);
        if (object.type.contains(freeText) && !statesRequirement(object.name + u'\n' + object.text)) {
            prose.insert(identifier);
        }
    }
    return hasRequirements ? prose : QSet<QString>();
}

} // namespace

ReqIfOutline::ReqIfOutline(const std::vector<ReqIfContent::Entry>& entries, const OutlineObjects& objects)
    : prose(proseAmong(objects)) {
    QSet<QString> parents;
    for (std::size_t at = 1; at < entries.size(); ++at) {
        if (entries[at].level > entries[at - 1].level) {
            parents.insert(entries[at - 1].object);
        }
    }
    headings = headingsAmong(objects, parents);

    struct Open {
        int level = 0;
        /// In a flat document, a heading has no children and stands over the entries that follow it.
        bool isFlat = false;
        QString section;
    };
    std::vector<Open> open;
    int specification = -1;
    for (const ReqIfContent::Entry& entry : entries) {
        if (std::exchange(specification, entry.specification) != entry.specification) {
            open.clear();
        }
        const bool isHeading = headings.contains(entry.object);
        while (!open.empty() && (open.back().level > entry.level ||
                                 (open.back().level == entry.level && (isHeading || !open.back().isFlat)))) {
            open.pop_back();
        }
        const QString section = open.empty() ? QString() : open.back().section;
        if (!places.contains(entry.object)) {
            places.insert(entry.object, places.size());
            sections.insert(entry.object, section);
        }
        const Object object = objects.value(entry.object);
        const bool isParent = parents.contains(entry.object);
        if (const QString title = Item{.name = object.name, .text = object.text}.title();
            (isHeading || (isParent && object.hasChapterName)) && !title.isEmpty()) {
            open.push_back({entry.level, !isParent, section.isEmpty() ? title : section + sectionSeparator + title});
        }
    }
}

} // namespace lw::requirements

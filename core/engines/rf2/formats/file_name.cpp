#include "core/engines/rf2/formats/file_name.h"

#include <QRegularExpression>

namespace lw::rf2 {
namespace {

FileKind kindOf(const QString& content, const QString& summary) {
    static const QHash<QString, FileKind> kinds{{"relationship", FileKind::Relationships},
                                                {"relationshipconcretevalues", FileKind::Relationships},
                                                {"statedrelationship", FileKind::StatedRelationships},
                                                {"concept", FileKind::Concepts},
                                                {"description", FileKind::Descriptions}};
    if (summary.contains(u"ModuleDependency", Qt::CaseInsensitive)) {
        return FileKind::ModuleDependencies;
    }
    if (summary.contains(u"EquivalentConcept", Qt::CaseInsensitive)) {
        return FileKind::EquivalentConcepts;
    }
    const bool isAssociation =
        content.compare(u"cRefset", Qt::CaseInsensitive) == 0 && summary.contains(u"Association", Qt::CaseInsensitive);
    return isAssociation ? FileKind::Associations : kinds.value(content.toLower());
}

} // namespace

FileName parseFileName(const QString& path) {
    static const QRegularExpression convention(R"(^[xz]?(?:sct|der|rel)2_([a-z]+)_([^_]*)(Full|Snapshot|Delta)([^_]*))"
                                               R"((?:_([a-z0-9]+)(?=_))?(?:_([0-9]{8}))?.*\.txt$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = convention.match(path.section(u'/', -1));
    FileName name;
    for (const ReleaseType type : {ReleaseType::Full, ReleaseType::Snapshot, ReleaseType::Delta}) {
        if (parts.captured(3).compare(toText(type), Qt::CaseInsensitive) == 0) {
            name = {.kind = kindOf(parts.captured(1), parts.captured(2)),
                    .type = type,
                    .content =
                        QStringList{parts.captured(1), parts.captured(2), parts.captured(4)}.join(u'_').toLower(),
                    .edition = parts.captured(5),
                    .date = parts.captured(6)};
        }
    }
    return name;
}

QString toText(ReleaseType type) {
    return QStringList{QString(), "Full", "Snapshot", "Delta"}.at(qsizetype(type));
}

} // namespace lw::rf2

#include "core/analyses/privacy.h"

#include "core/base/passwords.h"
#include "core/engines/rf2/formats/file_name.h"
#include "core/engines/rf2/formats/survey.h"
#include "core/io/zip/zip.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lw::analyses {
namespace {

bool streamHoldsPassword(QIODevice& input, bool mayConfigure, const Progress& progress) {
    static const QRegularExpression setting(
        R"(<(?:\w+:)?pass(?:word)?\b[^>/]*>\s*(?!</)\S|password["']?[ \t]*[=:][ \t]*["']?[^\s"'])",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestAddress = 2048;
    QString text;
    for (QByteArray block = input.read(limits::mebibyte); !block.isEmpty(); block = input.read(limits::mebibyte)) {
        progress.checkpoint();
        // Without its zero bytes, UTF-16 reads like any other encoding. In data, an address ends with its field.
        text = text.right(longestAddress) + QString::fromLatin1(block).remove(QChar(u'\0'));
        if (mayConfigure && text.contains(setting)) {
            return true;
        }
        if (mayHoldAddress(text)) {
            static const QRegularExpression quotedPassword(R"(jdbc:oracle:\w+:\w+/"+[^"\s]+"+@)");
            if (text.contains(quotedPassword)) {
                return true;
            }
            std::ranges::replace_if(text, [](QChar sign) { return QStringView(u"\",<>").contains(sign); }, QChar(u' '));
            if (withoutPasswords(text) != text) {
                return true;
            }
        }
    }
    return false;
}

bool hasRf2Name(const QString& path) {
    return rf2::parseFileName(path).type != rf2::ReleaseType::Unknown;
}

} // namespace

QVariant maskedValue(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QString:
        return withoutPasswords(value.toString());
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        QVariantList list = value.toList();
        std::ranges::transform(list, list.begin(), maskedValue);
        return list;
    }
    case QMetaType::QVariantMap: {
        QVariantMap map = value.toMap();
        std::transform(map.begin(), map.end(), map.begin(), maskedValue);
        return map;
    }
    default:
        return value;
    }
}

bool holdsPassword(const QString& path, bool mayConfigure, const Progress& progress) {
    QFile file(path);
    if (hasRf2Name(path) || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    if (file.peek(4) != "PK\3\4") {
        return streamHoldsPassword(file, mayConfigure, progress);
    }
    io::ZipArchive archive(path, limits::releaseBytes);
    return std::ranges::any_of(archive.members(), [&](const QString& member) {
        bool found = false;
        if (!hasRf2Name(member)) {
            archive.read(member, [&](QIODevice& input) { found = streamHoldsPassword(input, mayConfigure, progress); });
        }
        return found;
    });
}

bool isLicensed(const Input& input, bool isRelease) {
    static const QRegularExpression name("^x?(sct2|der2)_", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression header(R"(\A\W*id\W+effectiveTime\W+active\W+moduleId\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (input.path.startsWith(u':')) {
        return false;
    }
    QFile file(input.path);
    constexpr qint64 headerBytes = 200;
    return isRelease || QFileInfo(input.path).fileName().contains(name) ||
           (QFileInfo(input.path).isFile() && file.open(QIODevice::ReadOnly) &&
            QString::fromUtf8(file.read(headerBytes)).contains(header)) ||
           rf2::isRf2Input(input.path);
}

QString withoutTerms(const QString& text) {
    static const QRegularExpression term(R"(\b\d{6,18}\K ?\|[^|\n]+\|)");
    return text.contains(u'|') ? QString(text).remove(term) : text;
}

} // namespace lw::analyses

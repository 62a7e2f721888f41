#include "core/engines/requirements/formats/reqif_identifier.h"

#include <QRegularExpression>
#include <QUuid>

namespace lw::requirements {
namespace {

QString encodedIdPrefix() {
    return ownIdentifierPrefix.toString() + "id.";
}

} // namespace

QString identifierOfId(const QString& id) {
    // Only letters that every edition of XML allows in a name.
    static const QString letters = "A-Za-z_À-ÖØ-öø-ÿΑ-ΡΣ-Ωα-ωА-яぁ-ゔァ-ヺ一-龥가-힣";
    static const QRegularExpression validId(QStringLiteral(R"(\A[%1][%1.0-9-]*\z)").arg(letters));
    if (id.contains(validId) && !id.startsWith(ownIdentifierPrefix)) {
        return id;
    }
    return encodedIdPrefix() + QString::fromLatin1(id.toUtf8().toPercentEncoding({}, "_~").replace('%', '_'));
}

QString idOfIdentifier(const QString& identifier) {
    const QString prefix = encodedIdPrefix();
    if (!identifier.startsWith(prefix)) {
        return identifier;
    }
    return QString::fromUtf8(QByteArray::fromPercentEncoding(identifier.sliced(prefix.size()).toUtf8(), '_'));
}

QString ownIdentifier(const QString& kind, const QStringList& names) {
    const QString id = ownIdentifierPrefix.toString() + kind;
    return names.isEmpty() ? id : id + u'.' + QUuid::createUuidV5({}, names.join(QChar(0))).toString(QUuid::Id128);
}

} // namespace lw::requirements

#include "app/service/request.h"

#include "app/service/failure.h"

#include <QStringDecoder>

namespace lw::service {
namespace {

Failure malformed(const char* name, const char* wanted, const QString& value) {
    return {Code::BadRequest,
            QStringLiteral("%1 must be %2, not %3.").arg(QLatin1String(name), QLatin1String(wanted), quoted(value))};
}

} // namespace

void Request::addEncoded(const QByteArray& parameters) {
    const auto decoded = [](QByteArray text) { return QByteArray::fromPercentEncoding(text.replace('+', ' ')); };
    for (const QByteArray& parameter : parameters.split('&')) {
        if (const qsizetype sign = parameter.indexOf('='); sign > 0) {
            add(decoded(parameter.left(sign)), decoded(parameter.mid(sign + 1)));
        }
    }
}

void Request::add(const QByteArray& name, const QByteArray& utf8) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString value = storable(decoder(utf8));
    // With replacement characters, different names would be one.
    if (decoder.hasError()) {
        throw Failure(Code::BadRequest,
                      QStringLiteral("The parameter %1 is not valid UTF-8.").arg(quoted(QString::fromUtf8(name))));
    }
    if (!value.isEmpty()) {
        m_values[name] << value;
    }
}

QStringList Request::texts(const char* name) const {
    if (!has(name)) {
        throw Failure(Code::BadRequest, QStringLiteral("The parameter %1 is missing.").arg(QLatin1String(name)));
    }
    return m_values.value(name);
}

QString Request::text(const char* name) const {
    const QStringList values = texts(name);
    if (values.count(values.first()) != values.size()) {
        throw Failure(Code::BadRequest,
                      QStringLiteral("The parameter %1 has several values. Give it one.").arg(QLatin1String(name)));
    }
    return values.first();
}

bool Request::flag(const char* name) const {
    const QString value = has(name) ? text(name).trimmed().toLower() : "false";
    if (value != u"true" && value != u"false") {
        throw malformed(name, "true or false", value);
    }
    return value == u"true";
}

QString Request::organization() const {
    constexpr qsizetype longest = 1000;
    QString name = text("organization");
    if (name.size() > longest || name.contains(QChar::Null)) {
        throw malformed("organization", "a name of at most 1000 characters, without NUL", name);
    }
    return name;
}

double Request::threshold() const {
    bool isNumber = false;
    const double value = text("threshold").toDouble(&isNumber);
    const bool isInRange = value >= 0 && value <= 1;
    if (!isNumber || !isInRange) {
        throw malformed("threshold", "a number from 0 to 1", text("threshold"));
    }
    return value;
}

int Request::maxNumber() const {
    bool isNumber = true;
    const int value = has("maxNumber") ? text("maxNumber").toInt(&isNumber) : -1;
    if (!isNumber) {
        throw malformed("maxNumber", "a whole number of 32 bits", text("maxNumber"));
    }
    return value;
}

Body Request::body(BodyKind kind) const {
    if (isMultipart || !content || content->isEmpty()) {
        throw Failure(Code::BadRequest, "The route needs a body of the type application/json.");
    }
    Body read = readBody(*content, kind);
    bytes->growTo(read.bytes());
    return read;
}

QByteArray Request::file() const {
    if (!isMultipart || !content) {
        throw Failure(Code::BadRequest,
                      "The route needs a body of the type multipart/form-data, with a part \"file\".");
    }
    return *content;
}

} // namespace lw::service

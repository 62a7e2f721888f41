#include "core/base/passwords.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// Matches the value of a parameter whose name says that it is secret.
QString secretParameterPattern() {
    // These tell at the end of any name, as in client_secret or AWSAccessKeyId.
    const QString endings = "password|passwd|passphrase|passcode|pwd|token|secret|signature|credentials?|authorization|"
                            "jwt|assertion|samlresponse|sess(?:ion)?[_.-]?id|[_.-](?:auth|pass|sig)|"
                            "(?:api|app|access|account|auth|client|consumer|developer|encryption|licen[cs]e|master|"
                            "private|secret|session|shared|signing|subscription)[_.-]?key(?:[_.-]?id)?";
    // These tell only as the whole name, unlike sort_key or bypass. A short code is that of a country or the like.
    const QString names = R"(key|o?auth|pass|pw|sig|sid|session|hmac|bearer|otp|code(?==[\w%.~/+-]{20}))";
    // Database drivers also put : , or / before a parameter, and braces around a value.
    return R"((?i)(?:[?&;#:,/][\w.%\[-]{0,32}?(?:)" + endings + R"()(?:\]|%5D)?|[?&;#](?:)" + names +
           R"())=(?!=)\K(?:\{[^{}]{1,256}\}|[^&"'<])[^&"'<]*)";
}

} // namespace

bool mayHoldAddress(QStringView text) {
    for (qsizetype colon = text.indexOf(u':'); colon >= 0; colon = text.indexOf(u':', colon + 1)) {
        if (text.sliced(colon).startsWith(u"://") || text.first(colon).endsWith(u"jdbc", Qt::CaseInsensitive)) {
            return true;
        }
    }
    return false;
}

QString withoutPasswords(const QString& text) {
    if (!mayHoldAddress(text)) {
        return text;
    }
    // An address ends at a space, unless JDBC's braces enclose that.
    static const QRegularExpression address(R"((?i)jdbc:(?:\S{0,2048}=\{[^{}\r\n]{1,256}\}){0,16}\S*|\w{0,16}://\S+)");
    // People leave / and @ in a password as they are. Only digits before a path or a parameter are a port.
    static const QRegularExpression login(R"(://[^/:\[]{0,256}:(?!\d*[/?#]|\d+;[\w.]{1,64}=)\K.{1,512}(?=@[\w\[]))");
    static const QRegularExpression oracleLogin(R"((?i)jdbc:oracle:\w{1,16}:[^/@:]{1,256}/\K.{1,512}(?=@))");
    // On the web, a user without a password is a token.
    static const QRegularExpression token(R"((?i)https?://\K[\w.~%-]+(?=@[\w.-]+(?::\d+)?(?![\w.:@-])))");
    static const QRegularExpression parameter(secretParameterPattern());
    const QString mask = QStringLiteral("***");
    QString masked;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : address.globalMatch(text)) {
        masked += QStringView(text).sliced(done, match.capturedStart() - done);
        masked += match.captured()
                      .replace(oracleLogin, mask)
                      .replace(login, mask)
                      .replace(token, mask)
                      .replace(parameter, mask);
        done = match.capturedEnd();
    }
    return masked.append(QStringView(text).sliced(done));
}

} // namespace lw

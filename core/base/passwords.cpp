#include "core/base/passwords.h"

#include <QRegularExpression>

namespace lw {

QString withoutPasswords(const QString& text) {
    if (!text.contains(u"://")) {
        return text;
    }
    static const QRegularExpression address(R"(\w{0,16}://\S+)");
    // People leave / and @ in a password as they are. Only digits before a / are a port, and what follows is a path.
    static const QRegularExpression login(R"(://[^/:\[]{0,256}:(?!\d*[/?#])\K.{1,512}(?=@[\w\[]))");
    // On the web, a user without a password is a token.
    static const QRegularExpression token(R"(https?://\K[\w.~%-]+(?=@[\w.-]+(?::\d+)?(?![\w.:@-])))",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression query(
        R"([?&;#](?:[\w.-]{0,32}?(?:password|passwd|pwd|token|secret|signature|api[_-]?key)|pass|sig)=(?!=)\K[^&"'<]+)",
        QRegularExpression::CaseInsensitiveOption);
    const QString mask = QStringLiteral("***");
    QString masked;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : address.globalMatch(text)) {
        masked += QStringView(text).sliced(done, match.capturedStart() - done);
        masked += match.captured().replace(login, mask).replace(token, mask).replace(query, mask);
        done = match.capturedEnd();
    }
    return masked.append(QStringView(text).sliced(done));
}

} // namespace lw

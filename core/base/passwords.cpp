#include "core/base/passwords.h"

#include <QRegularExpression>

namespace lw {

QString withoutPasswords(const QString& text) {
    if (!text.contains(u"://")) {
        return text;
    }
    // People leave / and @ in a password as they are. Only digits before a / are a port, and what follows is a path.
    static const QRegularExpression login(R"(://[^\s/:\[]{0,256}:(?!\d*[/?#])\K\S{1,512}(?=@[\w\[]))");
    static const QRegularExpression query(
        R"([?&;#][\w.-]{0,32}?(?:pass(?:word|wd)?|pwd|token|secret|api[_-]?key)=\K[^\s&"'<]+)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(text).replace(login, QStringLiteral("***")).replace(query, QStringLiteral("***"));
}

} // namespace lw

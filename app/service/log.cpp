#include "app/service/log.h"

#include <QDateTime>

#include <algorithm>
#include <cstdio>

namespace lw::service {

void writeLog(QString line) {
    std::ranges::replace_if(line, [](QChar sign) { return sign.category() == QChar::Other_Control; }, QChar(u' '));
    const QString time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    std::fputs(qUtf8Printable(time + u' ' + line + u'\n'), stderr);
}

} // namespace lw::service

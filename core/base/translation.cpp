#include "core/base/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace lw {

QStringList languages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files)) {
        codes << file.baseName().section(u'_', 1);
    }
    return codes;
}

Translation::Translation(const QStringList& wanted) {
    // Left to choose, QTranslator would pass over English, which has no file, and take the user's second language.
    const QStringList spoken = languages();
    for (const QString& name : wanted) {
        const QString code = QLocale::languageToCode(QLocale(name).language());
        if (!spoken.contains(code)) {
            continue;
        }
        if (m_own.load(":/translations/linkwright_" + code)) {
            QCoreApplication::installTranslator(&m_own);
            if (m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
                QCoreApplication::installTranslator(&m_qt);
            }
        }
        return;
    }
}

} // namespace lw

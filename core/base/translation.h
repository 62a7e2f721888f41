#pragma once

#include <QLocale>
#include <QTranslator>

namespace lw {

/// The codes of the languages that Linkwright speaks, English first.
QStringList languages();

/// While it lives, Tr::tr() and Qt's own texts are in the first of the wanted languages that Linkwright speaks.
class Translation {
public:
    explicit Translation(const QStringList& wanted = QLocale::system().uiLanguages());

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace lw

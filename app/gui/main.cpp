#include "app/gui/workbench.h"
#include "core/base/translation.h"
#include "views/shell/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using lw::Tr;
    QApplication::setOrganizationName("linkwright");
    QApplication::setApplicationName("linkwright");
    QApplication::setApplicationDisplayName("Linkwright");
    QApplication::setApplicationVersion(LINKWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.linkwright.Linkwright");
    // Asking needs no display.
    if (argc == 2 && QStringList{"--help", "-h", "--version", "-v"}.contains(QLatin1String(argv[1]))) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QStringList wanted = QLocale::system().uiLanguages();
    if (const QString language = lw::views::preferredLanguage(); !language.isEmpty()) {
        wanted.prepend(language);
        // For the linkwright-cli that the window starts.
        qputenv("LANGUAGE", language.toUtf8());
    }
    const lw::Translation translation(wanted);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Finds duplicate issues, checks SNOMED CT releases and rules on records, "
                                            "and compares graphs.\n\nExample: linkwright issues.csv"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(Tr::tr("FILE"),
                                 Tr::tr("A project to open, or files to import. Without any, the last project opens."),
                                 Tr::tr("[FILE...]"));
    parser.process(application);

    lw::app::applyPreferredLook();
    lw::app::Workbench workbench;
    workbench.window.show();
    workbench.window.start(parser.positionalArguments());
    return QApplication::exec();
}

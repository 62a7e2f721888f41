#include "app/gui/workbench.h"
#include "core/base/tr.h"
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
    // In the environment, so that the linkwright-cli that the window starts speaks it too.
    if (const QString language = lw::views::preferredLanguage(); !language.isEmpty()) {
        qputenv("LANGUAGE", language.toUtf8());
    }
    const QApplication application(argc, argv);
    const lw::Translation translation;

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("A workbench for deciding what matches what.\n\nExample: linkwright issues.csv"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", Tr::tr("A project to open, or files to import. Without any, the last project opens."), "[FILE...]");
    parser.process(application);

    lw::app::applyPreferredLook();
    lw::app::Workbench workbench;
    workbench.window.show();
    workbench.window.start(parser.positionalArguments());
    return QApplication::exec();
}

#include "app/gui/workbench.h"
#include "core/base/tr.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using lw::Tr;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("linkwright");
    QApplication::setApplicationName("linkwright");
    QApplication::setApplicationDisplayName("Linkwright");
    QApplication::setApplicationVersion(LINKWRIGHT_VERSION);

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

// Prints a report for linkwright-cli, which so need not load Qt's fonts and painting. The document comes on standard
// input, and the PDF goes to standard output.

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/base/translation.h"
#include "core/io/output/output_file.h"
#include "views/printing/pdf_output.h"

#include <QFile>
#include <QGuiApplication>

#include <unistd.h>

#include <cstdio>

int main(int argc, char** argv) {
    // Neither a display nor a desktop's theme is needed, whatever the caller's session has.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    const QGuiApplication application(argc, argv);
    const lw::Translation translation;
    const lw::Outcome outcome = lw::attempt([&] {
        QFile input;
        if (argc > 1 || isatty(STDIN_FILENO) != 0 || !input.open(stdin, QIODevice::ReadOnly)) {
            throw lw::Error(lw::Tr::tr(
                "This program is only meant to be started by linkwright-cli. See linkwright-cli report --help."));
        }
        const QByteArray pdf = toPdf(lw::document::documentIn(input.readAll()), lw::Progress());
        lw::io::writeFile("-", [&](QIODevice& output) { output.write(pdf); });
    });
    if (outcome.error) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(outcome.error->message()));
    }
    return outcome.succeeded() ? 0 : 1;
}

#include "core/report/report.h"

#include "app/cli/commands.h"
#include "app/cli/internal_program.h"
#include "app/cli/project_change.h"
#include "core/io/output/output_file.h"

#include <QProcess>

namespace lw::cli {
namespace {

QByteArray printedByChild(const document::Document& document, const Progress& progress) {
    constexpr int pollMilliseconds = 50;
    progress.begin(Tr::tr("Printing"), 1);
    QProcess child;
    child.start(internalProgram("linkwright-pdf"), {});
    if (!child.waitForStarted(-1)) {
        throw Error({child.program()},
                    Tr::tr("is needed to write the PDF, but cannot be started: %1").arg(child.errorString()));
    }
    child.write(toBytes(document));
    child.closeWriteChannel();
    while (child.state() != QProcess::NotRunning && !child.waitForFinished(pollMilliseconds)) {
        if (progress.isCancelled()) {
            child.kill();
        }
    }
    progress.checkpoint();
    if (child.exitStatus() != QProcess::NormalExit || child.exitCode() != 0) {
        throw Error(
            {child.program()},
            Tr::tr("could not write the PDF: %1").arg(QString::fromUtf8(child.readAllStandardError()).trimmed()));
    }
    return child.readAllStandardOutput();
}

Status writeReport(const Invocation& invocation) {
    const store::ProjectState& state = requiredProject(invocation);
    const QStringList paths = invocation.settings.value("out").toStringList();
    if (paths.isEmpty()) {
        throw Error(Tr::tr("No output is given. Add --out report.html, --out report.pdf, or both."));
    }
    QList<report::Format> formats =
        mapped(paths, [&](const QString& path) { return report::formatFor(invocation.expectOutput(path)); });
    const report::ProjectReport made =
        report::reportOn(state, invocation.settings, authorOf(invocation), invocation.progress);
    invocation.outputs().write([&] {
        for (qsizetype at = 0; at < paths.size(); ++at) {
            const QByteArray bytes = formats[at] == report::Format::Pdf
                                         ? printedByChild(made.document, invocation.progress)
                                         : toHtml(made.document);
            io::writeFile(paths[at], [&](QIODevice& output) { output.write(bytes); });
        }
    });
    const QString places = joinedAsList(mapped(paths, [](const QString& path) { return nameOfOutput(path); }));
    invocation.result({.headline = (made.failures.isEmpty() ? Tr::tr("Wrote the report to %1.")
                                                            : Tr::tr("Wrote the report to %1, but it is incomplete."))
                                       .arg(places),
                       .warnings = made.failures});
    return made.failures.isEmpty() ? Status::Success : Status::Findings;
}

} // namespace

Command reportCommand() {
    const Parameters options{
        projectOption(Tr::tr("The project to report on. If one of its analyses cannot be run, the report says so and "
                             "the status is 2.")),
        {.key = "out",
         .help = Tr::tr("Where to write the report (html or pdf). - is standard output, as HTML."),
         .byDefault = QStringList()},
        authorOption()};
    return {.name = "report",
            .summary = Tr::tr("Writes a project's review report, as HTML or PDF."),
            .example = "--project review.linkwright --out review.html --out review.pdf",
            .files = Command::Files::None,
            .options = options + report::reportParameters(),
            .run = writeReport};
}

} // namespace lw::cli

#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/output_endings.h"
#include "core/base/translation.h"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace lw::cli {
namespace {

std::vector<Command> commands() {
    return {similarCommand(),     convertCommand(),      reconcileCommand(),   compareCommand(),  publishCommand(),
            nextReleaseCommand(), checkCommand(),        suggestCommand(),     muteCommand(),     traceCommand(),
            perturbCommand(),     sweepCommand(),        simRankCommand(),     serveCommand(),    importCommand(),
            exportCommand(),      reportCommand(),       packCommand(),        unpackCommand(),   mergeCommand(),
            crossCommand(),       graphRecordsCommand(), itemRecordsCommand(), baselineCommand(), workerCommand()};
}

std::atomic<const Progress*> interruptibleWork = nullptr;
std::atomic<int> receivedSignal = 0;

/// While it lives, a signal cancels the work, which then removes its temporary files. A second one ends the program.
class Interruptible {
public:
    explicit Interruptible(const Progress& progress) {
        interruptibleWork = &progress;
        struct sigaction action = {};
        action.sa_flags = SA_RESETHAND;
        action.sa_handler = [](int number) {
            receivedSignal = number;
            if (const Progress* work = interruptibleWork) {
                work->cancel();
            }
        };
        for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
            // What the caller ignores, as nohup does, stays ignored.
            if (struct sigaction before = {};
                sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
                sigaction(number, &action, nullptr);
            }
        }
    }
    ~Interruptible() { interruptibleWork = nullptr; }
    Q_DISABLE_COPY_MOVE(Interruptible)
};

QString overview() {
    QString list;
    for (const Command& command : commands()) {
        list += QStringLiteral("  %1%2\n").arg(command.name.leftJustified(15), command.summary);
    }
    return Tr::tr("Usage: linkwright-cli COMMAND FILE... [options]\n\nCommands:\n%1\n"
                  "linkwright-cli COMMAND --help lists its options and gives an example.\n"
                  "linkwright-cli --version shows the version.\n")
        .arg(list);
}

Status runCommand(const QStringList& arguments, Console& console) {
    const std::vector<Command> all = commands();
    const auto command = std::ranges::find(all, arguments.front(), &Command::name);
    if (command == all.end()) {
        throw Error(Tr::tr("\"%1\" is not a command. See linkwright-cli --help.").arg(arguments.front()));
    }
    const CommandLine line(*command, arguments);
    if (line.asksForHelp()) {
        std::fputs(qUtf8Printable(line.helpText()), stdout);
        return Status::Success;
    }
    const Invocation invocation = line.invocation(console);
    refuseUnwrittenFormats(*command, invocation);
    const Interruptible interruptible(invocation.progress);
    console.follow(invocation.progress);
    // A malformed filter is refused before any work is done.
    invocation.where();
    return command->run(invocation);
}

int run(const QStringList& arguments) {
    if (arguments.isEmpty() || QStringList{"--help", "-h", "help"}.contains(arguments.front())) {
        std::fputs(qUtf8Printable(overview()), arguments.isEmpty() ? stderr : stdout);
        return arguments.isEmpty() ? 1 : 0;
    }
    if (arguments.front() == u"--version") {
        std::puts("linkwright-cli " LINKWRIGHT_VERSION);
        return 0;
    }
    if (arguments.front() == u"--complete") {
        for (const QString& word : completions(commands(), arguments.mid(1))) {
            std::puts(qUtf8Printable(word));
        }
        return 0;
    }
    if (arguments.front() == u"--man-sections") {
        std::fputs(qUtf8Printable(manSections(commands())), stdout);
        return 0;
    }
    Console console;
    Status status = Status::Success;
    const Outcome outcome = attempt([&] { status = runCommand(arguments, console); });
    console.release();
    if (outcome.error && receivedSignal == 0) {
        console.say(outcome.error->message());
    }
    return outcome.succeeded() ? int(status) : 1;
}

} // namespace
} // namespace lw::cli

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const lw::Translation translation;
    const int status = lw::cli::run(QCoreApplication::arguments().mid(1));
    // Dying of the signal tells a calling script to stop as well.
    if (const int number = lw::cli::receivedSignal; number != 0) {
        std::raise(number);
    }
    return status;
}

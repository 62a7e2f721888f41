#include "app/service/http_server.h"
#include "app/service/log.h"
#include "app/service/routes.h"
#include "core/base/translation.h"

#include <QJsonDocument>

#include <csignal>
#include <cstdio>

namespace lw::service {
namespace {

const Progress* untilSignal = nullptr;

/// The first signal cancels the handle, and a second one of its kind ends the program.
void cancelOnSignal(const Progress& progress) {
    untilSignal = &progress;
    struct sigaction action = {};
    action.sa_flags = int(SA_RESETHAND | SA_RESTART);
    action.sa_handler = [](int) { untilSignal->cancel(); };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // What the caller ignores, as nohup does, stays ignored.
        if (struct sigaction before = {}; sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(number, &action, nullptr);
        }
    }
    // A client that hangs up, or a log that nobody reads, is no reason to end.
    std::signal(SIGPIPE, SIG_IGN);
}

void serve(const QVariantMap& options, const Progress& stop) {
    // Only why it cannot start is said in the operator's language. The engines' errors go on into the protocol.
    std::optional<Translation> translation(std::in_place);
    const Configuration configuration = readConfiguration(options);
    const Guards guards(configuration);
    HttpServer server(configuration);
    const DataFolder folder(configuration.dataFolder);
    translation.reset();

    std::ranges::for_each(configuration.notes, writeLog);
    Service service(configuration, guards, folder, stop);
    writeLog(
        QStringLiteral("Serving %1%2 with %3 from %4. Its description is at %1/")
            .arg(server.origin(), routePrefix, configuration.method["method"].toString(), configuration.dataFolder));
    server.serve(service, stop);
    writeLog("Stopped.");
}

} // namespace
} // namespace lw::service

/// `linkwright-cli serve` reads the command line, and hands its options over as one JSON object.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QJsonDocument options = QJsonDocument::fromJson(argc == 2 ? argv[1] : "");
    if (!options.isObject()) {
        std::fputs("Start the service with linkwright-cli serve.\n", stderr);
        return 1;
    }
    // Never freed, as a signal may come at any time.
    static const auto* const stop = new lw::Progress(options["threads"].toInt());
    lw::service::cancelOnSignal(*stop);
    const lw::Outcome outcome = lw::attempt([&] { lw::service::serve(options.object().toVariantMap(), *stop); });
    if (outcome.error) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(outcome.error->message()));
    }
    return outcome.error ? 1 : 0;
}

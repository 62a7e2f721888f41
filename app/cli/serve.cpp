#include "app/cli/commands.h"
#include "app/cli/internal_program.h"

#include <QFile>
#include <QJsonDocument>

#include <unistd.h>

#include <cerrno>

namespace lw::cli {
namespace {

Parameters serveOptions() {
    return {
        textOption("data",
                   Tr::tr("The folder for models and jobs. Without it, database_path in config.json, or else ./data.")),
        textOption("config",
                   Tr::tr("The folder that holds config.json, config_tfidf.json and config_tfidf_double.json.")),
        {.key = "port",
         .help = Tr::tr("The port to listen on; 0 takes a free one."),
         .byDefault = 9404,
         .minimum = 0,
         .maximum = 65'535},
        {.key = "address",
         .help = Tr::tr("The IP address to listen on. Any address other than loopback needs a token."),
         .byDefault = "127.0.0.1"},
        textOption(
            "token-file",
            Tr::tr("The file with the token that every request must include. LINKWRIGHT_TOKEN can be set instead.")),
        {.key = "host-name",
         .help = Tr::tr("A name by which clients call the service, besides localhost and its address."),
         .byDefault = QStringList()},
        {.key = "callback-host",
         .help = Tr::tr("A HOST or HOST:PORT that callbacks may go to, besides loopback."),
         .byDefault = QStringList()},
    };
}

/// The service takes over this process, and with it its id and signals.
Status becomeService(const Invocation& invocation) {
    QVariantMap options{{"threads", invocation.progress.threads()}};
    for (const Parameter& option : serveOptions()) {
        options.insert(option.key, option.valueIn(invocation.settings));
    }
    const QString path = internalProgram("linkwright-service");
    QByteArray program = QFile::encodeName(path);
    QByteArray json = QJsonDocument::fromVariant(options).toJson(QJsonDocument::Compact);
    const std::array<char*, 3> arguments{program.data(), json.data(), nullptr};
    invocation.progress.checkpoint();
    execv(program.constData(), arguments.data());
    const QString cause = qt_error_string(errno);
    throw Error({path}, Tr::tr("cannot be started: %1").arg(cause));
}

} // namespace

Command serveCommand() {
    return {.name = "serve",
            .summary = Tr::tr("Serves the REST protocol of OpenReq's similarity detection."),
            .example = "--data service-data --config config_files",
            .files = Command::Files::None,
            .options = serveOptions(),
            .run = becomeService};
}

} // namespace lw::cli

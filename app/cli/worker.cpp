#include "core/spark/worker.h"

#include "app/cli/commands.h"
#include "core/engines/requirements/methods/methods.h"
#include "core/io/output/output_file.h"

#include <QFile>

namespace lw::cli {
namespace {

Parameter jobOption() {
    return {.key = "job",
            .help = Tr::tr("What the records are: items, or nodes and edges."),
            .byDefault = spark::similarJob().key,
            .choices = {{spark::similarJob().key}, {spark::crossJob().key}}};
}

Parameter stepOption() {
    return {.key = "step",
            .help = Tr::tr("Whether to survey one block or to score a pair of blocks."),
            .byDefault = "score",
            .choices = {{"survey"}, {"score"}}};
}

Parameters workerOptions() {
    Parameters options{jobOption(), stepOption()};
    for (const requirements::RankingMethod& method : requirements::rankingMethods()) {
        options += spark::similarJob().parameters({{keys::method, method.key}});
    }
    return options + spark::crossJob().parameters({});
}

Status work(const Invocation& invocation) {
    QVariantMap settings = invocation.settings;
    const bool isCross = settings.take(jobOption().key) == spark::crossJob().key;
    const auto step = settings.take(stepOption().key) == "survey" ? spark::surveyBlock : spark::scoreBlocks;
    const spark::Job& job = isCross ? spark::crossJob() : spark::similarJob();
    const QStringList used = job.completed(settings).keys();
    for (const QString& key : settings.keys()) {
        if (!used.contains(key)) {
            throw Error(Tr::tr("--%1 is not an option of this job or its method. Their options are: %2.")
                            .arg(key, used.join(", ")));
        }
    }
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly)) {
        throw Error({"-"}, Tr::tr("cannot be read: %1").arg(input.errorString()));
    }
    io::writeFile("-", [&](QIODevice& output) { step(job, settings, input, output, invocation.progress); });
    return Status::Success;
}

} // namespace

Command workerCommand() {
    return {.name = "worker",
            .summary = Tr::tr("Scores blocks of records for the Spark job, which starts it."),
            .example = "--job similar --step score --top 5 < blocks",
            .files = Command::Files::None,
            .options = workerOptions(),
            .run = work};
}

} // namespace lw::cli

#include "app/service/configuration.h"
#include "app/service/guards.h"
#include "app/service/request.h"
#include "core/engines/requirements/embeddings/embedding_answer.h"
#include "core/engines/requirements/methods/methods.h"
#include "core/handover/pack_input.h"
#include "core/spark/graph_records.h"
#include "core/spark/item_candidates.h"
#include "core/spark/worker.h"
#include "tests/fuzz/parts.h"
#include "tests/fuzz/small_graphs.h"
#include "tests/fuzz/targets.h"

#include <QBuffer>

namespace lw::test {
namespace {

qint64 countListedNeighbours(const QString& path) {
    static const requirements::SharedRanking ranking = requirements::rankingMethods().front().build(
        std::make_shared<const requirements::ItemSet>(
            std::vector<requirements::Item>{{.key = {.source = "s", .id = "1"}, .text = "red bike"},
                                            {.key = {.source = "s", .id = "2"}, .text = "red bikes"}}),
        {}, Progress(1));
    QStringList notes;
    return std::ssize(spark::neighboursFromOutput(path, *ranking, requirements::Scope::everything(ranking->items()), {},
                                                  notes, Progress(1)));
}

qint64 countParameters(const QByteArray& query) {
    service::Request request;
    request.addEncoded(query);
    request.flag("compare");
    request.threshold();
    request.maxNumber();
    request.organization();
    return request.texts("req").size();
}

/// A callback's address, and then the headers, a line each. The guards only decide; they connect to nothing.
qint64 countAdmissions(const QByteArray& text) {
    static const service::Guards guards({.address = "127.0.0.1",
                                         .token = "sesame",
                                         .hostNames = {"linkwright.example.org"},
                                         .callbackHosts = {"hooks.example.org:8080"}});
    QByteArrayList lines = text.split('\n');
    const QString callback = QString::fromUtf8(lines.takeFirst());
    service::Caller caller{.localAddress = "127.0.0.1"};
    for (const QByteArray& line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        caller.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    errorOf([&] { guards.callbackAddress(callback); });
    guards.admit(caller, service::Guards::Target::Route);
    return 1;
}

qint64 countEntries(const QByteArray& json, service::BodyKind kind) {
    const service::Body body = readBody(json, kind);
    body.ignored.sentence();
    return std::ssize(body.requirements) + std::ssize(body.dependencies) + body.projects.size();
}

} // namespace

/// The part's name says whose input or output it is: the job "cross" or "similar", and "survey", "score" or "output".
qint64 fuzzBlocks(const QByteArray& input, const Scratch& folder) {
    ZipMember part = partsOf(input).first();
    const bool isCross = part.name.startsWith("cross");
    if (part.name.endsWith("output")) {
        const QString path = folder.write("candidates", part.content);
        return isCross ? std::ssize(spark::readSuggestions(path, smallComparison(), Progress(1)))
                       : countListedNeighbours(path);
    }
    QBuffer message(&part.content);
    QBuffer answer;
    message.open(QIODevice::ReadOnly);
    answer.open(QIODevice::WriteOnly);
    const QVariantMap settings{{"method", part.name.contains("tf_idf") ? "tf_idf" : "default"}};
    const auto step = part.name.endsWith("survey") ? spark::surveyBlock : spark::scoreBlocks;
    step(isCross ? spark::crossJob() : spark::similarJob(), settings, message, answer, Progress(1));
    return answer.data().count('\n');
}

qint64 fuzzPack(const QByteArray& input, const Scratch& folder) {
    const handover::PackArchive pack(folder.write("pack.zip", archiveOf(input)));
    const Scratch place;
    pack.unpack(place.path("unpacked"), Progress(1));
    return pack.files().size();
}

/// By the first part's name: a caller, a query string, the files of a configuration, a body with projects, or any other
/// body.
qint64 fuzzService(const QByteArray& input, const Scratch& folder) {
    const QList<ZipMember> parts = partsOf(input);
    if (parts[0].name == "caller") {
        return countAdmissions(parts[0].content);
    }
    if (parts[0].name == "query") {
        return countParameters(parts[0].content.trimmed());
    }
    if (parts[0].name == "config.json") {
        folder.write("config.json", parts[0].content);
        for (const char* name : {"config_default.json", "config_tfidf.json", "config_tfidf_double.json"}) {
            folder.write(name, parts.size() > 1 ? parts[1].content : "{}");
        }
        return service::readConfiguration({{"config", folder.path(".")}}).method.size();
    }
    return countEntries(parts[0].content,
                        parts[0].name == "projects" ? service::BodyKind::Projects : service::BodyKind::Batch);
}

/// The input is what an embeddings server answers to two texts.
qint64 fuzzEmbeddings(const QByteArray& input, const Scratch& /*folder*/) {
    requirements::reasonOfRefusal(input);
    return std::ssize(requirements::readEmbeddings(input, 2, "server"));
}

} // namespace lw::test

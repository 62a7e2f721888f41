#include "core/spark/worker.h"

#include "core/base/tr.h"

namespace lw::spark {
namespace {

/// Input that ends early must not pass for a smaller block.
QByteArray nextLine(QIODevice& input) {
    QByteArray line = input.readLine();
    if (!line.endsWith('\n')) {
        throw Error(Tr::tr(
            "The worker's input ended too early. This command is meant to be started by the Spark job, not by hand."));
    }
    return line;
}

JsonLine nextHeader(QIODevice& input) {
    const Location location{Tr::tr("The worker's input")};
    return JsonLine::parse(nextLine(input), location).value_or(JsonLine({}, location));
}

Block nextBlock(QIODevice& input, const Progress& progress) {
    Block block{.header = nextHeader(input)};
    Location location{block.header.text(u"file"), block.header.wholeNumber(u"first")};
    for (qint64 left = block.header.wholeNumber(u"lines"); left > 0; --left) {
        progress.checkpoint();
        ++location.line;
        if (std::optional<JsonLine> record = JsonLine::parse(nextLine(input), location)) {
            block.records.push_back(std::move(*record));
        }
    }
    return block;
}

} // namespace

QVariantMap Job::completed(const QVariantMap& settings) const {
    QVariantMap all;
    for (const Parameter& parameter : parameters(settings)) {
        all.insert(parameter.key, parameter.valueIn(settings));
    }
    return all;
}

void surveyBlock(const Job& job, const QVariantMap& settings, QIODevice& input, QIODevice& output,
                 const Progress& progress) {
    const QVariantMap all = job.completed(settings);
    const Survey survey = job.survey(nextBlock(input, progress), all, progress);
    writeLine(output, {{"settings", QJsonObject::fromVariantMap(all)},
                       {"queries", QJsonArray::fromStringList(survey.queries)},
                       {"candidates", QJsonArray::fromStringList(survey.candidates)},
                       {"facts", survey.facts},
                       {"names", survey.names},
                       {"holders", survey.holders}});
}

void scoreBlocks(const Job& job, const QVariantMap& settings, QIODevice& input, QIODevice& output,
                 const Progress& progress) {
    const JsonLine header = nextHeader(input);
    const bool hasTwo = header.wholeNumber(u"blocks") > 1;
    const Block first = nextBlock(input, progress);
    const std::optional<Block> second = hasTwo ? std::optional(nextBlock(input, progress)) : std::nullopt;
    job.score({.queries = first, .candidates = second ? *second : first, .facts = header.members(u"facts")},
              job.completed(settings), output, progress);
}

} // namespace lw::spark

#include "tests/core/spark/plain_job.h"

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>

namespace lw::test {
namespace {

QByteArray lineOfJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QList<QJsonObject> runStep(decltype(spark::surveyBlock)& step, const spark::Job& job, const QVariantMap& settings,
                           QByteArray message) {
    QBuffer input(&message);
    QBuffer output;
    input.open(QIODevice::ReadOnly);
    output.open(QIODevice::WriteOnly);
    step(job, settings, input, output, Progress(2));
    return listsIn(output.data());
}

struct PlainBlock {
    QJsonObject header;
    QByteArray lines;
    QJsonObject survey;

    QByteArray message() const { return lineOfJson(header) + lines; }
    bool asksFor(const PlainBlock& other) const {
        return std::ranges::any_of(survey["queries"].toArray().toVariantList(), [&](const QVariant& kind) {
            return other.survey["candidates"].toArray().contains(kind.toString());
        });
    }
};

void addHolders(std::vector<PlainBlock>& all) {
    QHash<QString, int> totals;
    for (const PlainBlock& block : all) {
        for (const QJsonArray holders = block.survey["holders"].toArray(); const auto& entry : holders) {
            totals[entry[0].toString()] += entry[1].toInt();
        }
    }
    for (PlainBlock& block : all) {
        QJsonArray own;
        for (const QJsonArray holders = block.survey.value("holders").toArray(); const auto& entry : holders) {
            own << QJsonArray{entry[0], totals[entry[0].toString()]};
        }
        block.header["holders"] = own;
    }
}

QJsonObject merged(QJsonObject line, const QJsonObject& earlier, int top) {
    QList<QJsonValue> both;
    for (const QJsonArray& list : {line.value("candidates").toArray(), earlier["candidates"].toArray()}) {
        std::copy(list.begin(), list.end(), std::back_inserter(both));
    }
    std::ranges::sort(both, {}, [](const QJsonValue& each) {
        return std::pair(-each["score"].toDouble(), each["position"].toInt());
    });
    QJsonArray best;
    for (const QJsonValue& each : both.mid(0, top > 0 ? top : -1)) {
        best << each;
    }
    line["candidates"] = best;
    return line;
}

} // namespace

QByteArrayList plainJob(const spark::Job& job, const QByteArray& records, qsizetype blockSize,
                        const QVariantMap& settings) {
    const QByteArrayList lines = records.chopped(1).split('\n');
    std::vector<PlainBlock> all;
    QJsonArray facts;
    for (qsizetype first = 0; first < lines.size(); first += blockSize) {
        const QByteArrayList own = lines.mid(first, blockSize);
        PlainBlock block{{{"file", "records"}, {"first", first}, {"lines", own.size()}}, own.join('\n') + '\n'};
        block.survey = runStep(spark::surveyBlock, job, settings, block.message()).first();
        facts << block.survey.value("facts");
        all.push_back(block);
    }
    addHolders(all);

    const QJsonObject used = all.front().survey.value("settings").toObject();
    std::vector<QMap<int, QJsonObject>> best(all.size());
    for (const PlainBlock& queries : all) {
        for (const PlainBlock& candidates : all) {
            const bool isOne = &queries == &candidates;
            const QByteArray message = lineOfJson({{"facts", facts}, {"blocks", isOne ? 1 : 2}}) + queries.message() +
                                       (isOne ? QByteArray() : candidates.message());
            for (const QJsonObject& line : queries.asksFor(candidates)
                                               ? runStep(spark::scoreBlocks, job, settings, message)
                                               : QList<QJsonObject>()) {
                QJsonObject& kept = best[line["position"].toInt() / blockSize][line["position"].toInt()];
                kept = merged(line, kept, used["top"].toInt());
            }
        }
    }

    QByteArrayList parts;
    for (const QMap<int, QJsonObject>& own : best) {
        parts << lineOfJson({{"job", job.key},
                             {"settings", used},
                             {"part", parts.size()},
                             {"parts", qint64(best.size())},
                             {"lines", own.size()}});
        for (const QJsonObject& line : own) {
            parts.last() += lineOfJson(line);
        }
    }
    return parts;
}

QString writeParts(const QString& folder, const QByteArrayList& parts) {
    QDir(folder).removeRecursively();
    QDir().mkpath(folder);
    for (qsizetype at = -1; at < parts.size(); ++at) {
        QFile file(folder + (at < 0 ? QStringLiteral("/_SUCCESS") : QStringLiteral("/part-0000%1").arg(at)));
        if (!file.open(QIODevice::WriteOnly) || file.write(parts.value(at)) < 0) {
            throw Error({file.fileName()}, file.errorString());
        }
    }
    return folder;
}

QList<QJsonObject> listsIn(const QByteArray& output) {
    QList<QJsonObject> lists;
    for (const QByteArray& line : output.split('\n')) {
        if (const QJsonObject object = QJsonDocument::fromJson(line).object(); object.contains("candidates")) {
            lists << object;
        }
    }
    return lists;
}

} // namespace lw::test

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/requirements/formats/output/writers.h"
#include "core/io/output/output_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lw::requirements {
namespace {

QString openReqStatus(Verdict verdict) {
    if (verdict == Verdict::Undecided) {
        return QStringLiteral("proposed");
    }
    return verdict == Verdict::Accepted ? QStringLiteral("accepted") : QStringLiteral("rejected");
}

/// What the format has no name for goes under further keys, which its readers ignore.
QJsonObject dependencyObject(const LinkRecord& link) {
    QJsonObject dependency{{"fromid", link.from},
                           {"toid", link.to},
                           {"dependency_type", link.type.name()},
                           {"status", openReqStatus(link.verdict)},
                           {"description", QJsonArray{"Similarity-UPC"}}};
    const auto addIf = [&](bool isSet, QStringView key, const QJsonValue& value) {
        if (isSet) {
            dependency.insert(key, value);
        }
    };
    addIf(link.score.has_value(), u"dependency_score", link.score.value_or(0));
    addIf(link.decidedAt.has_value(), u"created_at", link.decidedAt.value_or(0));
    addIf(link.textScore.has_value(), u"text_score", link.textScore.value_or(0));
    addIf(!link.note.isEmpty(), u"note", link.note);
    addIf(!link.author.isEmpty(), u"author", link.author);
    addIf(link.needsAnotherLook, u"needs_another_look", true);
    return dependency;
}

QJsonObject requirementObject(const ItemSet& items, ItemIndex index) {
    const Item& item = items[index];
    QJsonObject requirement{{"id", items.label(index)}, {"name", item.name}, {"text", item.text}};
    if (item.createdAt) {
        requirement.insert("created_at", *item.createdAt);
    }
    if (!item.components.isEmpty()) {
        const QString list = R"([")" + item.components.join(R"(",")") + R"("])";
        requirement.insert("requirementParts", QJsonArray{QJsonObject{{"name", "Components"}, {"text", list}}});
    }
    return requirement;
}

QJsonObject projectObject(const Export& results, qsizetype cluster) {
    const auto members = mapped<QJsonArray>(results.clusters[std::size_t(cluster)],
                                            [&](ItemIndex item) { return results.items->label(item); });
    return {{"id", QStringLiteral("cluster-%1").arg(cluster + 1)},
            {"specifiedRequirements", members},
            {"keep", results.items->label(results.kept[std::size_t(cluster)])}};
}

/// One object a line, so that no more than one is in memory.
void writeJsonList(QIODevice& output, const QByteArray& name, qsizetype count,
                   const std::function<QJsonObject(qsizetype)>& objectAt, const Progress& progress) {
    progress.begin(Tr::tr("Writing"), count);
    output.write('"' + name + "\": [");
    for (qsizetype at = 0; at < count; ++at) {
        output.write(at == 0 ? "\n" : ",\n");
        output.write(QJsonDocument(objectAt(at)).toJson(QJsonDocument::Compact));
        progress.advance();
    }
    output.write("\n]");
}

void writeClustersAsProjects(QIODevice& output, const Export& results, const Progress& progress) {
    std::vector<ItemIndex> members;
    for (const std::vector<ItemIndex>& cluster : results.clusters) {
        members.insert(members.end(), cluster.begin(), cluster.end());
    }
    const auto project = [&](qsizetype at) { return projectObject(results, at); };
    const auto requirement = [&](qsizetype at) { return requirementObject(*results.items, members[std::size_t(at)]); };
    writeJsonList(output, "projects", qsizetype(results.clusters.size()), project, progress);
    output.write(",\n");
    writeJsonList(output, "requirements", qsizetype(members.size()), requirement, progress);
    output.write(",\n");
}

} // namespace

void writeOpenReq(const QString& path, const Export& results, const Progress& progress) {
    io::writeFile(path, [&](QIODevice& output) {
        output.write("{");
        if (results.subject == Export::Subject::Clusters) {
            writeClustersAsProjects(output, results, progress);
        }
        const auto dependency = [&](qsizetype at) { return dependencyObject(results.link(at)); };
        writeJsonList(output, "dependencies", results.linkCount, dependency, progress);
        output.write("}\n");
    });
}

} // namespace lw::requirements

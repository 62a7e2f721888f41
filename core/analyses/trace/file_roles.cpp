#include "core/analyses/trace/trace_analysis.h"
#include "core/engines/versions/requirement_exports.h"
#include "core/spark/candidate_files.h"

#include <QCollator>
#include <QRegularExpression>

namespace lw::analyses {
namespace {

enum class Content : quint8 { Graph, Nodes, Links, Pairs, Candidates };

QString firstBytesOf(const QString& path) {
    constexpr qint64 length = 1000;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(length)) : QString();
}

std::optional<graphs::Format> formatIfReadable(const QString& path) {
    std::optional<graphs::Format> format;
    attempt([&] { format = graphs::formatOf(path); });
    return format;
}

bool isNamedLike(const QString& path, const char* pattern) {
    return QFileInfo(path).fileName().contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

bool hasLinkHeader(const QString& path) {
    static const QRegularExpression header(R"(\A\W*(kind\W+)?original\W+perturbed\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    return firstBytesOf(path).contains(header);
}

Content contentOf(const QString& path) {
    if (spark::isOutputOf(spark::crossJob(), path)) {
        return Content::Candidates;
    }
    const std::optional<graphs::Format> format = formatIfReadable(path);
    if (format && graphs::statesDirection(*format)) {
        return format == graphs::Format::Golden ? Content::Pairs : Content::Graph;
    }
    if (hasLinkHeader(path) || isNamedLike(path, "truth|anchor|mapping")) {
        return Content::Pairs;
    }
    return format == graphs::Format::Table && isNamedLike(path, "nodes|vertices") ? Content::Nodes : Content::Graph;
}

/// Beside exports of requirements, a table that is named so lists their links.
void findLinkLists(QMap<Content, QStringList>& byContent, const QList<Input>& present) {
    QStringList versions = byContent[Content::Graph];
    versions.removeIf([](const QString& path) { return isNamedLike(path, "links|relations"); });
    const QString first = versions.value(0, pathOf(present, traceRoles::original));
    bool areExports = false;
    if (versions.size() < byContent[Content::Graph].size()) {
        attempt([&] { areExports = versions::mayHoldRequirements(first); });
    }
    if (areExports) {
        byContent[Content::Links] = std::exchange(byContent[Content::Graph], versions);
        byContent[Content::Links].removeIf([&](const QString& path) { return versions.contains(path); });
    }
}

bool isNamedLikeEarlier(const QString& path) {
    return isNamedLike(path, "original|nodes\\.shards|(?<![a-z])(before|old)(?![a-z])");
}

bool isNamedLikeLater(const QString& path) {
    return isNamedLike(path, "perturbed|(?<![a-z])(after|new|changed|modified|copy)(?![a-z])");
}

/// The earlier version first, and node shards before edge shards. Where neither words nor numbers tell, as they were
/// given.
void sortVersions(QStringList& paths) {
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    const auto rankOf = [](const QString& path) { return int(isNamedLikeLater(path)) - int(isNamedLikeEarlier(path)); };
    static const QRegularExpression digits(R"(\d+)");
    QStringList shapes = paths;
    shapes.replaceInStrings(digits, QString());
    const auto placeOf = [&](const QString& path) {
        return std::pair(rankOf(path), shapes.indexOf(QString(path).remove(digits)));
    };
    std::ranges::stable_sort(paths, [&](const QString& one, const QString& other) {
        return placeOf(one) != placeOf(other) ? placeOf(one) < placeOf(other) : collator(one, other);
    });
}

} // namespace

bool isTraceFile(const QString& path) {
    if (spark::isOutputOf(spark::crossJob(), path)) {
        return true;
    }
    const std::optional<graphs::Format> format = formatIfReadable(path);
    if (format == graphs::Format::GraphMl || format == graphs::Format::NetGameSimJson) {
        return firstBytesOf(path).contains(format == graphs::Format::GraphMl ? QStringLiteral("<graphml")
                                                                             : QStringLiteral("\"storedValue\""));
    }
    return format && (graphs::statesDirection(*format) || hasLinkHeader(path));
}

bool areGraphTables(const QStringList& paths) {
    return std::ranges::any_of(paths, versions::isEdgeTable) && std::ranges::all_of(paths, [](const QString& path) {
               // A name such as field-mapping.csv does not outweigh a column of texts.
               bool holdsItems = false;
               attempt([&] { holdsItems = contentOf(path) != Content::Nodes && versions::mayHoldRequirements(path); });
               return versions::isEdgeTable(path) || (contentOf(path) != Content::Graph && !holdsItems);
           });
}

QList<Input> withGuessedRoles(QStringList paths, QList<Input> present) {
    for (const char* ending : {".perturbed", ".yaml"}) {
        if (const QString beside = paths.value(0) + ending;
            paths.value(0).endsWith(u".ngs") && QFileInfo::exists(beside) && !paths.contains(beside)) {
            paths << beside;
        }
    }
    sortVersions(paths);
    QMap<Content, QStringList> byContent;
    for (const QString& path : std::as_const(paths)) {
        byContent[contentOf(path)] << path;
    }
    findLinkLists(byContent, present);
    const QStringList graphFiles = byContent[Content::Graph];
    if (graphFiles.size() > 1 ||
        (graphFiles.size() == 1 && formatIfReadable(graphFiles[0]) == graphs::Format::Shards)) {
        present.clear();
    }
    const auto assign = [&](const QStringList& files, QLatin1String first, QLatin1String second, bool prefersSecond) {
        for (qsizetype at = 0; at < files.size(); ++at) {
            const QString role = at > 0 || (files.size() == 1 && prefersSecond) ? second : first;
            present.removeIf([&](const Input& input) { return input.role == role && !paths.contains(input.path); });
            present.append({.role = at < 2 ? role : QString(), .path = files[at]});
        }
    };
    for (const auto& [content, first, second] :
         {std::tuple(Content::Graph, traceRoles::original, traceRoles::perturbed),
          {Content::Nodes, traceRoles::originalNodes, traceRoles::perturbedNodes},
          {Content::Links, traceRoles::originalLinks, traceRoles::perturbedLinks}}) {
        const QString lone = byContent[content].value(0);
        assign(byContent[content], first, second,
               isNamedLikeLater(lone) || (!isNamedLikeEarlier(lone) && !pathOf(present, first).isEmpty()));
    }
    for (const QString& path : std::as_const(byContent[Content::Pairs])) {
        const QLatin1String unlessAnchors = isNamedLike(path, "links") ? traceRoles::otherLinks : traceRoles::truth;
        assign({path}, traceRoles::anchors, unlessAnchors, !isNamedLike(path, "anchor"));
    }
    assign(byContent[Content::Candidates].mid(0, 1), traceRoles::candidates, {}, false);
    return present;
}

} // namespace lw::analyses

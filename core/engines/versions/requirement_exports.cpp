#include "core/engines/versions/requirement_exports.h"

#include "core/base/tr.h"
#include "core/engines/graphs/formats/import.h"
#include "core/engines/requirements/formats/roles.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

namespace lw::versions {
namespace {

using requirements::Role;

QString openingOf(const QString& path) {
    constexpr qint64 length = 8192;
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(length) : QByteArray();
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

bool isTextDocument(const QString& path) {
    return std::ranges::count(requirements::readingOptionsFor(path), keys::idPattern, &Parameter::key) > 0;
}

bool namesRole(const QStringList& columns, Role role) {
    return !requirements::columnsNamedFor(role, columns).empty();
}

bool areOfRequirements(const QStringList& columns) {
    if (std::ranges::any_of(columns, graphs::isSourceColumn) && std::ranges::any_of(columns, graphs::isTargetColumn)) {
        return false;
    }
    for (const auto& [from, to] : {std::pair(u"subject", u"object"),
                                   {u"parent", u"child"},
                                   {u"caller", u"callee"},
                                   {u"sender", u"receiver"},
                                   {u"sender", u"recipient"},
                                   {u"predecessor", u"successor"},
                                   {u"head", u"tail"},
                                   {u"von", u"nach"},
                                   {u"quelle", u"ziel"}}) {
        if (columns.contains(QStringView(from), Qt::CaseInsensitive) &&
            columns.contains(QStringView(to), Qt::CaseInsensitive)) {
            return false;
        }
    }
    const bool hasText = namesRole(columns, Role::Text);
    return int(hasText) + int(namesRole(columns, Role::Name)) + int(namesRole(columns, Role::Id)) >= 2 ||
           (hasText && (columns.size() == 1 || namesRole(columns.first(1), Role::Text) ||
                        namesRole(columns.mid(1, 1), Role::Text)));
}

/// Jira's columns are told by their values, whatever the language of their names.
bool isOfJiraIssues(const requirements::Document& document) {
    return document.formatName().startsWith(u"Jira") &&
           std::ranges::any_of(document.mappingParameters({}), [](const Parameter& parameter) {
               return parameter.key == keys::name && parameter.byDefault != "(none)";
           });
}

QVariantMap chosenAmong(const Parameters& options, const QVariantMap& settings) {
    QVariantMap chosen;
    for (const Parameter& option : options) {
        if (option.valueIn(settings) != option.byDefault) {
            chosen.insert(option.key, option.valueIn(settings));
        }
    }
    return chosen;
}

} // namespace

Parameter readAsParameter() {
    return {.key = keys::readAs,
            .label = Tr::tr("Files contain"),
            .help = Tr::tr("Whether the two files are versions of a graph or exports of a set of requirements."),
            .byDefault = "auto",
            .choices = {
                {"auto", Tr::tr("automatic")}, {"graphs", Tr::tr("graphs")}, {"requirements", Tr::tr("requirements")}}};
}

Parameters exportColumnOptions() {
    Parameters options = requirements::mappingOptions();
    options.removeIf([](const Parameter& option) {
        return !QStringList{keys::name, keys::text, keys::created, keys::component, keys::dateOrder}.contains(
            option.key);
    });
    return options;
}

bool mayHoldRequirements(const QString& path) {
    static const QRegularExpression graphJson(R"re("(storedValue|nodes)"\s*:)re");
    static const QRegularExpression betweenCells(R"([,;|\t\r\n])");
    static const QRegularExpression jiraIds(R"([A-Z0-9]-\d+"?[,;\t]"?\d{5})");
    if (!requirements::importSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return false;
    }
    if (isTextDocument(path)) {
        return true;
    }
    const graphs::Format format = graphs::formatOf(path);
    const QString opening = openingOf(path);
    if (format == graphs::Format::GraphMl || path.endsWith(u".xml", Qt::CaseInsensitive)) {
        return !opening.contains(u"<graphml") && opening.contains(u"REQ-IF");
    }
    // A large graph is not read twice to learn that it is one.
    if (format == graphs::Format::NetGameSimJson ? opening.contains(graphJson) : graphs::statesDirection(format)) {
        return false;
    }
    const QStringList cells = opening.split(betweenCells);
    return format == graphs::Format::NetGameSimJson || opening.startsWith(u"PK") || namesRole(cells, Role::Name) ||
           namesRole(cells, Role::Text) || opening.contains(jiraIds);
}

bool isEdgeTable(const QString& path) {
    static const QRegularExpression betweenCells(R"([,;|\t])");
    static const QRegularExpression lineEnd(R"([\r\n])");
    const QStringList cells = openingOf(path).trimmed().section(lineEnd, 0, 0).remove(u'"').split(betweenCells);
    const auto namesEnds = [](const QStringList& columns) {
        return std::ranges::any_of(columns, graphs::isSourceColumn) &&
               std::ranges::any_of(columns, graphs::isTargetColumn);
    };
    return namesEnds(cells.mid(0, 2)) ||
           (namesEnds(cells) && !namesRole(cells, Role::Text) && !namesRole(cells, Role::Name));
}

bool looksLikeRequirements(const QString& path, const QVariantMap& settings, const Progress& progress) {
    if (!mayHoldRequirements(path)) {
        return false;
    }
    if (isTextDocument(path) ||
        QStringList{"reqif", "reqifz", "xml"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return true;
    }
    bool looksSo = false;
    attempt([&] {
        const auto document =
            requirements::readDocument(path, chosenAmong(requirements::readingOptions(), settings), progress);
        looksSo = areOfRequirements(document->columns()) || isOfJiraIssues(*document);
    });
    progress.checkpoint();
    return looksSo;
}

requirements::Contents readExport(const RequirementExport& files, const QVariantMap& settings, QStringList& notes,
                                  const Progress& progress) {
    const QVariantMap reading = chosenAmong(requirements::readingOptions(), settings);
    const auto read = [&](const QString& path, const QVariantMap& mapping) {
        requirements::Contents contents =
            requirements::readDocument(path, reading, progress)->contents(mapping, {}, progress);
        for (const QString& note : std::as_const(contents.notes)) {
            notes << Tr::tr("%1: %2").arg(path, note);
        }
        return contents;
    };
    QVariantMap mapping =
        chosenAmong(exportColumnOptions() << Parameter{.key = keys::id, .byDefault = QString()}, settings);
    mapping.insert(keys::holds, "items");
    requirements::Contents contents = read(files.path, mapping);
    if (contents.items.empty()) {
        throw Error({files.path}, Tr::tr("contains no items. Export it again."));
    }
    if (!files.links.isEmpty()) {
        std::ranges::copy(read(files.links, {{keys::holds, "links"}}).links, std::back_inserter(contents.links));
    }
    const auto ids = mapped<QSet<QString>>(contents.items, [](const requirements::Item& item) { return item.key.id; });
    const auto outside = std::ranges::count_if(contents.links, [&](const requirements::LinkRecord& link) {
        return !ids.contains(link.from) || !ids.contains(link.to);
    });
    if (outside > 0) {
        notes << Tr::plural("%1: skipped %Ln {link to an item that is|links to items that are} not in this file.",
                            qint64(outside))
                     .arg(files.path);
    }
    return contents;
}

} // namespace lw::versions

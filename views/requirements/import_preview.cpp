#include "views/requirements/import_preview.h"

#include "core/base/tr.h"
#include "core/project/requirements/item_store.h"
#include "core/project/requirements/link_choice.h"
#include "views/requirements/item_rows.h"
#include "views/widgets/parts.h"

#include <QFileInfo>

namespace lw::views {
namespace {

class LinkRecordRows : public Rows {
public:
    explicit LinkRecordRows(std::shared_ptr<const project::Import> import) : m_import(std::move(import)) {}

    QList<Column> columns() const override {
        return {{Tr::tr("From")},
                {Tr::tr("Type")},
                {Tr::tr("To")},
                {Tr::tr("Verdict")},
                {Tr::tr("Note"), Column::Kind::Long}};
    }
    qsizetype count() const override { return std::ssize(m_import->contents.links); }
    quint64 identity(qsizetype row) const override { return row; }
    QVariant cell(qsizetype row, int column) const override {
        const requirements::LinkRecord& link = m_import->contents.links[row];
        return std::array{link.from, link.type.label(), link.to, markLabel(markOf(link.verdict)), link.note}.at(column);
    }

private:
    std::shared_ptr<const project::Import> m_import;
};

/// The phrases whose counts are not 0, each with its count.
QString counted(const QString& heading, std::initializer_list<std::pair<qsizetype, QString>> phrases) {
    QStringList parts;
    for (const auto& [count, phrase] : phrases) {
        if (count > 0) {
            parts << phrase.arg(countText(count));
        }
    }
    return parts.isEmpty() ? QString() : heading.arg(parts.join(", "));
}

QStringList linesOf(const project::ImportSummary& summary) {
    return {
        counted(Tr::tr("Items: %1."), {{summary.newItems, Tr::tr("%1 new")},
                                       {summary.changedItems, Tr::tr("%1 changed")},
                                       {summary.replacedEdits, Tr::tr("%1 of those in place of your own edit")},
                                       {summary.unchangedItems, Tr::tr("%1 unchanged")},
                                       {summary.deletedItems, Tr::tr("%1 deleted by you and left so")},
                                       {summary.absentItems, Tr::tr("%1 not in this file and kept")}}),
        counted(Tr::tr("Decisions: %1."), {{summary.decisionsToLookAt, Tr::tr("%1 kept and marked for another look")}}),
        counted(Tr::tr("Links: %1."),
                {{summary.newLinks, Tr::tr("%1 new")},
                 {summary.danglingLinks, Tr::tr("%1 of those to an item that is not in the project")},
                 {summary.knownLinks, Tr::tr("%1 known already")},
                 {summary.overruledLinks, Tr::tr("%1 left out because you decided otherwise")},
                 {summary.ignoredLinks, Tr::tr("%1 left out as deciding nothing")}})};
}

/// An update's items, the new and changed ones first, each with what changes in it.
class ChangeRows : public ItemRows {
public:
    ChangeRows(requirements::SharedItems items, QHash<QString, QString> changes)
        : ItemRows(std::move(items)), m_changes(std::move(changes)) {}

    QList<Column> columns() const override { return QList<Column>{{Tr::tr("Change")}} + ItemRows::columns(); }
    QVariant cell(qsizetype row, int column) const override {
        return column == 0 ? m_changes.value(at(row).key.id) : ItemRows::cell(row, column - 1);
    }

private:
    QHash<QString, QString> m_changes;
};

SharedRows rowsOf(const std::shared_ptr<const project::Import>& import, const project::ImportSummary& summary) {
    std::vector<requirements::Item> items = import->contents.items;
    if (items.empty()) {
        return std::make_shared<LinkRecordRows>(import);
    }
    if (summary.newItems == std::ssize(items)) {
        return std::make_shared<ItemRows>(std::make_shared<const requirements::ItemSet>(std::move(items)));
    }
    std::ranges::stable_partition(
        items, [&](const requirements::Item& item) { return summary.changes.contains(item.key.id); });
    return std::make_shared<ChangeRows>(std::make_shared<const requirements::ItemSet>(std::move(items)),
                                        summary.changes);
}

/// While two sets are compared, a bare list of pairs is a list of the links between them, and must merge no clusters.
void takeAsSought(std::vector<requirements::LinkRecord>& links, Parameters& choices, const ImportRequest& request) {
    const QVariantMap settings = request.state.settings.value(project::requirementsAnalysis);
    const auto typeColumn = std::ranges::find(choices, "type", &Parameter::key);
    const auto linkType = std::ranges::find(choices, "link-type", &Parameter::key);
    if (!request.run || !settings.contains("from") || typeColumn == choices.end() || linkType == choices.end() ||
        typeColumn->valueIn(request.mapping) != "(none)" || request.mapping.contains(linkType->key) ||
        linkType->byDefault != requirements::LinkType().name()) {
        return;
    }
    linkType->byDefault = request.run->sought().name();
    const requirements::ItemSet& items = *request.run->items();
    for (requirements::LinkRecord& record : links) {
        record.type = request.run->sought();
        const auto [from, to] = std::pair(items.findLabel(record.from), items.findLabel(record.to));
        if (from && to && request.run->isOneWay({.from = *from, .to = *to})) {
            const project::Ends ends = project::endsOf(items, {.from = *from, .to = *to});
            if (project::linkFor(ends, settings, request.run.get()).ends != ends) {
                std::swap(record.from, record.to);
            }
        }
    }
}

} // namespace

QString newSourceFor(const project::ProjectState& state, const QString& path) {
    return project::unusedSource(state.items->sources(), QFileInfo(path).completeBaseName());
}

ImportPreview previewImport(const ImportRequest& request, const Progress& progress) {
    const project::ProjectState& state = request.state;
    Parameters choices = request.document->mappingParameters(request.mapping);
    try {
        auto import = std::make_shared<project::Import>(
            project::Import{.contents = request.document->contents(request.mapping, {}, progress),
                            .source = request.source,
                            .fileName = QFileInfo(request.path).fileName()});
        if (request.source.isEmpty()) {
            import->source =
                project::sourceOf(*state.items, import->contents.items).value_or(newSourceFor(state, request.path));
        }
        takeAsSought(import->contents.links, choices, request);
        const project::ImportSummary summary = project::summarize(state, *import, progress);
        QStringList lines = linesOf(summary) + import->contents.notes;
        lines.removeAll(QString());
        return {.choices = choices, .import = import, .rows = rowsOf(import, summary), .lines = lines};
    } catch (const Error& error) {
        return {.choices = choices, .error = error};
    }
}

} // namespace lw::views

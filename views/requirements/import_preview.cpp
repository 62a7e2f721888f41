#include "views/requirements/import_preview.h"

#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/requirements/import_preparation.h"
#include "core/base/tr.h"
#include "core/store/item_store.h"
#include "views/requirements/item_rows.h"
#include "views/widgets/parts.h"

#include <QFileInfo>

namespace lw::views {
namespace {

class LinkRecordRows : public Rows {
public:
    explicit LinkRecordRows(std::shared_ptr<const analyses::Import> import) : m_import(std::move(import)) {}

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
    std::shared_ptr<const analyses::Import> m_import;
};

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

SharedRows rowsOf(const std::shared_ptr<const analyses::Import>& import, const analyses::ImportSummary& summary) {
    std::vector<requirements::Item> items = import->contents.items;
    if (items.empty()) {
        return std::make_shared<LinkRecordRows>(import);
    }
    if (summary.newItems == std::ssize(items) && import->renumbering.isEmpty()) {
        return std::make_shared<ItemRows>(std::make_shared<const requirements::ItemSet>(std::move(items)));
    }
    std::ranges::stable_partition(
        items, [&](const requirements::Item& item) { return summary.changes.contains(item.key.id); });
    std::ranges::stable_partition(
        items, [&](const requirements::Item& item) { return summary.toCheck.contains(item.key.id); });
    return std::make_shared<ChangeRows>(std::make_shared<const requirements::ItemSet>(std::move(items)),
                                        summary.changes);
}

} // namespace

QString newSourceFor(const store::ProjectState& state, const QString& path) {
    return analyses::unusedSource(state.items->sources(), QFileInfo(path).completeBaseName());
}

ImportPreview previewImport(const ImportRequest& request, const Progress& progress) {
    const store::ProjectState& state = request.state;
    Parameters choices = request.document->mappingParameters(request.mapping);
    try {
        auto import = std::make_shared<analyses::Import>(
            analyses::Import{.contents = request.document->contents(request.mapping, {}, progress),
                             .source = request.source,
                             .fileName = QFileInfo(request.path).fileName()});
        const analyses::Renumbering found =
            analyses::settleIds(state, *import, request.follows, progress, request.corrections);
        if (import->source.isEmpty()) {
            import->source = newSourceFor(state, request.path);
        }
        if (const QVariantMap settings = state.settings.value(analyses::requirementsAnalysis);
            request.run && analyses::listsSoughtLinks(choices, request.mapping, settings)) {
            std::ranges::find(choices, "link-type", &Parameter::key)->byDefault = request.run->sought().name();
            analyses::takeAsSought(import->contents.links, *request.run, settings);
        }
        const analyses::ImportSummary summary = analyses::summarize(state, *import, progress);
        const QStringList lines = analyses::linesOf(summary) + import->contents.notes;
        return {.choices = choices,
                .import = import,
                .canFollow = !found.isEmpty(),
                .rows = rowsOf(import, summary),
                .lines = lines};
    } catch (const Error& error) {
        return {.choices = choices, .error = error};
    }
}

} // namespace lw::views

#include "views/requirements/import_preview.h"

#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/requirements/search/item_rows.h"
#include "views/widgets/parts.h"
#include "views/widgets/theme.h"

namespace lw::views {
namespace {

class LinkRecordRows : public Rows {
public:
    explicit LinkRecordRows(std::shared_ptr<const analyses::Import> import) : m_import(std::move(import)) {}

    QList<Column> columns() const override {
        return {{"from", Tr::tr("From")},
                {"type", Tr::tr("Type")},
                {"to", Tr::tr("To")},
                {"verdict", Tr::tr("Verdict")},
                {"note", Tr::tr("Note"), Column::Kind::Long}};
    }
    qsizetype count() const override { return std::ssize(m_import->contents.links); }
    quint64 identity(qsizetype row) const override { return row; }
    QVariant cell(qsizetype row, int column) const override {
        const requirements::LinkRecord& link = m_import->contents.links[row];
        return std::array{link.from, link.type.label(), link.to, markLabel(markOf(standingOf(link.verdict))), link.note}
            .at(column);
    }

private:
    std::shared_ptr<const analyses::Import> m_import;
};

class LeftOutRows : public Rows {
public:
    explicit LeftOutRows(std::shared_ptr<const analyses::Import> import) : m_import(std::move(import)) {}

    QList<Column> columns() const override {
        return {{"line", Tr::tr("Line"), Column::Kind::Count},
                {"text", Tr::tr("Text that belongs to no item and is left out"), Column::Kind::Long},
                {"section", Tr::tr("Section")}};
    }
    qsizetype count() const override { return std::ssize(m_import->contents.leftOut); }
    quint64 identity(qsizetype row) const override { return row; }
    QVariant cell(qsizetype row, int column) const override {
        const requirements::LeftOut& part = m_import->contents.leftOut[row];
        return std::array<QVariant, 3>{part.line, part.text, part.section}.at(column);
    }

private:
    std::shared_ptr<const analyses::Import> m_import;
};

/// An update's items, the new and changed ones first, each with what changes in it.
class ChangeRows : public analyses::ItemRows {
public:
    ChangeRows(requirements::SharedItems items, QHash<QString, QString> changes)
        : ItemRows(std::move(items)), m_changes(std::move(changes)) {}

    QList<Column> columns() const override {
        return QList<Column>{{"change", Tr::tr("Change")}} + analyses::ItemRows::columns();
    }
    QVariant cell(qsizetype row, int column) const override {
        return column == 0 ? m_changes.value(at(row).key.id) : analyses::ItemRows::cell(row, column - 1);
    }

    Reader reader(int column) const override {
        if (column > 0) {
            return ItemRows::reader(column - 1);
        }
        return [this](qsizetype row, const Visit& visit) {
            const QString change = m_changes.value(at(row).key.id);
            visit(QStringView(change));
        };
    }

private:
    QHash<QString, QString> m_changes;
};

SharedRows rowsOf(const store::ItemStore& store, const std::shared_ptr<const analyses::Import>& import,
                  const analyses::ImportSummary& summary) {
    std::vector<requirements::Item> items = import->contents.items;
    if (items.empty()) {
        return std::make_shared<LinkRecordRows>(import);
    }
    if (summary.newItems == std::ranges::count(items, false, &requirements::Item::isHeading) &&
        summary.removedItems.empty() && import->renumbering.isEmpty()) {
        return std::make_shared<analyses::ItemRows>(std::make_shared<const requirements::ItemSet>(std::move(items)));
    }
    QHash<QString, QString> changes = summary.changes;
    const auto inFile = mapped<QSet<QString>>(items, [](const requirements::Item& item) { return item.key.id; });
    for (const requirements::ItemKey& key : summary.removedItems) {
        // An item whose id goes to another is told of with that one.
        if (!inFile.contains(key.id)) {
            // The file's own items name their sources only if it has several.
            const bool namesSources = !items.front().key.source.isEmpty();
            items.emplace_back(store.find(key)->item).key.source = namesSources ? key.source : QString();
        }
        if (!changes.contains(key.id)) {
            changes.insert(key.id, Tr::tr("removed upstream"));
        }
    }
    std::ranges::stable_partition(items, [&](const requirements::Item& item) { return changes.contains(item.key.id); });
    std::ranges::stable_partition(
        items, [&](const requirements::Item& item) { return summary.toCheck.contains(item.key.id); });
    return std::make_shared<ChangeRows>(std::make_shared<const requirements::ItemSet>(std::move(items)), changes);
}

} // namespace

ImportPreview previewImport(const store::ProjectState& state, const analyses::ImportChoices& choices,
                            const Progress& progress) {
    ImportPreview preview{.choices = choices.document->mappingParameters(choices.mapping)};
    try {
        preview.prepared = prepareImport(state, choices, analyses::settleIds, progress);
        preview.rows = rowsOf(*state.items, preview.prepared.import, preview.prepared.summary);
        preview.leftOut = std::make_shared<LeftOutRows>(preview.prepared.import);
        if (const auto& sought = preview.prepared.soughtType) {
            std::ranges::find(preview.choices, keys::linkType, &Parameter::key)->byDefault = sought->name();
        }
    } catch (const Error& error) {
        preview.error = error;
    }
    return preview;
}

} // namespace lw::views

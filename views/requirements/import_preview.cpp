#include "views/requirements/import_preview.h"

#include "core/base/tr.h"
#include "core/project/requirements/item_store.h"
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

SharedRows rowsOf(const std::shared_ptr<const project::Import>& import) {
    if (import->contents.items.empty()) {
        return std::make_shared<LinkRecordRows>(import);
    }
    return std::make_shared<ItemRows>(std::make_shared<const requirements::ItemSet>(import->contents.items));
}

} // namespace

QString newSourceFor(const project::ProjectState& state, const QString& path) {
    return project::unusedSource(state.items->sources(), QFileInfo(path).completeBaseName());
}

ImportPreview previewImport(const project::ProjectState& state, const requirements::Document& document,
                            const QString& path, const QVariantMap& mapping, const QString& source,
                            const Progress& progress) {
    const Parameters choices = document.mappingParameters(mapping);
    try {
        auto import =
            std::make_shared<project::Import>(project::Import{.contents = document.contents(mapping, {}, progress),
                                                              .source = source,
                                                              .fileName = QFileInfo(path).fileName()});
        if (source.isEmpty()) {
            import->source =
                project::sourceOf(*state.items, import->contents.items).value_or(newSourceFor(state, path));
        }
        QStringList lines = linesOf(project::summarize(state, *import, progress)) + import->contents.notes;
        lines.removeAll(QString());
        return {.choices = choices, .import = import, .rows = rowsOf(import), .lines = lines};
    } catch (const Error& error) {
        return {.choices = choices, .error = error};
    }
}

} // namespace lw::views

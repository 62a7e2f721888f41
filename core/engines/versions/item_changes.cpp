#include "core/engines/versions/item_changes.h"

#include "core/base/tr.h"
#include "core/engines/requirements/formats/item_rows.h"
#include "core/engines/versions/item_graph.h"

#include <QLocale>

namespace lw::versions {
namespace {

QString changeKeys(const QList<ItemChange>& changes) {
    constexpr std::array keys{"unchanged", "reworded", "renumbered", "edited", "removed", "added"};
    return mapped<QStringList>(changes, [&](ItemChange change) { return keys.at(std::size_t(change)); }).join(u' ');
}

QString rewordingOf(const graphs::Comparison& comparison, const graphs::Link& node) {
    QStringList parts;
    for (const graphs::Field& field : comparison.fields(graphs::Kind::Node)) {
        if (isWording(field.name) && node.isPair() && !comparison.agree(field, node.original, node.perturbed)) {
            parts << markedUp(differenceIn(comparison, field.name, node));
        }
    }
    return parts.join(u'\n');
}

/// Says how many of a paired item's links the new version kept, and how many it added.
QString keptLinksInWords(const graphs::Explanation& why) {
    const auto before = qint64(why.edges.original);
    const auto kept = qint64(why.conservedEdges);
    const qint64 gained = qint64(why.edges.perturbed) - kept;
    if (before == 0) {
        return Tr::plural("Gained %Ln {link|links}.", gained);
    }
    const QLocale locale;
    return gained == 0 ? Tr::plural("Kept %1 of %Ln {link|links}.", before).arg(locale.toString(kept))
                       : Tr::plural("Kept %1 of %Ln {link|links} and gained %2.", before)
                             .arg(locale.toString(kept), locale.toString(gained));
}

} // namespace

QList<ItemChange> changesOf(const graphs::Comparison& comparison, const graphs::Link& node) {
    if (!node.isPair()) {
        return {node.original == graphs::none ? ItemChange::Added : ItemChange::Removed};
    }
    const auto differsIn = [&](bool wording) {
        return std::ranges::any_of(comparison.fields(graphs::Kind::Node), [&](const graphs::Field& field) {
            return isWording(field.name) == wording && !comparison.agree(field, node.original, node.perturbed);
        });
    };
    const QString before = comparison.graph(graphs::Side::Original).id(node.original);
    const QString after = comparison.graph(graphs::Side::Perturbed).id(node.perturbed);
    QList<ItemChange> changes;
    if (differsIn(true)) {
        changes << ItemChange::Reworded;
    }
    if (before != after && !(requirements::isDerivedId(before) && requirements::isDerivedId(after))) {
        changes << ItemChange::Renumbered;
    }
    if (differsIn(false)) {
        changes << ItemChange::Edited;
    }
    return changes.isEmpty() ? QList{ItemChange::Unchanged} : changes;
}

QString changeLabel(ItemChange change) {
    return std::array{Tr::tr("Unchanged"), Tr::tr("Reworded"), Tr::tr("Renumbered"),
                      Tr::tr("Edited"),    Tr::tr("Removed"),  Tr::tr("Added")}
        .at(std::size_t(change));
}

QString changeLabel(const QList<ItemChange>& changes) {
    QStringList words;
    for (const ItemChange change : changes) {
        words << (words.isEmpty() ? changeLabel(change) : changeLabel(change).toLower());
    }
    return words.join(", ");
}

QString changesInWords(const graphs::Comparison& comparison, const graphs::Links& links) {
    std::array<qint64, itemChangeCount> counts{};
    for (const graphs::Link& node : links.nodes) {
        for (const ItemChange change : changesOf(comparison, node)) {
            ++counts.at(std::size_t(change));
        }
    }
    QString sentence =
        Tr::tr("Items: %1 unchanged, %2 reworded, %3 renumbered, %4 edited in other columns, %5 removed, %6 added.");
    for (const qint64 count : counts) {
        sentence = sentence.arg(QLocale().toString(count));
    }
    return sentence;
}

TextDifference differenceIn(const graphs::Comparison& comparison, const QString& part, const graphs::Link& node) {
    graphs::BySide<QString> texts;
    for (const graphs::Side side : graphs::sides) {
        const graphs::Attribute* attribute = comparison.graph(side).attribute(graphs::Kind::Node, part);
        if (attribute && node.item(side) != graphs::none) {
            texts[side] = graphs::toQString(comparison.graph(side).spelling(attribute->values[node.item(side)]));
        }
    }
    // What one export leaves out, or the analyst ignores, has not changed.
    if (node.isPair() && std::ranges::count(comparison.fields(graphs::Kind::Node), part, &graphs::Field::name) == 0) {
        texts.original = texts.perturbed = texts.perturbed.isEmpty() ? texts.original : texts.perturbed;
    }
    return differenceOf(texts.original, texts.perturbed);
}

QString itemEvidence(const Revision& revision, const graphs::Comparison& comparison, const graphs::Explainer& explainer,
                     const graphs::Link& node) {
    const graphs::Explanation why = explainer.explain(graphs::Kind::Node, node);
    QStringList parts = explainer.steering(node);
    if (node.isPair()) {
        QStringList others = why.differences();
        if (others.removeIf(isWording) == 0) {
            parts << Tr::tr("The wording is the same.");
        } else if (const auto similarity = revision.similarity(node.original, node.perturbed)) {
            parts << Tr::tr("The wording differs (text similarity %1).").arg(QLocale().toString(*similarity, 'f', 2));
        }
        if (comparison.namesake(node.original) == node.perturbed) {
            parts << Tr::tr("Same id.");
        }
        if (!others.isEmpty()) {
            parts << Tr::tr("Differs in %1.").arg(others.join(", "));
        }
        if (why.edges.original + why.edges.perturbed > 0) {
            parts << keptLinksInWords(why);
        }
    } else if (!node.isPinned) {
        parts << explainer.whyAlone(node);
    }
    if (why.twins > 0 && node.isPair()) {
        parts << Tr::tr("It is one of %1 indistinguishable items, so the pairing among them is arbitrary.")
                     .arg(why.twins + 1);
    }
    return parts.join(u' ');
}

io::TableView withChanges(io::TableView linkTable, const Revision& revision, const graphs::Comparison& comparison,
                          const graphs::Links& links, const graphs::Explainer* explainer) {
    const auto first = int(linkTable.columns.size());
    const auto evidence = int(linkTable.columns.indexOf("evidence"));
    linkTable.columns << "change" << "difference";
    linkTable.cell = [&, explainer, first, evidence, cell = std::move(linkTable.cell)](qsizetype row,
                                                                                       int column) -> QVariant {
        if (row >= std::ssize(links.nodes) || (column < first && column != evidence)) {
            return column < first ? cell(row, column) : QVariant();
        }
        const graphs::Link& node = links.nodes[std::size_t(row)];
        if (column == evidence) {
            return itemEvidence(revision, comparison, *explainer, node);
        }
        return column == first ? changeKeys(changesOf(comparison, node)) : rewordingOf(comparison, node);
    };
    return linkTable;
}

} // namespace lw::versions

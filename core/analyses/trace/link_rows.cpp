#include "core/analyses/trace/link_rows.h"

#include "core/analyses/trace/change_words.h"
#include "core/base/tr.h"
#include "core/engines/versions/item_changes.h"

namespace lw::analyses {
namespace {

enum class LinkColumn : quint8 {
    Verdict,
    Change,
    Old,
    New,
    Confidence,
    Amount,
    Move,
    EditedIn,
    Module,
    Label,
    Evidence,
    Truth,
    TrueLabel,
    Kind,
    Note
};
constexpr int ownLinkColumns = int(LinkColumn::Note) + 1;

QList<Parameter::Choice> labelChoices() {
    return mapped(graphs::labels,
                  [](graphs::Label label) { return Parameter::Choice{keyOf(label), labelText(label)}; });
}

QList<Parameter::Choice> changeChoices() {
    return mapped(graphs::allChanges,
                  [](graphs::Change change) { return Parameter::Choice{keyOf(change), changeText(change)}; })
           << Parameter::Choice{"reworded", changeLabel(versions::ItemChange::Reworded)}
           << Parameter::Choice{"renumbered", changeLabel(versions::ItemChange::Renumbered)};
}

QVariant moveCell(const graphs::Changes& changes, graphs::Kind kind, const graphs::Link& link) {
    const auto move = changes.of(kind, link).has(graphs::Change::Moved) ? changes.naming().moveOf(link) : std::nullopt;
    return move ? moveText(graphs::toQString(move->original), graphs::toQString(move->perturbed)) : QVariant();
}

void visitModules(const graphs::Naming& naming, graphs::Kind kind, const graphs::Link& link, const Rows::Visit& visit) {
    for (const graphs::Side side : graphs::sides) {
        if (kind == graphs::Kind::Node && link.item(side) != graphs::none) {
            if (const std::string_view module = naming.moduleOf(side, link.item(side)); !module.empty()) {
                visit(module);
            }
        }
    }
}

QString truthOf(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link, bool asLabel) {
    const std::optional<bool> right =
        labelling.truth() ? graphs::isRight(link, kind, *labelling.truth()) : std::nullopt;
    if (!right) {
        return {};
    }
    if (asLabel) {
        const TracedItem own = TracedItem::of(kind, link);
        return labelText(labelling.truth()->fates(kind, own.side)[own.item].label);
    }
    return *right ? Tr::tr("right") : Tr::tr("wrong");
}

} // namespace

TracedItem TracedItem::of(graphs::Kind kind, const graphs::Link& link) {
    return link.original != graphs::none ? TracedItem{kind, graphs::Side::Original, link.original}
                                         : TracedItem{kind, graphs::Side::Perturbed, link.perturbed};
}

TracedItem TracedItem::ofRejected(const graphs::Link& node) {
    TracedItem item = of(graphs::Kind::Node, node);
    item.rejected = node.isPair() ? node.perturbed : graphs::none;
    return item;
}

graphs::Link TracedItem::linkIn(const Labelling& labelling) const {
    if (!rejected) {
        return labelling.explainer().linkOf(kind, side, item);
    }
    return side == graphs::Side::Original ? labelling.linkBetween(item, *rejected)
                                          : labelling.linkBetween(graphs::none, item);
}

quint64 TracedItem::identity() const {
    const quint64 own = quint64(kind) << 33U | quint64(side) << 32U | item;
    return rejected ? qHashMulti(0, own, *rejected) | quint64(1) << 63U : own;
}

LinkRows::LinkRows(std::shared_ptr<const std::vector<TracedItem>> items, SharedLabelling labelling)
    : m_items(std::move(items)), m_labelling(std::move(labelling)) {
    for (const graphs::Kind kind : graphs::kinds) {
        for (const graphs::Side side : graphs::sides) {
            m_attributes << mapped(m_labelling->comparison().graph(side).attributes[kind], &graphs::Attribute::name);
        }
    }
    m_attributes.removeDuplicates();
}

QList<lists::Column> LinkRows::columns() const {
    using enum lists::Column::Kind;
    QList<lists::Column> all{
        lists::verdictColumn(),
        {"change", Tr::tr("Change"), Short, Tr::tr("What became of it. Several changes can go together."), false,
         changeChoices()},
        {.key = "old", .title = sideNames().original, .kind = Long, .counterpart = "new"},
        {.key = "new", .title = sideNames().perturbed, .kind = Long, .counterpart = "old"},
        {"confidence", m_labelling->givesChances() ? Tr::tr("Confidence") : Tr::tr("Score"), Score,
         m_labelling->givesChances()
             ? Tr::tr("The estimated chance that the row is right.")
             : Tr::tr("For a pair this is its score. For a removed or added node it is 1 minus the score of its best "
                      "candidate.")},
        {"change_amount", Tr::tr("Amount"), Count,
         Tr::tr("How much changed: one for a move, a new name, each edited attribute and each changed edge.")},
        {"move", Tr::tr("Move"), Long, Tr::tr("Where a node moved from and to."), true},
        {"edited_in", Tr::tr("Edited in"), Short, Tr::tr("The attributes that were edited."), true},
        {"in_module", Tr::tr("Module"), Short, Tr::tr("The module, package or folder of a node, in either version."),
         true},
        {"label", Tr::tr("Label"), Short, Tr::tr("Matched means that every attribute that is compared is equal."), true,
         labelChoices()},
        {"evidence", Tr::tr("Evidence"), Long, {}, true},
        {"truth",
         Tr::tr("Truth"),
         Short,
         Tr::tr("Whether the file of true links has this very link."),
         !m_labelling->truth(),
         {{"right", Tr::tr("right")}, {"wrong", Tr::tr("wrong")}}},
        {"true_label", Tr::tr("True change"), Short, Tr::tr("What the file of true links says became of it."), true,
         labelChoices()},
        {"kind", Tr::tr("Kind"), Short, {}, true, {{"node", Tr::tr("node")}, {"edge", Tr::tr("edge")}}},
        lists::noteColumn()};
    const auto attributeColumn = [](const QString& name) {
        return lists::Column{.key = name, .title = name, .isOptional = true};
    };
    lists::appendFields(all, mapped(m_attributes, attributeColumn), "attribute");
    return all;
}

QVariant LinkRows::cell(qsizetype row, int column) const {
    if (column >= ownLinkColumns) {
        return joinedValues(row, column);
    }
    const graphs::Kind kind = at(row).kind;
    const graphs::Link link = at(row).linkIn(*m_labelling);
    switch (LinkColumn(column)) {
    case LinkColumn::Verdict:
        return markLabel(mark(row));
    case LinkColumn::Change:
        return outcomeOf(*m_labelling, kind, link);
    case LinkColumn::Amount:
        return m_labelling->changes().amountOf(kind, link);
    case LinkColumn::Move:
        return moveCell(m_labelling->changes(), kind, link);
    case LinkColumn::EditedIn:
    case LinkColumn::Module:
        return joinedValues(row, column);
    case LinkColumn::Label:
        return labelText(link.label);
    case LinkColumn::Old:
        return captionOf(*m_labelling, kind, graphs::Side::Original, link.original);
    case LinkColumn::New:
        return captionOf(*m_labelling, kind, graphs::Side::Perturbed, link.perturbed);
    case LinkColumn::Confidence:
        return isInForce(*m_labelling, kind, link) ? QVariant(std::round(link.confidence() * 1e6) / 1e6) : QVariant();
    case LinkColumn::Evidence:
        return evidenceFor(*m_labelling, kind, link);
    case LinkColumn::Kind:
        return kind == graphs::Kind::Node ? Tr::tr("node") : Tr::tr("edge");
    case LinkColumn::Note:
        return remark(row).note;
    default:
        return truthOf(*m_labelling, kind, link, LinkColumn(column) == LinkColumn::TrueLabel);
    }
}

Rows::Reader LinkRows::changeReader() const {
    const auto texts = mapped(graphs::allChanges, [](graphs::Change change) { return changeText(change); });
    return [this, texts](qsizetype row, const Visit& visit) {
        const graphs::Link link = at(row).linkIn(*m_labelling);
        if (areItems(*m_labelling, at(row).kind)) {
            for (const versions::ItemChange change : versions::changesOf(m_labelling->comparison(), link)) {
                visit(QStringView(changeLabel(change)));
            }
            return;
        }
        const graphs::ChangeSet changes = m_labelling->changes().of(at(row).kind, link);
        for (const graphs::Change change : graphs::allChanges) {
            if (changes.has(change)) {
                visit(QStringView(texts[qsizetype(change)]));
            }
        }
    };
}

Rows::Reader LinkRows::reader(int column) const {
    if (column == int(LinkColumn::Change)) {
        return changeReader();
    }
    if (column == int(LinkColumn::Label)) {
        return [this, labels = mapped(graphs::labels, labelText)](qsizetype row, const Visit& visit) {
            visit(QStringView(labels[qsizetype(at(row).linkIn(*m_labelling).label)]));
        };
    }
    if (column == int(LinkColumn::EditedIn)) {
        return [this](qsizetype row, const Visit& visit) {
            std::ranges::for_each(m_labelling->changes().editsOf(at(row).kind, at(row).linkIn(*m_labelling)),
                                  [&](const graphs::Field* field) { visit(&field->name); });
        };
    }
    if (column == int(LinkColumn::Module)) {
        return [this](qsizetype row, const Visit& visit) {
            visitModules(m_labelling->changes().naming(), at(row).kind, at(row).linkIn(*m_labelling), visit);
        };
    }
    if (column < ownLinkColumns) {
        return Rows::reader(column);
    }
    return [this, name = m_attributes.at(column - ownLinkColumns)](qsizetype row, const Visit& visit) {
        const graphs::Link link = at(row).linkIn(*m_labelling);
        for (const graphs::Side side : graphs::sides) {
            const graphs::Graph& graph = m_labelling->comparison().graph(side);
            const graphs::Attribute* attribute =
                link.item(side) == graphs::none ? nullptr : graph.attribute(at(row).kind, name);
            if (const graphs::Value value = attribute ? attribute->values[link.item(side)] : graphs::Value();
                !value.isAbsent()) {
                visit(value.isNumber() ? lists::Value(value.number()) : graph.texts[value.text()]);
            }
        }
    };
}

Rows::Reader LinkRows::wordReader() const {
    auto readers =
        mapped(std::array{LinkColumn::Change, LinkColumn::Label, LinkColumn::Old, LinkColumn::New, LinkColumn::Note},
               [this](LinkColumn column) { return reader(int(column)); });
    for (int attribute = 0; attribute < m_attributes.size(); ++attribute) {
        readers << reader(ownLinkColumns + attribute);
    }
    return [readers](qsizetype row, const Visit& visit) {
        std::ranges::for_each(readers, [&](const Reader& read) { read(row, visit); });
    };
}

Remark LinkRows::remark(qsizetype row) const {
    const graphs::Link link = at(row).linkIn(*m_labelling);
    // A note on an edge is written on both its ends.
    const std::vector<graphs::Link> nodes = nodeLinksOf(*m_labelling, at(row).kind, link);
    const QString note = m_labelling->noteOn(nodes.front());
    return {.tag = link.isForced ? Tr::tr("forced") : QString(),
            .note = note == m_labelling->noteOn(nodes.back()) ? note : QString()};
}

Mark LinkRows::mark(qsizetype row) const {
    return markOf(standingOfLink(*m_labelling, at(row).kind, at(row).linkIn(*m_labelling)));
}

} // namespace lw::analyses

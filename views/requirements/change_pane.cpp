#include "views/requirements/change_pane.h"

#include "core/analyses/requirements/review/attributes.h"
#include "core/analyses/requirements/review/withheld_words.h"
#include "views/widgets/difference_view.h"
#include "views/widgets/parts.h"

#include <QKeyEvent>

namespace lw::views {
namespace {

/// Returns a line for each attribute that the file changes. Of a column that it lacks altogether, it says nothing.
QString changedAttributes(const requirements::Item& before, const requirements::Item& item,
                          const analyses::Import& import) {
    constexpr qsizetype mostLines = 6;
    constexpr qsizetype longest = 80;
    const auto shown = [&](const QString& value) { return value.isEmpty() ? Tr::tr("(empty)") : value.left(longest); };
    QStringList lines;
    for (const analyses::PartChange& change : analyses::partsChanged(before, item)) {
        const auto hasIt = [&](const requirements::Item& other) { return !other.valuesOf(change.part).isEmpty(); };
        if (!change.isWording && !analyses::isWithheld(change.before) &&
            (!change.after.isEmpty() || import.contents.declared.fields.contains(change.part) ||
             std::ranges::any_of(import.contents.items, hasIt))) {
            lines << Tr::tr("%1: %2 → %3").arg(change.part, shown(change.before), shown(change.after));
        }
    }
    return (lines.size() > mostLines ? lines.first(mostLines) << QStringLiteral("…") : lines).join(u'\n');
}

/// The preview lists the stored items that the file lacks after its own.
bool isLacking(const requirements::Item& item, const analyses::Import& import) {
    return std::ranges::none_of(import.contents.items, [&](const auto& other) { return other.key.id == item.key.id; });
}

/// The key may hold a ForeignID instead of the stored id. Returns an empty string if it names no item, or several.
QString storedIdOf(const store::ItemStore& items, const requirements::ItemKey& key) {
    if (key.id.isEmpty() || items.find(key)) {
        return key.id;
    }
    const requirements::ItemSet& live = *items.live();
    for (const QString& label : {key.id, QString(key.source + u':' + key.id)}) {
        if (const auto found = live.findLabel(label); found && live[*found].key.source == key.source) {
            return live[*found].key.id;
        }
    }
    return {};
}

QString sentenceOnId(const QString& label, const analyses::IdChange* move) {
    return move && !move->isUnseen ? Tr::tr("%1 had the id %2 before.").arg(move->shownTo, move->shownFrom)
                                   : Tr::tr("%1 keeps its id.").arg(label);
}

} // namespace

ChangePane::ChangePane(Jobs& jobs)
    : m_heading(plainLabel()), m_attributes(plainLabel()), m_earlierId(new QLineEdit), m_dispute(new QPushButton),
      m_difference(new DifferenceView), m_comparing(jobs, Jobs::Lane::Quick) {
    m_heading->setObjectName("earlier");
    m_attributes->setObjectName("changedAttributes");
    m_dispute->setObjectName("dispute");
    m_dispute->setAutoDefault(false);
    m_earlierId->setObjectName("earlierId");
    m_earlierId->setAccessibleName(Tr::tr("Its old id"));
    m_earlierId->setPlaceholderText(m_earlierId->accessibleName());
    connect(m_earlierId, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_correction.original = m_storedId(text.trimmed());
        m_dispute->setEnabled(!m_correction.original.isEmpty());
    });
    m_difference->setFixedHeight(6 * fontMetrics().height());
    QHBoxLayout* top = rowOf({m_heading, m_earlierId, m_dispute});
    top->setStretch(0, 1);
    setLayout(columnOf({widgetOf(top), m_difference, m_attributes}));
    connect(m_dispute, &QPushButton::clicked, this, [this] { emit corrected(m_correction); });
    hide();
}

void ChangePane::present(const store::ProjectState& state, const analyses::Import& import,
                         const requirements::Item& item, const graphs::Pins& corrections) {
    const QString& id = item.key.id;
    const QString foreignId = item.field(requirements::ownFields::foreignId);
    const QString& label = foreignId.isEmpty() ? id : foreignId;
    const std::vector<analyses::IdChange>& moves = import.renumbering.moves;
    const std::vector<analyses::IdChange>& setAside = import.renumbering.setAside;
    const auto move = std::ranges::find(moves, id, &analyses::IdChange::to);
    const auto aside = std::ranges::find(setAside, id, &analyses::IdChange::from);
    const bool isMoved = move != moves.end();
    const bool isReused = !isMoved && aside != setAside.end();
    const bool isVacated = !isMoved && std::ranges::count(moves, id, &analyses::IdChange::from) > 0;
    const store::StoredItem* earlier = state.items->find({import.source, isMoved ? move->from : id});
    if (state.items->sources().contains(import.source) && (!earlier || isVacated)) {
        earlier = nullptr;
        m_heading->setText(Tr::tr("%1 is new.").arg(label));
    } else if (!earlier) {
        dismiss();
        return;
    } else if (isLacking(item, import)) {
        m_heading->setText(Tr::tr("%1 is not in this file. It is kept, and marked as removed upstream.").arg(label));
    } else if (isReused) {
        m_heading->setText(
            Tr::tr("The id %1 now seems to belong to another item. The old item keeps its decisions under the id %2.")
                .arg(id, aside->to));
    } else {
        m_heading->setText(sentenceOnId(label, isMoved ? &*move : nullptr));
    }
    m_correction = {isMoved ? move->from : (isReused ? id : QString()), id,
                    isMoved ? Verdict::Rejected : Verdict::Accepted};
    for (const graphs::Pin& pin : corrections) {
        m_correction.original = !isMoved && pin.perturbed == id ? pin.original : m_correction.original;
    }
    m_storedId = [items = state.items, source = import.source](const QString& known) {
        return storedIdOf(*items, {source, known});
    };
    m_earlierId->setText(m_correction.original);
    m_earlierId->setVisible(!isMoved && (isReused || !earlier));
    m_dispute->setText(isMoved ? Tr::tr("It Is Another Item") : Tr::tr("It Is the Same Item"));
    m_dispute->setEnabled(!m_storedId(m_correction.original).isEmpty());
    m_dispute->setVisible(isMoved || isReused || !earlier);
    // The file knows nothing of the analyst's edits, which stay where it has not changed.
    const requirements::Item imported = earlier ? analyses::lastImported(*earlier) : requirements::Item();
    setLine(m_attributes, earlier ? changedAttributes(imported, item, import) : QString());
    show();
    m_comparing.start(
        {},
        [before = imported, item](const Progress&) {
            // A part that the file lacks stays as it is.
            const auto differenceIn = [&](const QString requirements::Item::* part) {
                return differenceOf(before.*part, (item.*part).isEmpty() ? before.*part : item.*part);
            };
            return std::pair(differenceIn(&requirements::Item::name), differenceIn(&requirements::Item::text));
        },
        [this](const std::pair<TextDifference, TextDifference>& parts) {
            m_difference->present(parts.first, parts.second);
        });
}

void ChangePane::keyPressEvent(QKeyEvent* event) {
    // The dialog would take it for its Import button.
    if (m_earlierId->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        m_dispute->click();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ChangePane::dismiss() {
    m_comparing.cancel();
    hide();
}

} // namespace lw::views

#include "views/trace/link_pane.h"

#include "core/analyses/registry/history_table.h"
#include "core/engines/versions/item_changes.h"
#include "core/engines/versions/item_graph.h"
#include "views/trace/graph_pair_view.h"
#include "views/trace/label_style.h"
#include "views/trace/node_field.h"
#include "views/trace/runner_up_button.h"
#include "views/widgets/difference_view.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/result_table.h"
#include "views/widgets/table/review_bar.h"

#include <QHeaderView>

namespace lw::views {
namespace {

constexpr std::size_t neighboursShown = 24;
constexpr int fieldsShown = 200;

/// What a verdict on a row means for nodes. Rejecting an edge rejects the less certain of its ends.
void addPins(const analyses::Labelling& labelling, const analyses::TracedItem& item, Verdict verdict,
             graphs::Pins& pins) {
    std::vector<graphs::Link> links = nodeLinksOf(labelling, item.kind, item.linkIn(labelling));
    if (verdict == Verdict::Rejected) {
        links = {std::ranges::min(links, {}, &graphs::Link::confidence)};
    }
    for (const graphs::Link& link : links) {
        pins.push_back(labelling.pinFor(link, verdict));
    }
}

QString truthAbout(const analyses::Labelling& labelling, const analyses::TracedItem& item) {
    if (!labelling.truth() || graphs::isRight(item.linkIn(labelling), item.kind, *labelling.truth()).value_or(true)) {
        return {};
    }
    const analyses::TracedItem own = analyses::TracedItem::of(item.kind, item.linkIn(labelling));
    const graphs::Truth::Fate& fate = labelling.truth()->fates(own.kind, own.side)[own.item];
    const graphs::Side other = own.side == graphs::Side::Original ? graphs::Side::Perturbed : graphs::Side::Original;
    return fate.counterpart == graphs::none
               ? Tr::tr("The file of true links says: %1.").arg(analyses::labelText(fate.label))
               : Tr::tr("The file of true links says: %1, paired with %2.")
                     .arg(analyses::labelText(fate.label), captionOf(labelling, own.kind, other, fate.counterpart));
}

/// The other accepted pins of the link's nodes, which accepting it withdraws.
QStringList rivalPinsOf(const store::ProjectState& state, const analyses::Labelling& labelling,
                        const graphs::Link& link) {
    QStringList rivals;
    for (const graphs::Side side : graphs::sides) {
        if (link.item(side) == graphs::none || labelling.holds(link)) {
            continue;
        }
        if (const graphs::Link& other = labelling.explainer().linkOf(graphs::Kind::Node, side, link.item(side));
            other.isPinned) {
            rivals << analyses::subjectLabel(state, analyses::subjectOf(labelling.pinFor(other, Verdict::Accepted)));
        }
    }
    return rivals;
}

} // namespace

LinkPane::LinkPane(TraceAnalysis& analysis, ResultTable& table)
    : m_analysis(analysis), m_table(table), m_heading(headingLabel({})), m_verdict(headingLabel({})),
      m_evidence(plainLabel()), m_difference(new DifferenceView),
      m_neighbourhoods(new GraphPairView(Tr::tr("Neighbourhoods"))), m_fields(new QTableWidget(0, 3)),
      m_runnersUpTitle(mutedLabel()), m_otherId(new NodeField(analysis.workspace().jobs())), m_trail(mutedLabel()),
      m_bar(new ReviewBar(analysis.workspace().commands(), table)),
      m_drawing(analysis.workspace().jobs(), Jobs::Lane::Quick),
      m_ranking(analysis.workspace().jobs(), Jobs::Lane::Long),
      m_comparing(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    arrangeParts();
    connect(&table, &ResultTable::selectionChanged, this, &LinkPane::followTable);
    connect(&analysis.workspace(), &Workspace::changed, this, &LinkPane::showDecision);
    connect(&table, &ResultTable::menuWanted, this, [this](QMenu* menu) {
        for (qsizetype place = 0; place < std::ssize(m_runnersUp) && m_analysis.workspace().isWritable(); ++place) {
            menu->addAction(
                asMenuText(m_runnerUpButtons[place]->accessibleName().left(100)), this,
                [this, nodes = m_runnersUp[std::size_t(place)].nodes, graphs = m_labelling->comparison().graphs()] {
                    // Nodes are known by their numbers, which mean nothing in other graphs.
                    if (m_labelling && m_labelling->comparison().graphs() == graphs) {
                        pair(nodes);
                    }
                });
        }
    });
    connect(m_otherId, &QLineEdit::returnPressed, this, &LinkPane::pairWithTypedId);
    connect(m_bar, &ReviewBar::decided, this, &LinkPane::decide);
    connect(m_bar, &ReviewBar::noted, this, &LinkPane::note);
    showLink();
}

void LinkPane::arrangeParts() {
    m_heading->setObjectName("link");
    m_evidence->setObjectName("evidence");
    m_trail->setObjectName("trail");
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_fields->setAccessibleName(Tr::tr("Attributes"));
    m_fields->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_fields->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_fields->verticalHeader()->hide();
    m_fields->verticalHeader()->setMinimumSectionSize(0);
    m_fields->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + spacing::small);
    m_fields->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_fields->setSelectionMode(QAbstractItemView::NoSelection);
    m_fields->setFocusPolicy(Qt::NoFocus);
    m_fields->setShowGrid(false);
    m_fields->setWordWrap(false);
    m_fields->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_otherId->setObjectName("otherId");

    QVBoxLayout* runnersUp = columnOf({});
    runnersUp->setSpacing(1);
    for (std::size_t place = 0; place < graphs::Matching::runnersUpKept; ++place) {
        RunnerUpButton* button = m_runnerUpButtons.emplace_back(new RunnerUpButton);
        button->setObjectName(QStringLiteral("runnerUp%1").arg(place + 1));
        connect(button, &QPushButton::clicked, this, [this, place] { pair(m_runnersUp.at(place).nodes); });
        runnersUp->addWidget(button);
    }
    QHBoxLayout* top = rowOf({m_heading, m_verdict});
    top->setStretch(0, 1);
    QVBoxLayout* column = columnOf({widgetOf(top), m_evidence, m_difference, m_neighbourhoods, m_fields,
                                    m_runnersUpTitle, widgetOf(runnersUp), m_otherId, m_trail, m_bar});
    m_difference->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->setStretchFactor(m_difference, 1);
    column->setStretchFactor(m_neighbourhoods, 1);
    column->setStretchFactor(m_fields, 1);
    setLayout(column);
}

ExportChoice LinkPane::exportChoice() const {
    return m_neighbourhoods->exportChoice();
}

void LinkPane::followTable() {
    const auto rows = m_table.rowsAs<analyses::LinkRows>();
    const auto row = m_table.currentRow();
    const std::optional<analyses::TracedItem> item = rows && row ? std::optional(rows->at(*row)) : std::nullopt;
    const analyses::SharedLabelling labelling = rows ? rows->labelling() : nullptr;
    if (item == m_item && labelling == m_labelling) {
        showDecision();
        return;
    }
    if (item != m_item) {
        m_otherId->clear();
    }
    m_item = item;
    m_labelling = labelling;
    const bool isAdded = item && item->linkIn(*labelling).original == graphs::none;
    m_otherId->setNodes(labelling, isAdded ? graphs::Side::Original : graphs::Side::Perturbed);
    showLink();
    emit shownItemChanged();
}

void LinkPane::showLink() {
    graphs::Explanation why;
    m_drawing.cancel();
    if (m_item) {
        const graphs::Link link = m_item->linkIn(*m_labelling);
        why = m_labelling->explainer().explain(m_item->kind, link);
        const QString outcome = outcomeOf(*m_labelling, m_item->kind, link);
        const QString rated =
            m_labelling->givesChances() ? Tr::tr("%1, with confidence %2") : Tr::tr("%1, with score %2");
        m_heading->setText(
            isInForce(*m_labelling, m_item->kind, link) ? rated.arg(outcome, scoreText(link.confidence())) : outcome);
        setLine(m_evidence,
                (evidenceFor(*m_labelling, m_item->kind, link) + u' ' + truthAbout(*m_labelling, *m_item)).trimmed());
        m_drawing.start(
            {},
            [labelling = m_labelling, item = *m_item, earlier = m_drawn](const Progress& progress) {
                const Surroundings around = placeAround(*labelling, item, neighboursShown, earlier, progress);
                return std::pair(around, sceneOf(*labelling, around.places));
            },
            [this, chosen = nodeLinksOf(*m_labelling, m_item->kind, link)](std::pair<Surroundings, GraphScene> drawn) {
                m_drawn = std::move(drawn.first);
                m_neighbourhoods->setScene(std::move(drawn.second));
                m_neighbourhoods->setChosen(chosen);
                m_neighbourhoods->fit();
            });
    } else {
        m_heading->setText(Tr::tr("No link selected"));
        setLine(m_evidence, {});
        m_neighbourhoods->setScene({});
        m_drawn = {};
    }
    const bool isItem = m_item && areItems(*m_labelling, m_item->kind);
    std::erase_if(why.fields, [&](const auto& field) { return isItem && versions::isWording(field.name); });
    if (isItem) {
        const graphs::Link link = m_item->linkIn(*m_labelling);
        const graphs::Pin ids = m_labelling->pinFor(link, Verdict::Undecided);
        why.fields.insert(why.fields.begin(),
                          {"id", {ids.original, ids.perturbed}, !link.isPair() || ids.original == ids.perturbed});
    }
    m_neighbourhoods->setVisible(!isItem || why.edges.original + why.edges.perturbed > 0);
    const graphs::BySide<QString> sides = analyses::sideNames();
    m_fields->setHorizontalHeaderLabels(
        {isItem ? Tr::tr("Column") : Tr::tr("Attribute"), sides.original, sides.perturbed});
    showWording();
    std::ranges::stable_partition(why.fields, [](const graphs::FieldComparison& field) { return !field.agrees; });
    showFields(why.fields);
    m_runnersUp = std::move(why.runnersUp);
    showRunnersUp();
    seekRunnersUp();
    showDecision();
}

void LinkPane::showWording() {
    m_comparing.cancel();
    m_difference->setVisible(m_item && areItems(*m_labelling, m_item->kind));
    if (m_difference->isHidden()) {
        return;
    }
    m_comparing.start(
        {},
        [labelling = m_labelling, link = m_item->linkIn(*m_labelling)](const Progress&) {
            return std::pair(versions::differenceIn(labelling->comparison(), versions::nameAttribute, link),
                             versions::differenceIn(labelling->comparison(), versions::textAttribute, link));
        },
        [this](const std::pair<TextDifference, TextDifference>& parts) {
            m_difference->present(parts.first, parts.second);
        });
}

void LinkPane::seekRunnersUp() {
    m_ranking.cancel();
    if (m_item && m_item->kind == graphs::Kind::Node && m_labelling->run()->matching.lateRunnersUp) {
        m_ranking.start(
            Tr::tr("Finding other candidates"),
            [labelling = m_labelling, item = *m_item](const Progress& progress) {
                return labelling->explainer().everyRunnerUp(item.linkIn(*labelling), progress);
            },
            [this](std::vector<graphs::RunnerUp> found) {
                m_runnersUp = std::move(found);
                showRunnersUp();
            });
    }
}

void LinkPane::showFields(const std::vector<graphs::FieldComparison>& fields) {
    constexpr qsizetype longest = 400;
    m_fields->setVisible(!fields.empty());
    m_fields->setRowCount(std::min(int(fields.size()), fieldsShown));
    for (int row = 0; row < m_fields->rowCount(); ++row) {
        const graphs::FieldComparison& field = fields[std::size_t(row)];
        int column = 0;
        for (const QString& text : {field.agrees ? field.name : QStringLiteral("≠ ") + field.name,
                                    field.values.original, field.values.perturbed}) {
            // The values are cut where they are alike, so that the difference shows.
            const QString line = text.left(longest).simplified();
            const QString other =
                column == 0 ? line
                            : (column == 1 ? field.values.perturbed : field.values.original).left(longest).simplified();
            auto* cell =
                new QTableWidgetItem(cutWhereAlike(line, {.shared = lists::sharedOpening(line, other)}, fontMetrics(),
                                                   m_fields->columnWidth(column) - spacing::large));
            cell->setToolTip(asToolTip(text.left(longest)));
            if (!field.agrees) {
                QColor ground = labelColor(graphs::Label::Modified);
                ground.setAlphaF(0.22F);
                cell->setBackground(ground);
            }
            m_fields->setItem(row, column++, cell);
        }
    }
}

void LinkPane::showRunnersUp() {
    const bool isNode = m_item && m_item->kind == graphs::Kind::Node;
    const bool isWritable = m_analysis.workspace().state().readOnlyReason.isEmpty();
    setLine(m_runnersUpTitle,
            m_runnersUp.empty() ? QString() : Tr::tr("Other candidates and their scores. Click one to use it:"));
    m_otherId->setAccessibleName(m_labelling && m_labelling->revision()
                                     ? Tr::tr("Pair with another item, by its name or id")
                                     : Tr::tr("Pair with another node, by its name or id"));
    m_otherId->setPlaceholderText(m_otherId->accessibleName());
    m_otherId->setVisible(isNode);
    m_otherId->setEnabled(isWritable);
    for (std::size_t place = 0; place < std::size_t(m_runnerUpButtons.size()); ++place) {
        RunnerUpButton& button = *m_runnerUpButtons[qsizetype(place)];
        button.setVisible(place < m_runnersUp.size());
        button.setEnabled(isWritable);
        if (place < m_runnersUp.size()) {
            const bool isAdded = m_item->linkIn(*m_labelling).original == graphs::none;
            const graphs::Side side = isAdded ? graphs::Side::Original : graphs::Side::Perturbed;
            const graphs::NodeIndex node = m_runnersUp[place].nodes[side];
            const QString caption = captionOf(*m_labelling, graphs::Kind::Node, side, node);
            const bool isTaken = m_labelling->explainer().linkOf(graphs::Kind::Node, side, node).isPinned;
            button.present(isTaken ? Tr::tr("%1 (accepted for another node)").arg(caption) : caption,
                           m_runnersUp[place].score);
        }
    }
}

void LinkPane::showDecision() {
    const store::ProjectState& state = m_analysis.workspace().state();
    const Mark mark =
        m_item ? markOf(standingOfLink(*m_labelling, m_item->kind, m_item->linkIn(*m_labelling))) : Mark::None;
    setLine(m_verdict, markLabel(mark), mark);
    QStringList lines;
    store::Subject subject;
    if (m_item) {
        const graphs::Link link = nodeLinksOf(*m_labelling, m_item->kind, m_item->linkIn(*m_labelling)).front();
        subject = analyses::subjectOf(m_labelling->pinFor(link, Verdict::Undecided));
        if (const auto stale = m_labelling->suspectPinOf(link); stale && mark == Mark::Suspect) {
            lines << Tr::tr("The nodes have changed since \"%1\" was decided. Decide again to confirm it.")
                         .arg(analyses::subjectLabel(state, analyses::subjectOf(*stale)));
        }
        for (const QString& rival : rivalPinsOf(state, *m_labelling, link)) {
            lines << Tr::tr("Accepting this takes back your decision \"%1\".").arg(rival);
        }
        lines << (m_item->kind == graphs::Kind::Node
                      ? analyses::trailLabel(*state.history, subject)
                      : Tr::tr("A decision on an edge applies to its nodes. Accepting it accepts both, and rejecting "
                               "it rejects the less certain one."));
    }
    if (m_table.selectedCount() > 1) {
        lines << Tr::plural("Your decision applies to {the selected link|all %Ln selected links}.",
                            m_table.selectedCount());
    }
    lines.removeAll(QString());
    setLine(m_trail, lines.join(u'\n'));
    m_bar->setSubject(subject.key, m_item && state.readOnlyReason.isEmpty(), state.history->judgementOn(subject).note);
}

std::function<graphs::Pins()> LinkPane::selectedPins(Verdict verdict, bool ofRejected) const {
    return [rows = m_table.rowsAs<analyses::LinkRows>(), selected = m_table.selectedRows(), verdict, ofRejected] {
        graphs::Pins pins;
        for (const quint32 row : selected) {
            if (rows->at(row).rejected.has_value() == ofRejected) {
                addPins(*rows->labelling(), rows->at(row), verdict, pins);
            }
        }
        return pins;
    };
}

void LinkPane::decide(Verdict verdict) {
    const std::array verbs{Tr::tr("Clear Verdict"), Tr::tr("Accept"), Tr::tr("Reject")};
    const store::Edit edit{[standing = selectedPins(verdict, false), rejected = selectedPins(verdict, true), verdict,
                            comparison = m_labelling->run()->source->comparison](store::Draft& draft) {
        const graphs::Pins pins = standing();
        if (verdict == Verdict::Undecided) {
            // Clearing a rejected link must leave the verdict on the one that took its place.
            return store::inSequence({analyses::clearPins(rejected()), analyses::decidePins(pins, comparison)})
                .apply(draft);
        }
        // A rejected link would overrule the one that took its place, so it is accepted only if it was chosen by
        // itself.
        return analyses::decidePins(pins.empty() ? rejected() : pins, comparison).apply(draft);
    }};
    perform(verbs.at(std::size_t(verdict)), edit, verdict != Verdict::Undecided);
}

void LinkPane::note(const QString& text) {
    const store::Edit edit{[standing = selectedPins(Verdict::Undecided, false),
                            rejected = selectedPins(Verdict::Undecided, true), text](store::Draft& draft) {
        return store::inSequence({analyses::notePins(standing(), text), analyses::notePins(rejected(), text)})
            .apply(draft);
    }};
    perform(Tr::tr("Note"), edit, true);
}

void LinkPane::pairWithTypedId() {
    const graphs::Link link = m_item->linkIn(*m_labelling);
    const graphs::Side side = m_otherId->side();
    graphs::BySide<graphs::NodeIndex> nodes{link.original, link.perturbed};
    nodes[side] = m_otherId->node();
    if (nodes[side] == graphs::none) {
        const QString cause = side == graphs::Side::Original
                                  ? Tr::tr("The old version has nothing, or more than one thing, called \"%1\".")
                                  : Tr::tr("The new version has nothing, or more than one thing, called \"%1\".");
        setLine(m_trail, cause.arg(m_otherId->text().trimmed()), Mark::Rejected);
        return;
    }
    m_otherId->clear();
    pair(nodes);
}

void LinkPane::pair(const graphs::BySide<graphs::NodeIndex>& nodes) {
    const graphs::Pin pin = m_labelling->pinFor({nodes.original, nodes.perturbed}, Verdict::Accepted);
    m_analysis.workspace().perform(Tr::tr("Pair (%1, %2)").arg(pin.original, pin.perturbed),
                                   analyses::decidePins({pin}, m_labelling->run()->source->comparison));
    m_table.setFocus();
}

void LinkPane::perform(const QString& verb, const store::Edit& edit, bool moveOn) {
    const qsizetype selected = m_table.selectedCount();
    const QString what = selected > 1 ? Tr::plural("%Ln {link|links}", selected)
                                      : nameOf(m_labelling->comparison(), m_item->kind, m_item->side, m_item->item);
    if (moveOn) {
        m_table.selectNextOpen();
    }
    m_analysis.workspace().perform(Tr::tr("%1 (%2)").arg(verb, what), edit);
}

} // namespace lw::views

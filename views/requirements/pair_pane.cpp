#include "views/requirements/pair_pane.h"

#include "core/analyses/registry/history_table.h"
#include "core/analyses/requirements/queue_listing.h"
#include "core/analyses/requirements/search/link_choice.h"
#include "views/requirements/item_dialog.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QMetaMethod>

namespace lw::views {
namespace {

QWidget* captioned(DifferenceView* change) {
    change->setToolTip(Tr::tr("Words that are struck through were removed, and those that are underlined were added."));
    change->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* column = columnOf({mutedLabel(Tr::tr("What changed since you decided")), change});
    column->setStretchFactor(change, 1);
    return widgetOf(column);
}

} // namespace

PairPane::PairPane(RequirementsAnalysis& analysis, ResultTable& table)
    : m_analysis(analysis), m_table(table), m_scores(headingLabel({})), m_verdict(headingLabel({})),
      m_factors(mutedLabel()), m_copies(new CopiesBox), m_first(new ItemText(Tr::tr("First item"))),
      m_firstChange(new DifferenceView), m_second(new ItemText(Tr::tr("Second item"))),
      m_secondChange(new DifferenceView), m_sharedTerms(plainLabel()), m_contrasts(plainLabel()),
      m_others(plainLabel()), m_trail(mutedLabel()), m_consequence(mutedLabel()), m_link(new QComboBox),
      m_bar(new ReviewBar(analysis.workspace().commands(), table)),
      m_explaining(analysis.workspace().jobs(), Jobs::Lane::Quick),
      m_foreseeing(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    arrangeParts();
    connect(&table, &ResultTable::selectionChanged, this, &PairPane::followTable);
    connect(&analysis, &RequirementsAnalysis::runChanged, this, &PairPane::explain);
    connect(&analysis, &RequirementsAnalysis::settingsChanged, this, &PairPane::showDecision);
    connect(&analysis.workspace(), &Workspace::opened, this, [this] { setPair({}, {}); });
    connect(&analysis.workspace(), &Workspace::changed, this, [this](const store::ProjectState& before) {
        const store::ProjectState& now = m_analysis.workspace().state();
        if (before.items != now.items || (m_ends && (isSuspectIn(before, *m_ends) || isSuspectIn(now, *m_ends)))) {
            explain();
        }
        showDecision();
    });
    for (const auto& [text, end] : {std::pair(m_first, &analyses::Ends::from), {m_second, &analyses::Ends::to}}) {
        const auto offer = [this, side = end](QMenu* menu) {
            offerItem(*menu, m_ends.value_or(analyses::Ends()).*side);
        };
        connect(text, &ItemText::menuWanted, this, offer);
        connect(&table, &ResultTable::menuWanted, this, offer);
    }
    connect(m_copies, &CopiesBox::choiceChanged, this, &PairPane::showDecision);
    connect(m_copies, &CopiesBox::comparisonWanted, this, [this](const analyses::Ends& ends) {
        m_compared = ends;
        explain();
    });
    connect(m_link, &QComboBox::activated, this, &PairPane::chooseLink);
    connect(m_bar, &ReviewBar::decided, this, &PairPane::decide);
    connect(m_bar, &ReviewBar::noted, this, &PairPane::note);
    showReasons({});
    showDecision();
}

void PairPane::arrangeParts() {
    m_scores->setObjectName("scores");
    m_scores->setToolTip(
        Tr::tr("The score runs from 0 to 1 and orders the list. It follows from the wording and the reasons below."));
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_contrasts->setObjectName("contrasts");
    m_consequence->setObjectName("consequence");
    m_sharedTerms->setToolTip(Tr::tr("The words that add most to the score come first."));
    m_link->setObjectName("link");
    m_link->setAccessibleName(Tr::tr("Type and direction of the link"));
    m_link->setToolTip(m_link->accessibleName());
    m_link->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_link->setFocusPolicy(Qt::TabFocus);

    QVBoxLayout* column = columnOf({widgetOf(rowOf({m_scores, m_verdict})), m_factors, m_copies, m_first,
                                    captioned(m_firstChange), m_second, captioned(m_secondChange), m_sharedTerms,
                                    m_contrasts, m_others, m_trail, m_consequence, m_link, m_bar});
    for (QWidget* text : std::initializer_list<QWidget*>{m_first, m_firstChange->parentWidget(), m_second,
                                                         m_secondChange->parentWidget()}) {
        column->setStretchFactor(text, 1);
    }
    setLayout(column);
}

void PairPane::offerItem(QMenu& menu, const requirements::ItemKey& key) {
    Workspace& workspace = m_analysis.workspace();
    const requirements::ItemSet& items = *workspace.state().items->live();
    const auto index = items.find(key);
    if (!index) {
        return;
    }
    const QString label = items.label(*index);
    if (isSignalConnected(QMetaMethod::fromSignal(&PairPane::matchesWanted))) {
        menu.addAction(icon("search"), Tr::tr("Find Items Like %1").arg(asMenuText(label)), this,
                       [this, label] { emit matchesWanted(label); });
    }
    menu.addAction(icon("edit"), Tr::tr("Edit %1…").arg(asMenuText(label)), this,
                   [this, &workspace, item = items[*index]] { (new ItemDialog(workspace, item, this))->open(); })
        ->setEnabled(workspace.isWritable());
}

void PairPane::showPair(const analyses::Ends& ends) {
    if (!m_table.rowsAs<analyses::PairRows>() || !m_table.select(identityOf(ends))) {
        m_table.releaseSelection();
        setPair(ends, {});
    }
}

void PairPane::followTable() {
    const auto rows = m_table.rowsAs<analyses::PairRows>();
    if (const auto row = m_table.currentRow(); rows && row) {
        setPair(rows->endsAt(*row), rows->listing().typedText);
    } else {
        setPair({}, {});
    }
}

void PairPane::setPair(std::optional<analyses::Ends> ends, const QString& typedText) {
    if (ends != m_ends || typedText != m_typedText) {
        m_ends = std::move(ends);
        m_typedText = typedText;
        m_chosenLink.reset();
        m_compared.reset();
        explain();
        emit shownPairChanged();
    }
    showDecision();
}

/// Shows the members while the one selected row stands for a group of copies that is still to be decided.
void PairPane::showGroup() {
    const auto rows = m_table.rowsAs<analyses::PairRows>();
    const auto row = rows && m_table.selectedCount() == 1 ? m_table.currentRow() : std::nullopt;
    const analyses::SharedReview& review = m_analysis.review();
    m_copies->present(review, row ? analyses::openGroupAt(*rows, *row, m_analysis.run().get(), *review)
                                  : std::vector<requirements::ItemIndex>());
}

void PairPane::explain() {
    m_explaining.start(
        {},
        [state = m_analysis.workspace().state(), run = m_analysis.run(), ends = m_compared ? m_compared : m_ends,
         typed = m_typedText](const Progress&) {
            return ends ? reasonsFor(state, run.get(), *ends, typed) : PairReasons();
        },
        [this](PairReasons reasons) { showReasons(std::move(reasons)); });
}

void PairPane::showReasons(PairReasons reasons) {
    if (m_copies->count() > 0) {
        m_scores->setText(Tr::plural("%Ln {copy|copies}", m_copies->count()));
        reasons.factors.clear();
    } else if (reasons.score) {
        m_scores->setText(Tr::tr("Score %1").arg(scoreText(reasons.score->ranking)));
    } else {
        m_scores->setText(m_ends ? Tr::tr("This pair has no score") : Tr::tr("No pair selected"));
    }
    setLine(m_factors, reasons.factors);
    m_factors->setToolTip(asToolTip(reasons.arithmetic));
    m_first->present(reasons.first.label, reasons.first.item, std::move(reasons.first.highlights));
    m_second->present(reasons.second.label, reasons.second.item, std::move(reasons.second.highlights));
    for (const auto& [change, side] : {std::pair(m_firstChange, &reasons.first), {m_secondChange, &reasons.second}}) {
        change->parentWidget()->setVisible(!side->nameChange.isEmpty() || !side->textChange.isEmpty());
        change->present(side->nameChange, side->textChange);
    }
    setLine(m_sharedTerms, reasons.sharedTerms);
    setLine(m_contrasts, reasons.contrasts, Mark::Rejected);
}

/// The decision on the pair, unless it leaves open what the list asks about.
const analyses::LinkDecision* PairPane::shownDecision() const {
    const analyses::LinkDecision* decision = m_ends ? m_analysis.review()->on(analyses::subjectOf(*m_ends)) : nullptr;
    const auto rows = m_table.rowsAs<analyses::PairRows>();
    const auto sought = decision && rows ? rows->listing().soughtFor(identityOf(*m_ends)) : std::nullopt;
    return sought && !decision->answers(*sought) ? nullptr : decision;
}

void PairPane::showDecision() {
    showGroup();
    const store::ProjectState& state = m_analysis.workspace().state();
    const bool isPair = m_ends && m_typedText.isEmpty();
    const store::Subject subject = isPair ? analyses::subjectOf(*m_ends) : store::Subject();
    const analyses::LinkDecision* stored = m_analysis.review()->on(subject);
    const analyses::LinkDecision* decision = shownDecision();
    const bool decidable = isPair && state.readOnlyReason.isEmpty();

    setLine(m_verdict, isPair ? markLabel(markOfPair(decision)) : QString(), markOfPair(decision));
    QString trail = analyses::trailLabel(*state.history, subject, &state);
    if (decision && decision->isSuspect) {
        trail.prepend(changedTextNotice(*state.items, *decision) + u'\n');
    }
    setLine(m_trail, trail);
    const QList<analyses::Link> others =
        !stored ? QList<analyses::Link>() : (decision ? stored->detail.others : stored->standingLinks());
    setLine(m_others,
            others.isEmpty()
                ? QString()
                : Tr::tr("An imported file says: %1").arg(analyses::sentencesOf(others, state.items->live().get())));
    listLinks(decision);
    m_link->setEnabled(decidable);
    showConsequence(decision);
    m_bar->setSubject(subject.key, decidable, stored ? stored->entry->judgement.note : QString());
}

void PairPane::showConsequence(const analyses::LinkDecision* decision) {
    m_foreseeing.cancel();
    if (!m_ends || !m_typedText.isEmpty()) {
        setLine(m_consequence, {});
    } else if (m_copies->count() > 0) {
        setLine(m_consequence, m_copies->consequence());
    } else if (const qsizetype selected = m_table.selectedCount(); selected > 1) {
        setLine(m_consequence,
                Tr::plural("Your decision applies to {the selected pair|all %Ln selected pairs}.", selected));
    } else {
        // It may take every decision into account. The review keeps this one alive.
        m_foreseeing.start(
            {},
            [review = m_analysis.review(), link = shownLink(), decision](const Progress&) {
                return consequenceOf(*review, link, decision);
            },
            [this](const QString& consequence) { setLine(m_consequence, consequence); });
    }
}

analyses::Link PairPane::shownLink() const {
    return m_chosenLink.value_or(m_analysis.linkFor(*m_ends));
}

void PairPane::listLinks(const analyses::LinkDecision* decision) {
    m_link->clear();
    m_links.clear();
    m_link->setVisible(m_ends && m_typedText.isEmpty() && m_copies->count() == 0);
    if (m_link->isHidden()) {
        return;
    }
    const bool accepted = analyses::verdictOf(decision) == Verdict::Accepted && !decision->detail.links.isEmpty();
    const QList<analyses::Link> standing = accepted ? decision->detail.links : QList{shownLink()};
    m_link->addItem(analyses::sentencesOf(standing, m_analysis.review()->items().get()));
    m_links << standing.first();
    for (const analyses::Link& link : analyses::possibleLinks(*m_ends, m_analysis.review()->linkTypes())) {
        if (standing != QList{link}) {
            m_link->addItem(link.sentence(m_analysis.review()->items().get()));
            m_links << link;
        }
    }
}

void PairPane::chooseLink(int place) {
    if (place > 0) {
        const analyses::Link link = m_links.at(place);
        m_chosenLink = link;
        if (analyses::verdictOf(shownDecision()) == Verdict::Accepted && m_table.selectedCount() <= 1) {
            m_analysis.workspace().perform(Tr::tr("Change Link"), analyses::acceptAs({.link = link}));
        } else {
            showDecision();
        }
    }
    m_table.setFocus();
}

/// Gives the work of making them, since a selection may be too large for the window's thread.
std::function<PairPane::Selection()> PairPane::selection(Verdict verdict) const {
    return [rows = m_table.rowsAs<analyses::PairRows>(), selected = m_table.selectedRows(), shown = *m_ends,
            chosen = m_chosenLink, settings = m_analysis.settings(), run = m_analysis.run(),
            seen = m_analysis.workspace().state(), review = m_analysis.review(), verdict,
            copies = m_copies->count() > 0 ? std::optional(m_copies->choice()) : std::nullopt] {
        const auto proposalFor = [&](const analyses::Ends& ends) {
            analyses::Link link = analyses::linkFor(ends, settings, run.get(), seen.items->live().get());
            if (chosen) {
                link = {.ends = chosen->ends == shown ? ends : ends.swapped(), .type = chosen->type};
            }
            const auto score = run ? run->scoreOf(ends) : std::nullopt;
            return analyses::Proposal{.link = link,
                                      .score = score,
                                      .fingerprint = analyses::fingerprintIn(*seen.items, ends),
                                      .onAllLinks = !rows || !rows->listing().soughtFor(identityOf(ends))};
        };
        Selection chosenRows{.pairs = selected.empty() ? std::vector{proposalFor(shown)}
                                                       : std::vector<analyses::Proposal>()};
        for (const quint32 row : selected) {
            auto members = analyses::openGroupAt(*rows, row, run.get(), *review);
            if (members.empty() || verdict == Verdict::Undecided) {
                chosenRows.pairs.push_back(proposalFor(rows->endsAt(row)));
                continue;
            }
            const analyses::CopyChoice choice = copies ? *copies : analyses::usualChoice(*review, std::move(members));
            if (verdict == Verdict::Rejected) {
                chosenRows.pairs.push_back(rejectionOfCopies(*review, choice, proposalFor(rows->endsAt(row))));
            } else {
                chosenRows.acceptedGroups << acceptCopies(review, choice);
            }
        }
        return chosenRows;
    };
}

void PairPane::decide(Verdict verdict) {
    const std::array verbs{Tr::tr("Clear Verdict"), Tr::tr("Accept"), Tr::tr("Reject")};
    const store::Edit edit{[gather = selection(verdict), verdict](store::Draft& draft) {
        Selection selected = gather();
        store::Steps steps(draft);
        steps.apply(analyses::decideLinks(std::move(selected.pairs), verdict));
        std::ranges::for_each(selected.acceptedGroups, [&](const store::Edit& group) { steps.apply(group); });
        return steps.reversal();
    }};
    perform(verbs.at(std::size_t(verdict)), edit, verdict != Verdict::Undecided);
}

void PairPane::note(const QString& text, bool moveOn) {
    const store::Edit edit{[gather = selection(Verdict::Undecided), text](store::Draft& draft) {
        auto pairs = mapped<std::vector<analyses::Ends>>(
            gather().pairs, [](const analyses::Proposal& proposal) { return proposal.link.ends; });
        return analyses::noteLinks(std::move(pairs), text).apply(draft);
    }};
    perform(Tr::tr("Note"), edit, moveOn);
}

/// Moves on at once, so that the next key finds the next pair, and once more if the decision settles that pair too.
void PairPane::perform(const QString& verb, const store::Edit& edit, bool moveOn) {
    const qsizetype selected = m_table.selectedCount();
    QString text = selected > 1 ? Tr::plural("%1 (%Ln {pair|pairs})", selected).arg(verb)
                                : Tr::tr("%1 (%2, %3)")
                                      .arg(verb, m_analysis.review()->items()->labelOf(m_ends->from),
                                           m_analysis.review()->items()->labelOf(m_ends->to));
    if (m_copies->count() > 0) {
        text = Tr::plural("%1 (%Ln {copy|copies})", m_copies->count()).arg(verb);
    }
    const bool moved = moveOn && selected > 0 && m_table.selectNextOpen();
    m_analysis.workspace().perform(text, edit, [this, next = moved ? m_ends : std::nullopt](bool /*succeeded*/) {
        const auto row = m_table.currentRow();
        if (next && next == m_ends && row && m_table.rows()->mark(*row) == Mark::Settled) {
            m_table.selectNextOpen();
        }
    });
}

} // namespace lw::views

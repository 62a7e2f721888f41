#include "views/requirements/pair_pane.h"

#include "core/analyses/registry/history_table.h"
#include "core/analyses/requirements/link_choice.h"
#include "views/requirements/pair_rows.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

QWidget* captioned(DifferenceView* change) {
    change->setToolTip(Tr::tr("Since the pair was decided, what is struck through went and what is underlined came."));
    change->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* column = columnOf({mutedLabel(Tr::tr("What changed in it since the decision")), change});
    column->setStretchFactor(change, 1);
    return widgetOf(column);
}

} // namespace

PairPane::PairPane(RequirementsAnalysis& analysis, ResultTable& table)
    : m_analysis(analysis), m_table(table), m_scores(headingLabel({})), m_verdict(headingLabel({})),
      m_factors(mutedLabel()), m_first(new ItemText(Tr::tr("First item"))), m_firstChange(new DifferenceView),
      m_second(new ItemText(Tr::tr("Second item"))), m_secondChange(new DifferenceView), m_sharedTerms(plainLabel()),
      m_contrasts(plainLabel()), m_others(plainLabel()), m_trail(mutedLabel()), m_consequence(mutedLabel()),
      m_link(new QComboBox), m_bar(new ReviewBar(analysis.workspace().commands())),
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
    connect(m_link, &QComboBox::activated, this, &PairPane::chooseLink);
    connect(m_bar, &ReviewBar::decided, this, &PairPane::decide);
    connect(m_bar, &ReviewBar::noted, this, &PairPane::note);
    connect(m_bar, &ReviewBar::finishedTyping, &table, qOverload<>(&QWidget::setFocus));
    showReasons({});
    showDecision();
}

void PairPane::arrangeParts() {
    m_scores->setObjectName("scores");
    m_scores->setToolTip(Tr::tr("The text score is how alike the wording is. The score that ranks the pair is that, "
                                "weighed by the factors below."));
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_contrasts->setObjectName("contrasts");
    m_consequence->setObjectName("consequence");
    m_sharedTerms->setToolTip(Tr::tr("Each word's share of what the shared words add to the text score."));
    m_link->setObjectName("link");
    m_link->setAccessibleName(Tr::tr("Type and direction of the link"));
    m_link->setToolTip(m_link->accessibleName());
    m_link->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_link->setFocusPolicy(Qt::TabFocus);

    QVBoxLayout* column = columnOf({widgetOf(rowOf({m_scores, m_verdict})), m_factors, m_first,
                                    captioned(m_firstChange), m_second, captioned(m_secondChange), m_sharedTerms,
                                    m_contrasts, m_others, m_trail, m_consequence, m_link, m_bar});
    for (QWidget* text : std::initializer_list<QWidget*>{m_first, m_firstChange->parentWidget(), m_second,
                                                         m_secondChange->parentWidget()}) {
        column->setStretchFactor(text, 1);
    }
    setLayout(column);
}

void PairPane::showPair(const analyses::Ends& ends) {
    if (!m_table.rowsAs<PairRows>() || !m_table.select(identityOf(ends))) {
        m_table.releaseSelection();
        setPair(ends, {});
    }
}

void PairPane::followTable() {
    const auto rows = m_table.rowsAs<PairRows>();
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
        explain();
        emit shownPairChanged();
    }
    showDecision();
}

void PairPane::explain() {
    m_explaining.start(
        {},
        [state = m_analysis.workspace().state(), run = m_analysis.run(), ends = m_ends, typed = m_typedText](
            const Progress&) { return ends ? reasonsFor(state, run.get(), *ends, typed) : PairReasons(); },
        [this](PairReasons reasons) { showReasons(std::move(reasons)); });
}

void PairPane::showReasons(PairReasons reasons) {
    if (reasons.score) {
        m_scores->setText(
            Tr::tr("Score %1 · text %2").arg(scoreText(reasons.score->ranking), scoreText(reasons.score->text)));
    } else {
        m_scores->setText(m_ends ? Tr::tr("Not scored") : Tr::tr("No pair selected"));
    }
    setLine(m_factors, reasons.factors);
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
    const auto rows = m_table.rowsAs<PairRows>();
    return decision && rows && rows->listing().sought && !decision->answers(*rows->listing().sought) ? nullptr
                                                                                                     : decision;
}

void PairPane::showDecision() {
    const store::ProjectState& state = m_analysis.workspace().state();
    const bool isPair = m_ends && m_typedText.isEmpty();
    const store::Subject subject = isPair ? analyses::subjectOf(*m_ends) : store::Subject();
    const analyses::LinkDecision* stored = m_analysis.review()->on(subject);
    const analyses::LinkDecision* decision = shownDecision();
    const bool decidable = isPair && state.readOnlyReason.isEmpty();

    setLine(m_verdict, isPair ? markLabel(markOf(decision)) : QString(), markOf(decision));
    QString trail = analyses::trailLabel(*state.history, subject);
    if (decision && decision->isSuspect) {
        trail.prepend(changedTextNotice(*state.items, *decision) + u'\n');
    }
    setLine(m_trail, trail);
    const QList<analyses::Link> others =
        !stored ? QList<analyses::Link>() : (decision ? stored->detail.others : stored->standingLinks());
    setLine(m_others, others.isEmpty() ? QString() : Tr::tr("Imported: %1").arg(analyses::sentencesOf(others)));
    listLinks(decision);
    m_link->setEnabled(decidable);
    showConsequence(decision);
    m_bar->setSubject(subject.key, decidable, stored ? stored->entry->judgement.note : QString());
}

void PairPane::showConsequence(const analyses::LinkDecision* decision) {
    m_foreseeing.cancel();
    if (!m_ends || !m_typedText.isEmpty()) {
        setLine(m_consequence, {});
    } else if (const qsizetype selected = m_table.selectedCount(); selected > 1) {
        setLine(m_consequence, Tr::tr("A decision applies to all %1 selected pairs.").arg(countText(selected)));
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
    m_link->setVisible(m_ends && m_typedText.isEmpty());
    if (m_link->isHidden()) {
        return;
    }
    const bool accepted = analyses::verdictOf(decision) == Verdict::Accepted && !decision->detail.links.isEmpty();
    const QList<analyses::Link> standing = accepted ? decision->detail.links : QList{shownLink()};
    m_link->addItem(analyses::sentencesOf(standing));
    m_links << standing.first();
    for (const analyses::Link& link : analyses::possibleLinks(*m_ends, m_analysis.review()->linkTypes())) {
        if (standing != QList{link}) {
            m_link->addItem(link.sentence());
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
std::function<std::vector<analyses::Proposal>()> PairPane::selectedProposals() const {
    return
        [rows = m_table.rowsAs<PairRows>(), selected = m_table.selectedRows(), shown = *m_ends, chosen = m_chosenLink,
         settings = m_analysis.settings(), run = m_analysis.run(), seen = m_analysis.workspace().state()] {
            const auto sought = rows ? rows->listing().sought : std::nullopt;
            const auto proposalFor = [&](const analyses::Ends& ends) {
                analyses::Link link = analyses::linkFor(ends, settings, run.get());
                if (chosen) {
                    link = {.ends = chosen->ends == shown ? ends : ends.swapped(), .type = chosen->type};
                }
                const auto score = run ? run->scoreOf(ends) : std::nullopt;
                return analyses::Proposal{.link = link,
                                          .score = score,
                                          .fingerprint = analyses::fingerprintIn(*seen.items, ends),
                                          .onAllLinks = !sought};
            };
            auto proposals = mapped<std::vector<analyses::Proposal>>(
                selected, [&](quint32 row) { return proposalFor(rows->endsAt(row)); });
            return proposals.empty() ? std::vector{proposalFor(shown)} : proposals;
        };
}

void PairPane::decide(Verdict verdict) {
    const std::array verbs{Tr::tr("Clear Verdict"), Tr::tr("Accept"), Tr::tr("Reject")};
    const store::Edit edit{[proposals = selectedProposals(), verdict](store::Draft& draft) {
        return analyses::decideLinks(proposals(), verdict).apply(draft);
    }};
    perform(verbs.at(std::size_t(verdict)), edit, verdict != Verdict::Undecided);
}

void PairPane::note(const QString& text, bool moveOn) {
    const store::Edit edit{[proposals = selectedProposals(), text](store::Draft& draft) {
        auto pairs = mapped<std::vector<analyses::Ends>>(
            proposals(), [](const analyses::Proposal& proposal) { return proposal.link.ends; });
        return analyses::noteLinks(std::move(pairs), text).apply(draft);
    }};
    perform(Tr::tr("Note"), edit, moveOn);
}

/// Moves on at once, so that the next key finds the next pair, and once more if the decision settles that pair too.
void PairPane::perform(const QString& verb, const store::Edit& edit, bool moveOn) {
    const qsizetype selected = m_table.selectedCount();
    const QString text = selected > 1 ? Tr::tr("%1 (%2 pairs)").arg(verb, countText(selected))
                                      : Tr::tr("%1 (%2, %3)").arg(verb, m_ends->from.id, m_ends->to.id);
    const bool moved = moveOn && selected > 0 && m_table.selectNextOpen();
    m_analysis.workspace().perform(text, edit, [this, next = moved ? m_ends : std::nullopt](bool /*succeeded*/) {
        const auto row = m_table.currentRow();
        if (next && next == m_ends && row && m_table.rows()->mark(*row) == Mark::Settled) {
            m_table.selectNextOpen();
        }
    });
}

} // namespace lw::views

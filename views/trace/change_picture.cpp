#include "views/trace/change_picture.h"

#include "core/lists/filter_syntax.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

/// The attributes follow these in the choice of foldings.
enum class FoldChoice : quint8 { Automatic, Neighbourhood, Attributes };

graphs::Index rowOfNode(const analyses::Labelling& labelling, const analyses::TracedItem& node) {
    return labelling.explainer().rowOf(graphs::Kind::Node, node.side, node.item);
}

/// Returns for each row of the nodes' links whether it is listed or is the end of a listed edge. Without a list, it
/// returns whether it has changed.
std::vector<bool> wantedRows(const analyses::Labelling& labelling, const analyses::LinkRows* rows,
                             const SharedArranged& listed) {
    if (!rows) {
        return mapped<std::vector<bool>>(labelling.links().nodes, [&](const graphs::Link& link) {
            return !labelling.changes().of(graphs::Kind::Node, link).has(graphs::Change::Unchanged);
        });
    }
    std::vector<bool> isWanted(labelling.links().nodes.size());
    for (const quint32 row : listed->order) {
        for (const graphs::Link& link : nodeLinksOf(labelling, rows->at(row).kind, rows->at(row).linkIn(labelling))) {
            isWanted[rowOfNode(labelling, analyses::TracedItem::of(graphs::Kind::Node, link))] = true;
        }
    }
    return isWanted;
}

} // namespace

ChangePicture::ChangePicture(Jobs& jobs)
    : m_view(new ChangeView), m_back(new QToolButton), m_line(mutedLabel()), m_folding(new QComboBox),
      m_drawing(jobs, Jobs::Lane::Quick) {
    m_back->setObjectName("closeGroup");
    m_back->setText(Tr::tr("‹ Back"));
    m_back->setAutoRaise(true);
    m_back->setFocusPolicy(Qt::TabFocus);
    m_back->hide();
    m_line->setObjectName("pictureLine");
    // A second line would shrink the canvas, which may change the line again.
    m_line->setWordWrap(false);
    m_line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_folding->setObjectName("folding");
    m_folding->setAccessibleName(Tr::tr("How the picture is folded"));
    m_folding->setFocusPolicy(Qt::TabFocus);
    m_folding->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_back->setMaximumHeight(m_folding->sizeHint().height());
    QHBoxLayout* below = rowOf({m_back, m_line, m_folding});
    below->setStretch(1, 1);
    QVBoxLayout* column = columnOf({m_view, widgetOf(below)});
    column->setSpacing(spacing::small);
    setLayout(column);

    connect(m_view, &ChangeView::canvasChanged, this, &ChangePicture::redraw);
    connect(m_view, &ChangeView::unitClicked, this, &ChangePicture::activate);
    connect(m_view, &ChangeView::unitMenuWanted, this, &ChangePicture::showMenu);
    connect(m_view, &ChangeView::backWanted, this, &ChangePicture::goBack);
    connect(m_back, &QToolButton::clicked, this, &ChangePicture::goBack);
    connect(m_folding, &QComboBox::currentIndexChanged, this, [this] {
        m_opened.clear();
        redraw();
    });
}

void ChangePicture::setLabelling(analyses::SharedLabelling labelling) {
    const bool hasSameGraphs =
        labelling && m_labelling && labelling->comparison().graphs() == m_labelling->comparison().graphs();
    m_labelling = std::move(labelling);
    if (!hasSameGraphs) {
        m_opened.clear();
        m_item.reset();
        m_view->setScene(nullptr, {});
        offerFoldings();
    }
    redraw();
}

void ChangePicture::setListed(std::shared_ptr<const analyses::LinkRows> rows, SharedArranged listed) {
    if (rows || m_listedRows) {
        m_listedRows = std::move(rows);
        m_listed = std::move(listed);
        redraw();
    }
}

void ChangePicture::setSelection(std::optional<analyses::TracedItem> item) {
    m_item = item;
    ringSelection();
}

void ChangePicture::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void ChangePicture::offerFoldings() {
    constexpr qsizetype longestName = 30;
    const QSignalBlocker quiet(m_folding);
    m_folding->clear();
    m_folding->addItems({Tr::tr("Fold automatically"), Tr::tr("Fold by neighbourhood")});
    if (m_labelling) {
        for (const graphs::Attribute& attribute :
             m_labelling->comparison().graph(graphs::Side::Perturbed).attributes.nodes) {
            if (!attribute.isList && !attribute.isIncidental) {
                m_folding->addItem(Tr::tr("Fold by %1").arg(attribute.name.left(longestName)), attribute.name);
            }
        }
    }
}

graphs::FoldSettings ChangePicture::foldSettings() const {
    using enum graphs::FoldSettings::By;
    constexpr std::array ways{Automatic, Neighbourhood, Value};
    return {.by = ways.at(std::size_t(std::min(m_folding->currentIndex(), int(FoldChoice::Attributes)))),
            .attribute = m_folding->currentData().toString(),
            .isOpened = !m_opened.isEmpty()};
}

void ChangePicture::redraw() {
    m_drawing.cancel();
    if (!m_labelling || !isVisible()) {
        return;
    }
    // Rows of other graphs may linger while the new ones are arranged.
    const bool isNarrowed =
        m_listedRows && m_listedRows->labelling()->comparison().graphs() == m_labelling->comparison().graphs();
    m_drawing.start(
        {},
        [labelling = m_labelling, rows = isNarrowed ? m_listedRows : nullptr, listed = m_listed,
         opened = m_opened.isEmpty() ? nullptr : m_opened.back().nodes, settings = foldSettings(),
         canvas = m_view->canvas(), earlier = m_view->scene()](const Progress& progress) {
            const std::vector<bool> isWanted = wantedRows(*labelling, rows.get(), listed);
            std::vector<bool> isWithin(isWanted.size(), !opened);
            if (opened) {
                std::ranges::for_each(*opened, [&](const auto& node) { isWithin[rowOfNode(*labelling, node)] = true; });
            }
            auto subjects =
                filtered<std::vector<graphs::Index>>(std::views::iota(graphs::Index(0), graphs::Index(isWanted.size())),
                                                     [&](graphs::Index row) { return isWanted[row] && isWithin[row]; });
            return changeSceneOf(labelling, std::move(subjects), settings, canvas, earlier.get(), progress);
        },
        [this](const SharedChangeScene& scene) { present(scene); });
}

void ChangePicture::present(const SharedChangeScene& scene) {
    m_view->setScene(scene, m_listedRows || !m_opened.isEmpty() ? Tr::tr("None of the listed nodes is here.")
                                                                : Tr::tr("Nothing has changed."));
    ringSelection();
    QStringList parts;
    if (!m_opened.isEmpty()) {
        parts << Tr::tr("In %1.").arg(mapped(m_opened, &OpenedGroup::name).join(QStringLiteral(" › ")));
    }
    if (scene->folded.level != graphs::FoldedGraph::Level::Nodes) {
        parts << (m_listedRows ? Tr::tr("A ring counts listed nodes; click it to open it.")
                               : Tr::tr("A ring counts changed nodes; click it to open it."));
    }
    if (scene->folded.undrawnChanges > 0) {
        parts << Tr::plural("%Ln changed {edge or move is|edges or moves are} not drawn.",
                            scene->folded.undrawnChanges);
    }
    m_line->setText(parts.join(u' '));
    m_line->setToolTip(asToolTip(m_line->text()));
    m_back->setVisible(!m_opened.isEmpty());
}

void ChangePicture::ringSelection() {
    const SharedChangeScene& scene = m_view->scene();
    const bool isShown = scene && m_item && m_item->kind == graphs::Kind::Node;
    m_view->setChosen(isShown ? scene->folded.unitOfRow[rowOfNode(*scene->labelling, *m_item)] : graphs::none);
}

void ChangePicture::activate(graphs::Index unit) {
    const SharedChangeScene scene = m_view->scene();
    const auto nodeIn = [&](graphs::Index row) {
        return analyses::TracedItem::of(graphs::Kind::Node, scene->labelling->links().nodes[row]);
    };
    const graphs::FoldedGraph::Unit& clicked = scene->folded.units[unit];
    if (clicked.row != graphs::none) {
        emit nodeClicked(nodeIn(clicked.row).side, nodeIn(clicked.row).item);
    } else if (!clicked.subjects.empty() && !m_drawing.isRunning()) {
        m_opened.append(
            {nameOfUnit(*scene, unit), std::make_shared<const std::vector<analyses::TracedItem>>(
                                           mapped<std::vector<analyses::TracedItem>>(clicked.subjects, nodeIn))});
        redraw();
    }
}

void ChangePicture::showMenu(graphs::Index unit, const QPoint& screenPosition) {
    const SharedChangeScene scene = m_view->scene();
    const graphs::FoldedGraph::Unit& clicked = scene->folded.units[unit];
    if (clicked.row != graphs::none) {
        activate(unit);
        emit menuWanted(screenPosition);
        return;
    }
    QMenu* menu = passingMenu(this);
    const auto open = [this, scene, unit] {
        if (scene == m_view->scene()) {
            activate(unit);
        }
    };
    menu->addAction(Tr::tr("Open"), this, open)->setEnabled(!clicked.subjects.empty());
    if (scene->folded.level == graphs::FoldedGraph::Level::Values && clicked.foldedGroups == 0) {
        QString field = m_folding->currentData().toString();
        // An attribute that has the name of one of the list's own columns gets a prefix.
        const QList<lists::Column> columns = analyses::LinkRows(nullptr, scene->labelling).columns();
        field.prepend(lists::findField(columns, "attribute." + field) >= 0 ? "attribute." : "");
        const auto termFor = [&](const QString& name) -> QString {
            return lists::quotedForFilter(field.isEmpty() ? "list.in_module" : field) + u'=' +
                   lists::quotedForFilter(name);
        };
        const QString filter =
            termFor(clicked.name) + (clicked.formerName.isEmpty() ? QString() : " OR " + termFor(clicked.formerName));
        menu->addAction(Tr::tr("List Its Nodes"), this, [this, filter] { emit rowsWanted(filter); });
    }
    menu->popup(screenPosition);
}

void ChangePicture::goBack() {
    if (!m_opened.isEmpty()) {
        m_opened.removeLast();
        redraw();
    }
}

} // namespace lw::views

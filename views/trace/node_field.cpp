#include "views/trace/node_field.h"

#include "core/analyses/trace/link_words.h"

#include <QCompleter>
#include <QStringListModel>

namespace lw::views {
namespace {

/// Nodes that have no partner come first.
QStringList captionsWith(const QString& part, const analyses::Labelling& labelling, graphs::Side side,
                         const Progress& progress) {
    constexpr qsizetype most = 20;
    QStringList free;
    QStringList paired;
    for (graphs::NodeIndex node = 0; node < labelling.comparison().nodeCount(side) && free.size() < most; ++node) {
        progress.checkpoint();
        QStringList& found = labelling.explainer().linkOf(graphs::Kind::Node, side, node).isPair() ? paired : free;
        if (found.size() < most) {
            if (const QString caption = captionOf(labelling, graphs::Kind::Node, side, node);
                caption.contains(part, Qt::CaseInsensitive)) {
                found << caption;
            }
        }
    }
    return (free + paired).mid(0, most);
}

} // namespace

NodeField::NodeField(Jobs& jobs) : m_names(new QStringListModel(this)), m_searching(jobs, Jobs::Lane::Quick) {
    auto* completing = new QCompleter(m_names, this);
    completing->setFilterMode(Qt::MatchContains);
    completing->setCaseSensitivity(Qt::CaseInsensitive);
    setCompleter(completing);
    connect(this, &QLineEdit::textEdited, this, &NodeField::complete);
}

void NodeField::setNodes(analyses::SharedLabelling labelling, graphs::Side side) {
    m_searching.cancel();
    m_names->setStringList({});
    m_labelling = std::move(labelling);
    m_side = side;
}

void NodeField::complete(const QString& typed) {
    if (!m_labelling) {
        return;
    }
    m_searching.start(
        {},
        [part = typed.trimmed(), labelling = m_labelling, side = m_side](const Progress& progress) {
            return captionsWith(part, *labelling, side, progress);
        },
        [this](const QStringList& captions) {
            m_names->setStringList(captions);
            if (hasFocus() && !text().isEmpty()) {
                completer()->complete();
            }
        });
}

graphs::NodeIndex NodeField::node() const {
    const QString name = text().trimmed();
    const graphs::Graph& graph = m_labelling->comparison().graph(m_side);
    if (const graphs::NodeIndex known = graph.ids.find(name); known != graphs::none || name.isEmpty()) {
        return known;
    }
    std::vector<graphs::NodeIndex> named;
    for (graphs::NodeIndex each = 0; each < m_labelling->comparison().nodeCount(m_side); ++each) {
        if (const QString title = graph.title(each);
            !title.isEmpty() && name.contains(title) &&
            (title == name || captionOf(*m_labelling, graphs::Kind::Node, m_side, each) == name)) {
            named.push_back(each);
        }
    }
    return named.size() == 1 ? named.front() : graphs::none;
}

} // namespace lw::views

#pragma once

#include "core/analyses/trace/labelling.h"
#include "views/trace/trace_analysis.h"

#include <QLineEdit>

class QStringListModel;

namespace lw::views {

/// A field that names a node of one version by its id or its name, and completes any part of either.
class NodeField : public QLineEdit {
    Q_OBJECT

public:
    explicit NodeField(Jobs& jobs);

    /// The labelling may be null.
    void setNodes(analyses::SharedLabelling labelling, graphs::Side side);
    graphs::Side side() const { return m_side; }
    /// Returns none unless the text is a node's id or caption, or the name of exactly one node.
    graphs::NodeIndex node() const;

private:
    void complete(const QString& typed);

    analyses::SharedLabelling m_labelling;
    graphs::Side m_side = graphs::Side::Perturbed;
    QStringListModel* m_names;
    JobSlot m_searching;
};

} // namespace lw::views

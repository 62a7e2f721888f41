#pragma once

#include "views/requirements/requirements_analysis.h"
#include "views/shell/tab.h"

namespace lw::views {

/// What Similarity and Clusters do alike, being two views of one analysis: import, run, export and status.
class RequirementsTab : public Tab {
    Q_OBJECT

public:
    /// While there are no items that it could link, a table of edges is a graph.
    QString passesOn(const QStringList& paths) const override;
    void importFiles(const QStringList& paths) override;
    void openSample() override;

    QStringList commandLine() const override;
    QString status() const override;

protected:
    /// The description needs no formats and endings.
    RequirementsTab(RequirementsAnalysis& analysis, Description description);

    RequirementsAnalysis& analysis() const { return m_analysis; }

private:
    void importNext();

    RequirementsAnalysis& m_analysis;
    /// The first is being previewed or saved.
    QStringList m_importing;
};

} // namespace lw::views

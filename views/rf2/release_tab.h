#pragma once

#include "views/rf2/concept_listing.h"
#include "views/rf2/release_analysis.h"
#include "views/shell/tab.h"

namespace lw::views {

class ChangeOverview;
class CountBar;
class ReleasePanel;
class ReleaseWriting;

/// RF2 Release: what changes between a SNOMED CT release and the next, concept by concept, and the way to write it.
class ReleaseTab : public Tab {
    Q_OBJECT

public:
    explicit ReleaseTab(ReleaseAnalysis& analysis);

    void importFiles(const QStringList& paths) override;
    void openSample() override;
    void reveal(const store::Subject& subject) override;
    QList<ExportChoice> exportChoices() const override;
    QStringList commandLine() const override;
    QString status() const override;
    ResultTable& list() const override { return *m_table; }

private:
    void connectParts();
    std::optional<ReleaseList> listed() const;
    /// Returns whether the count of all changed concepts is chosen.
    bool showsChanged() const;
    /// Chooses the count that has every concept which changes in any way. It emits nothing.
    void chooseAffected();
    void revealFinding(const store::Subject& waiver);
    void showRun();
    void showReview();
    void showCounts();
    void drawBars();
    /// Makes the concept current, if one is given.
    void relist(std::optional<quint64> wanted = {});

    ReleaseAnalysis& m_analysis;
    ReleasePanel* m_panel;
    CountBar* m_counts;
    ChangeOverview* m_overview;
    ResultTable* m_table;
    ReleaseWriting* m_writing;
    /// Null while the list is of findings.
    analyses::ConceptRows::Sources m_sources;
    JobSlot m_listing;
    JobSlot m_charting;
    bool m_hasOnlyUpgrade = false;
};

} // namespace lw::views

#pragma once

#include "views/shell/tab.h"
#include "views/trace/link_listing.h"
#include "views/trace/trace_analysis.h"

#include <QComboBox>

namespace lw::views {

class CountBar;
class LinkPane;
class TracePictures;
class TraceSettings;

/// What became of each node and edge between two versions of a graph.
class TraceTab : public Tab {
    Q_OBJECT

public:
    explicit TraceTab(TraceAnalysis& analysis);

    void importFiles(const QStringList& paths) override;
    void openSample() override;
    void reveal(const store::Subject& subject) override;
    QList<ExportChoice> exportChoices() const override;
    QStringList commandLine() const override;
    QString status() const override;
    ResultTable& list() const override { return *m_table; }

private:
    graphs::Kind kind() const { return graphs::Kind(m_kind->currentIndex()); }
    void connectPictures();
    void showWaitingMenu();
    void explainEmptyList();
    /// Shows the counts that suit what is listed: nodes, edges or requirements.
    void offerCounts();
    /// Lists anew, or keeps the order of the rows, dropping those that merged and appending new ones.
    void relist(bool keepRows);
    void showListing(const LinkListing& listing, const analyses::SharedLabelling& labelling, bool keepRows);
    void selectNode(graphs::Side side, graphs::NodeIndex node);

    TraceAnalysis& m_analysis;
    TraceSettings* m_settings;
    CountBar* m_counts;
    TracePictures* m_pictures;
    ResultTable* m_table;
    QComboBox* m_kind;
    LinkPane* m_pane;
    /// Of the rows last given to the table.
    LinkListing m_listing;
    bool m_isListingDue = false;

    /// What to select when the next list arrives.
    std::optional<quint64> m_wanted;
    /// The row of the node that was last clicked in a picture, and where its menu is still to open.
    quint64 m_clicked = 0;
    std::optional<QPoint> m_menuPosition;
    JobSlot m_listingJob;
    JobSlot m_sampling;
};

} // namespace lw::views

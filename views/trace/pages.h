#pragma once

#include "views/trace/chart_data.h"
#include "views/trace/chart_page.h"

namespace lw::views {

/// A page that needs every method's result. The methods run once for all the pages that share the results.
class ComparingPage : public ChartPage {
public:
    struct Shared {
        explicit Shared(Jobs& jobs) : running(jobs, Jobs::Lane::Long) {}

        MethodResults results;
        /// The page that asked last is told when the job ends.
        ComparingPage* waiting = nullptr;
        JobSlot running;
    };

    void forgetRun(bool hasSameGraphs) override;

protected:
    ComparingPage(TraceAnalysis& analysis, std::shared_ptr<Shared> shared, const QString& title, Follows follows)
        : ChartPage(analysis, title, follows), m_shared(std::move(shared)) {}

    /// Returns null while they are being worked out. The page then says so, and is drawn again when they arrive.
    const MethodResults* methodResults(const Charted& charted);

private:
    std::shared_ptr<Shared> m_shared;
};

using SharedMethods = std::shared_ptr<ComparingPage::Shared>;

ChartPage* scoresPage(TraceAnalysis& analysis);
ChartPage* runsPage(TraceAnalysis& analysis);
ChartPage* simRankPage(TraceAnalysis& analysis, const SharedMethods& methods);
ChartPage* agreementPage(TraceAnalysis& analysis, const SharedMethods& methods);
ChartPage* heatMapPage(TraceAnalysis& analysis);
ChartPage* sweepPage(TraceAnalysis& analysis);
/// These three are offered only if the true links are known.
ChartPage* methodsPage(TraceAnalysis& analysis, const SharedMethods& methods);
ChartPage* thresholdsPage(TraceAnalysis& analysis);
ChartPage* confusionPage(TraceAnalysis& analysis);

} // namespace lw::views

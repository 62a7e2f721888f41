#include "views/trace/pages.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

class SimRankPage : public ComparingPage {
public:
    SimRankPage(TraceAnalysis& analysis, const SharedMethods& methods)
        : ComparingPage(analysis, methods, Tr::tr("SimRank"), Follows::Nothing),
          m_convergence(new SeriesChart(Tr::tr("SimRank Convergence"))) {
        arrange(m_convergence);
    }

private:
    void draw(const Charted& charted) override {
        const graphs::Matching* matching = &charted.labelling->run()->matching;
        if (matching->convergence.empty()) {
            const MethodResults* results = methodResults(charted);
            if (!results) {
                return;
            }
            matching = std::ranges::max_element(*results, {}, [](const auto& each) {
                           return each->convergence.size();
                       })->get();
        }
        m_convergence->setData(convergenceOf(*matching));
        say(true, Tr::tr("SimRank repeats until its scores settle. The line shows the most that any score changed in "
                         "each round."));
    }

    SeriesChart* m_convergence;
};

} // namespace

ChartPage* simRankPage(TraceAnalysis& analysis, const SharedMethods& methods) {
    return new SimRankPage(analysis, methods);
}

} // namespace lw::views

#pragma once

#include "core/analyses/rf2/release_analysis.h"
#include "views/shell/analysis.h"

namespace lw::views {

/// Keeps a reconciliation or comparison in step with the project's inputs, settings and decisions.
class ReleaseAnalysis : public Analysis {
    Q_OBJECT

public:
    explicit ReleaseAnalysis(Workspace& workspace);

    /// The last good run; null before the first.
    const analyses::SharedReleaseRun& run() const { return m_run; }
    analyses::SharedResult result() const override { return m_run; }
    analyses::Setup setup() const { return {inputs(), settings()}; }

    /// Adds what writing found in the package to the findings of run(), in place of what it found before.
    void listPackageFindings(std::vector<rf2::Finding> findings);

    /// Reads the files again too.
    void rerun() override;

signals:
    /// run() is of other files or settings.
    void runChanged();
    /// run() is the same under other decisions.
    void reviewChanged();
    void inputsChanged();

private:
    void followOpening() override;
    void followProject(const store::ProjectState& before) override;
    void followSettings(const QVariantMap& before) override;
    void start();
    void setRun(analyses::SharedReleaseRun run);
    void followHistory();

    analyses::SharedReleaseRun m_run;
    std::vector<rf2::Finding> m_packageFindings;
    /// Whether the inputs may have changed on disk since run() read them.
    bool m_mustRead = true;
    JobSlot m_reviewing;
};

} // namespace lw::views

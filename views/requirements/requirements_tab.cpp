#include "views/requirements/requirements_tab.h"

#include "core/analyses/trace/trace_analysis.h"
#include "views/requirements/import_dialog.h"
#include "views/widgets/count_bar.h"

#include <QPointer>

namespace lw::views {

namespace {

Tab::Description withFormats(Tab::Description description) {
    description.formats = Tr::tr(
        "CSV, Excel, Word, Markdown, ReqIF, OpenReq JSON and the exports of Jira, GitHub, GitLab and Azure DevOps");
    description.suffixes = requirements::importSuffixes();
    return description;
}

} // namespace

RequirementsTab::RequirementsTab(RequirementsAnalysis& analysis, Description description)
    : Tab(analysis, withFormats(std::move(description))), m_analysis(analysis) {
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this,
            [this] { setHasContent(!workspace().state().items->rows().empty()); });
    connect(&analysis, &RequirementsAnalysis::countsChanged, this, &Tab::statusChanged);
}

QString RequirementsTab::passesOn(const QStringList& paths) const {
    const bool hasItems = !workspace().state().items->live()->empty() || !m_importing.isEmpty();
    return !hasItems && analyses::areGraphTables(paths) ? QStringLiteral("trace") : QString();
}

void RequirementsTab::importFiles(const QStringList& paths) {
    const bool idle = m_importing.isEmpty();
    for (const QString& path : paths) {
        if (m_analysis.type().recognises(path)) {
            m_analysis.import(Tr::tr("Change Inputs"), {.paths = {path}});
        } else {
            m_importing << path;
        }
    }
    if (idle) {
        importNext();
    }
}

void RequirementsTab::importNext() {
    if (m_importing.isEmpty()) {
        return;
    }
    // Each file is previewed against the project as the one before left it.
    const auto goOn = [tab = QPointer(this)](bool /*imported*/) {
        if (tab) {
            tab->m_importing.removeFirst();
            tab->importNext();
        }
    };
    auto* dialog = new ImportDialog(workspace(), m_importing.first(), this);
    connect(dialog, &QDialog::rejected, this, [goOn] { goOn(false); });
    connect(dialog, &QDialog::accepted, this, [this, dialog, goOn] {
        workspace().perform(Tr::tr("Import %1").arg(QFileInfo(m_importing.first()).fileName()), dialog->edit(), goOn);
    });
    dialog->open();
}

void RequirementsTab::openSample() {
    m_analysis.import(Tr::tr("Open Sample"), {.paths = {":/samples/requirements.csv"}, .source = "sample"});
}

QStringList RequirementsTab::commandLine() const {
    if (!m_analysis.run()) {
        return {};
    }
    QVariantMap settings = m_analysis.settings();
    settings.insert(keys::threshold, m_analysis.threshold());
    return QStringList{"similar", "--project", workspace().state().path} +
           toArguments(analyses::queueParameters(settings), settings) + QStringList{"--out", "pairs.csv"};
}

QString RequirementsTab::status() const {
    if (!m_analysis.run()) {
        return {};
    }
    return reviewedText(m_analysis.counts());
}

} // namespace lw::views

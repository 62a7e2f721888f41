#include "views/requirements/requirements_tab.h"

#include "core/analyses/requirements/exports.h"
#include "core/analyses/requirements/spark_candidates.h"
#include "core/analyses/trace/file_roles.h"
#include "core/base/tr.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/store/item_store.h"
#include "views/requirements/import_dialog.h"
#include "views/widgets/parts.h"
#include "views/widgets/stage.h"

#include <QFileInfo>
#include <QPointer>

namespace lw::views {
namespace {

using requirements::Export;

ExportChoice resultsChoice(const QString& label, const QString& fileName, Export::Subject subject, bool available,
                           std::function<Export()> gather) {
    ExportChoice choice{.label = label, .fileName = fileName};
    for (const requirements::ExportFormat& format : requirements::exportFormats()) {
        if (format.subjects.contains(subject)) {
            choice.types.append({.label = format.label, .suffixes = format.suffix});
        }
    }
    if (available) {
        choice.prepare = [gather = std::move(gather)](const QString& path) {
            return [path, gather](const Progress& progress) { requirements::writeExport(path, gather(), progress); };
        };
    }
    return choice;
}

} // namespace

RequirementsTab::RequirementsTab(RequirementsAnalysis& analysis, const QString& name, const QString& title,
                                 const QString& purpose)
    : Tab(analysis, {.name = name,
                     .title = title,
                     .purpose = purpose,
                     .formats = Tr::tr("CSV, Excel, Jira, ReqIF, GitHub issues or OpenReq JSON"),
                     .suffixes = requirements::importSuffixes()}),
      m_analysis(analysis), m_sampling(workspace().jobs(), Jobs::Lane::Long) {
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this,
            [this] { setHasContent(!workspace().state().items->rows().empty()); });
    connect(&analysis, &RequirementsAnalysis::tallyChanged, this, &Tab::statusChanged);
    connect(&analysis, &RequirementsAnalysis::runChanged, this, [this] {
        report("notes", Banner::Kind::Notice, m_analysis.run() ? m_analysis.run()->notes().join(u'\n') : QString());
    });
}

bool RequirementsTab::recognises(const QString& path) const {
    return analyses::isItemCandidates(path);
}

QString RequirementsTab::passesOn(const QStringList& paths) const {
    const bool hasItems = !workspace().state().items->live()->empty() || !m_importing.isEmpty();
    return !hasItems && analyses::areGraphTables(paths) ? QStringLiteral("trace") : QString();
}

void RequirementsTab::importFiles(const QStringList& paths) {
    const bool idle = m_importing.isEmpty();
    for (const QString& path : paths) {
        if (analyses::isItemCandidates(path)) {
            workspace().perform(Tr::tr("Change Inputs"), analyses::setItemCandidates(path));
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
    auto* dialog = new ImportDialog(m_analysis, m_importing.first(), this);
    connect(dialog, &QDialog::rejected, this, [goOn] { goOn(false); });
    connect(dialog, &QDialog::accepted, this, [this, dialog, goOn] {
        workspace().perform(Tr::tr("Import %1").arg(QFileInfo(m_importing.first()).fileName()), dialog->edit(), goOn);
    });
    dialog->open();
}

void RequirementsTab::openSample() {
    m_sampling.start(
        Tr::tr("Reading"),
        [](const Progress& progress) {
            const auto document = requirements::readDocument(":/samples/requirements.csv", {}, progress);
            return std::make_shared<const analyses::Import>(
                analyses::Import{.contents = document->contents({}, {}, progress), .source = "sample"});
        },
        [this](const auto& import) { workspace().perform(Tr::tr("Open Sample"), analyses::importContents(import)); });
}

QList<ExportChoice> RequirementsTab::exportChoices() const {
    const analyses::SharedReview review = m_analysis.review();
    const analyses::SharedRun run = m_analysis.run();
    const double threshold = m_analysis.threshold();
    return {resultsChoice(Tr::tr("Pairs from the Threshold Up"), "pairs", Export::Subject::Pairs, run != nullptr,
                          [=] { return analyses::exportOfPairs(review, run->items(), run->pairsFrom(threshold)); }),
            resultsChoice(Tr::tr("Decisions and Links"), "decisions", Export::Subject::Decisions,
                          !review->decisions().empty(),
                          [state = workspace().state()] { return analyses::exportOfDecisions(state); }),
            resultsChoice(Tr::tr("Clusters"), "clusters", Export::Subject::Clusters,
                          review->clusters().count() < review->items()->size(),
                          [=] { return analyses::exportOfClusters(review); })};
}

QStringList RequirementsTab::commandLine() const {
    if (!m_analysis.run()) {
        return {};
    }
    QVariantMap settings = m_analysis.settings();
    settings.insert("threshold", m_analysis.threshold());
    return QStringList{"similar", "--project", workspace().state().path} +
           toArguments(requirements::runParameters(settings), settings) + QStringList{"--out", "pairs.csv"};
}

QString RequirementsTab::status() const {
    if (!m_analysis.run()) {
        return {};
    }
    const auto [undecided, reviewed] = m_analysis.tally();
    return reviewedText(reviewed, undecided);
}

} // namespace lw::views

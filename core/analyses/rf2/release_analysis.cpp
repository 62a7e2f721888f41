#include "core/analyses/rf2/release_analysis.h"

#include "core/analyses/rf2/project_ledger.h"
#include "core/analyses/rf2/release_cycle.h"
#include "core/analyses/rf2/release_import.h"
#include "core/base/passwords.h"
#include "core/engines/rf2/formats/run_configuration.h"
#include "core/engines/rf2/ids/id_source.h"
#include "core/engines/rf2/runs/settings.h"

#include <QDir>

namespace lw::analyses {
namespace {

class ReleaseAnalysisType : public AnalysisOf<ReleaseRequest, ReleaseRun> {
public:
    QString name() const override { return releaseName; }
    const DecisionPolicy& decisions() const override { return releasePolicy(); }
    bool recognises(const QString& path) const override {
        return rf2::isRf2Input(path) || rf2::isRunConfiguration(path);
    }
    QList<Block> describeContents(const ProjectState& state) const override { return signOffTables(state); }
    void merge(Merging& merging) const override { mergeIssuedIds(merging); }

    Outline outline() const override {
        const auto role = [](const QString& key, const QString& label) { return Role{key, label, "txt zip", true}; };
        Outline outline{.title = Tr::tr("RF2 Release"),
                        .roles = {role(keys::previous, Tr::tr("Previous release")),
                                  role(keys::base, Tr::tr("Base edition")),
                                  role(keys::current, Tr::tr("Classifier output or later release")),
                                  role(keys::additional, Tr::tr("Additional relationships")),
                                  role(keys::release, Tr::tr("Other files of the new release")),
                                  role(keys::beta, Tr::tr("Beta release"))},
                        .exports = releaseExports(nullptr),
                        .shareableKeys = {keys::mode, keys::previousAsOf, keys::currentAsOf, keys::changesOnly,
                                          keys::fixedGroups, keys::extensionModule, keys::defaultModule, keys::date,
                                          keys::ids, keys::idNamespace, keys::package, keys::status, keys::ownModules,
                                          keys::edition, keys::product, keys::from, keys::previousDate},
                        .readingKeys = keysOf(rf2::readingParameters() << releaseModeParameter()) << keys::previousDate,
                        .viewKeys = {keys::previousDate},
                        .countLabels = {{"concepts", Tr::tr("Concepts")}},
                        .readsReleases = true};
        outline.roles.last().isAdvanced = true;
        for (std::size_t change = 0; change < rf2::changeCount; ++change) {
            outline.countLabels.insert(wordingOf(rf2::Change(change)).key, wordingOf(rf2::Change(change)).label);
        }
        return outline;
    }

    Parameters parameters(const QVariantMap& /*settings*/) const override {
        Parameters parameters = Parameters{releaseModeParameter()} + rf2::readingParameters() + rf2::matchParameters() +
                                rf2::releaseParameters();
        parameters.removeIf([](const Parameter& each) { return each.key == keys::beta; });
        return parameters;
    }

    ReleaseRequest resolve(const ProjectState& state, const Overrides& overrides) const override {
        Setup setup = setupIn(state, overrides);
        // A stored date is one of the project's own files, and says nothing about others.
        for (const auto& [role, date] :
             {std::pair<QString, QString>(keys::previous, keys::previousAsOf), {keys::current, keys::currentAsOf}}) {
            const QStringList own = pathsOf(state.inputs.value(name()), role);
            const auto isOwn = [&](const QString& path) {
                return own.contains(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
            };
            if (!own.isEmpty() && !std::ranges::all_of(pathsOf(setup.inputs, role), isOwn) &&
                !overrides.settings.contains(date)) {
                setup.settings.remove(date);
            }
        }
        // Nor is the project's base that of releases which are named for a comparison.
        if (comparesReleases(setup) && !pathOf(overrides.inputs, keys::previous).isEmpty() &&
            pathOf(overrides.inputs, keys::base).isEmpty()) {
            setup.inputs.removeIf([](const Input& input) { return input.role == keys::base; });
        }
        const QVariantMap all = withInputs(setup);
        return {.paths = rf2::inputPathsIn(all),
                .matching = rf2::matchSettingsIn(all),
                .compares = comparesReleases(setup),
                .history = state.history};
    }

    SharedReleaseRun run(const ReleaseRequest& request, const ReleaseRun* earlier,
                         const Progress& progress) const override {
        if (request.paths.previous.paths.isEmpty()) {
            throw Error(Tr::tr("The previous release is missing. Add it to the inputs."));
        }
        return runRelease(request, earlier, progress);
    }

    /// A service's address goes without its login, and a list of reserved ids stays, so that two people never draw from
    /// it.
    Settings sharedSettings(const Settings& settings) const override {
        QVariantMap values = AnalysisType::sharedSettings(settings).value(name());
        if (const QString ids = values.value(keys::ids).toString(); rf2::namesService(ids)) {
            values.insert(
                keys::ids,
                QUrl(withoutPasswords(ids)).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment));
        } else if (ids.startsWith(u"list:")) {
            values.remove(keys::ids);
        }
        return {{name(), values}};
    }

    QStringList describeRedaction(const ProjectState& state) const override {
        const bool hasList = state.settings.value(name()).value(keys::ids).toString().startsWith(u"list:");
        return hasList ? QStringList{Tr::tr("The list of reserved ids is not packed, so that two people never assign "
                                            "the same ids from it.")}
                       : QStringList();
    }

protected:
    void takeFiles(const ImportRequest& request, Steps& steps) const override {
        const Progress& progress = steps.draft.progress;
        const auto change = [&](const QVariantMap& changes) { steps.apply(store::changeSettings(name(), changes)); };
        const QList<Input> present = steps.draft.state.inputs.value(name());
        const bool bringsFiles = !request.paths.isEmpty() || !request.inputs.isEmpty();
        const QList<Input> standing = bringsFiles ? withoutSample(present) : present;
        if (standing != present && !request.isComplete) {
            change({{keys::date, {}}, {keys::idNamespace, {}}, {keys::ids, {}}});
        }
        ReleaseFiles found = surveyReleaseFiles(request.paths, standing + request.inputs, progress);
        const QList<Input> chosen = request.inputs + found.inputs();
        for (const Input& input : request.inputs) {
            if (!request.isPreviewed && input.checksum.isEmpty()) {
                found.files.push_back({.survey = rf2::survey(input.path, progress), .role = input.role});
            }
        }
        change(found.changes());
        steps.apply(setInputs(name(), request.isComplete ? chosen : withImported(standing, chosen)));
        // This refuses an address that holds a password, which must never be stored, and a module that is no SCTID.
        if (const QString ids = request.settings.value(keys::ids).toString(); ids.contains(u"://")) {
            rf2::checkedServiceAddress(ids);
        }
        resolve(ProjectState::empty(), {{.settings = request.settings}});
    }
};

} // namespace

const AnalysisOf<ReleaseRequest, ReleaseRun>& releaseAnalysis() {
    static const ReleaseAnalysisType type;
    return type;
}

Parameter releaseModeParameter() {
    return {.key = keys::mode,
            .label = Tr::tr("Task"),
            .help =
                Tr::tr("Reconcile a classifier's output with the previous release, or compare two published releases."),
            .byDefault = "reconcile",
            .choices = {{"reconcile", Tr::tr("Reconcile")}, {"compare", Tr::tr("Compare releases")}}};
}

bool comparesReleases(const Setup& setup) {
    const bool waitsForClassifier = !pathOf(setup.inputs, keys::base).isEmpty() || setup.settings.contains(keys::mode);
    return (pathOf(setup.inputs, keys::current).isEmpty() && !waitsForClassifier) ||
           releaseModeParameter().valueIn(setup.settings) == "compare";
}

QVariantMap withInputs(const Setup& setup) {
    QVariantMap settings = setup.settings;
    for (const Input& input : setup.inputs) {
        settings.insert(input.role, pathsOf(setup.inputs, input.role));
    }
    return settings;
}

} // namespace lw::analyses

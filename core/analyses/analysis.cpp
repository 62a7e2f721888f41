#include "core/analyses/analysis.h"

#include <QJsonDocument>

namespace lw::analyses {

Export tableExport(const QString& name, const QString& label, std::function<io::TableView(const Progress&)> table) {
    return listExport(name, label, [table = std::move(table)](const Where& where, const Progress& progress) {
        return where.narrow(table(progress), progress);
    });
}

Export listExport(const QString& name, const QString& label,
                  std::function<io::TableView(const Where&, const Progress&)> table) {
    return {.name = name,
            .label = label,
            .types = {{Tr::tr("CSV"), "csv"}, {Tr::tr("Excel"), "xlsx"}, {Tr::tr("TSV"), "tsv"}},
            .write =
                [table = std::move(table)](const QString& path, const Where& where, const Progress& progress) {
                    io::writeTable(path, table(where, progress), progress);
                },
            .takesFilter = true};
}

QString Outline::labelOfRole(const QString& role) const {
    const auto found = std::ranges::find(roles, role, &Role::key);
    return found == roles.end() ? role : found->label;
}

Setup AnalysisType::setupIn(const ProjectState& state, const Setup& overrides) const {
    QVariantMap stored = state.settings.value(name());
    // The method decides which other parameters there are, so one that is not allowed must go first.
    if (attempt([&] { parameters(stored); }).error) {
        stored = allowedBy(parameters({}), stored);
    }
    stored = store::withChanges(stored, entailed(stored, overrides.settings));
    return {.inputs = withReplaced(state.inputs.value(name()), overrides.inputs),
            .settings = store::withChanges(allowedBy(parameters(stored), stored), overrides.settings)};
}

Edit AnalysisType::import(ImportRequest request) const {
    const auto take = [this, request = std::move(request)](Draft& draft) {
        Steps steps(draft);
        const Edit set = store::changeSettings(name(), entailed(draft.state.settings.value(name()), request.settings));
        steps.apply(set);
        takeFiles(request, steps);
        // The settings that were given count for more than those that follow from the files.
        steps.apply(store::changeSettings(name(), request.settings));
        return steps.reversal();
    };
    return store::keepingSettings(name(), outline().readingKeys, {take});
}

void AnalysisType::takeFiles(const ImportRequest& request, Steps& steps) const {
    QList<Input> chosen = request.inputs;
    for (const QString& path : request.paths) {
        chosen.append({.role = outline().roles.value(0).key, .path = path});
    }
    steps.apply(
        setInputs(name(), request.isComplete ? chosen : withReplaced(steps.draft.state.inputs.value(name()), chosen)));
}

Settings AnalysisType::sharedSettings(const Settings& settings) const {
    Settings shared{{name(), withOnly(settings.value(name()), outline().shareableKeys)}};
    for (const QString& section : outline().furtherSections) {
        shared.insert(section, settings.value(section));
    }
    return shared;
}

QVariantMap withOnly(QVariantMap values, const QStringList& keys) {
    values.removeIf([&](const QVariantMap::iterator& entry) { return !keys.contains(entry.key()); });
    return values;
}

QVariantMap chosenAmong(const Parameters& parameters, const QVariantMap& settings) {
    QVariantMap chosen;
    for (const Parameter& parameter : parameters) {
        if (parameter.valueIn(settings) != parameter.byDefault) {
            chosen.insert(parameter.key, parameter.valueIn(settings));
        }
    }
    return chosen;
}

QVariantMap allowedBy(const Parameters& parameters, QVariantMap settings) {
    for (const Parameter& parameter : parameters) {
        if (attempt([&] { parameter.valueIn(settings); }).error) {
            settings.remove(parameter.key);
        }
    }
    return settings;
}

QStringList keysOf(const Parameters& parameters) {
    return mapped(parameters, &Parameter::key);
}

QString spellSetting(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QStringList:
    case QMetaType::QVariantList:
        return value.toStringList().join("; ");
    case QMetaType::QVariantMap:
        return QString::fromUtf8(QJsonDocument::fromVariant(value).toJson(QJsonDocument::Compact));
    default:
        return value.toString();
    }
}

} // namespace lw::analyses

#include "core/analyses/registry/file_import.h"

#include "core/analyses/registry/registry.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/engines/rules/data/source.h"

namespace lw::analyses {
namespace {

QString analysisWithRole(const QString& role) {
    QStringList known;
    for (const AnalysisType* type : registry()) {
        for (const Role& each : type->outline().roles) {
            if (each.key == role) {
                return type->name();
            }
            known << each.key;
        }
    }
    throw Error(Tr::tr("\"%1\" is not the role of an input. The roles are: %2.").arg(role, known.join(", ")));
}

/// Returns whether the file is another delivery of data that the project's rules have.
bool continuesRuleData(const QString& path, const ProjectState& state) {
    const auto stemOf = [](const QString& file) { return rules::withoutDateStamp(rules::dataNameOf(file)); };
    return mapped(pathsOf(state.inputs.value(rulesName), dataRole), stemOf).contains(stemOf(path), Qt::CaseInsensitive);
}

const AnalysisType& analysisFor(const ImportRequest& request, const QString& analysis, const ProjectState& state) {
    QStringList named{analysis};
    for (const Input& input : request.inputs) {
        named << analysisWithRole(input.role);
    }
    for (const QString& path : analysis.isEmpty() ? request.paths : QStringList()) {
        const auto found =
            std::ranges::find_if(registry(), [&](const AnalysisType* type) { return type->recognises(path); });
        if (found != registry().end()) {
            named << (*found)->name();
        } else if (state.items->rows().empty() && continuesRuleData(path, state)) {
            named << rulesName;
        }
    }
    named.removeAll(QString());
    named.removeDuplicates();
    if (named.size() > 1) {
        throw Error(Tr::tr("These files are for several analyses: %1. Import the files of one analysis at a time.")
                        .arg(named.join(", ")));
    }
    return named.isEmpty() ? *registry().front() : *analysisNamed(named.first());
}

QVariant typedSetting(const Parameter& parameter, const QStringList& values) {
    if (values == QStringList{QString()}) {
        return {};
    }
    if (parameter.byDefault.typeId() == QMetaType::QStringList) {
        return values;
    }
    if (values.size() > 1) {
        throw Error(Tr::tr("The setting %1 is given more than once. Give it one value.").arg(parameter.key));
    }
    if (parameter.byDefault.typeId() == QMetaType::Bool && values[0] != u"true" && values[0] != u"false") {
        throw Error(Tr::tr("%1 must be true or false, not \"%2\".").arg(parameter.key, values[0]));
    }
    return parameter.checked(values[0]);
}

QStringList describeImport(const AnalysisType& type, const QStringList& keys, const Setup& before, const Setup& after) {
    const QString title = type.outline().title;
    QStringList lines;
    for (const Parameter& parameter : type.parameters(after.settings)) {
        if (keys.contains(parameter.key)) {
            lines << Tr::tr("%1: the setting %2 is now %3")
                         .arg(title, parameter.key, spellSetting(parameter.valueIn(after.settings)));
        }
    }
    for (const Input& input : after.inputs) {
        if (!before.inputs.contains(input)) {
            lines << Tr::tr("%1: the input \"%2\" is now %3").arg(title, input.role, input.path);
        }
    }
    for (const Input& input : before.inputs) {
        if (!pathsOf(after.inputs).contains(input.path)) {
            lines << Tr::tr("%1: %2 is no longer an input").arg(title, input.path);
        }
    }
    return lines;
}

} // namespace

QVariantMap typedSettings(const AnalysisType& type, const QVariantMap& present, const QStringList& assignments) {
    QMap<QString, QStringList> given;
    for (const QString& assignment : assignments) {
        if (!assignment.contains(u'=')) {
            throw Error(Tr::tr("Give a setting as KEY=VALUE, such as top=5."));
        }
        given[assignment.section(u'=', 0, 0)] << assignment.section(u'=', 1);
    }
    QVariantMap changes;
    while (!given.isEmpty()) {
        // One at a time and in their order, since a method decides which other settings there are.
        const Parameters parameters =
            type.parameters(store::withChanges(present, changes)) + type.outline().exportParameters;
        const auto next =
            std::ranges::find_if(parameters, [&](const Parameter& each) { return given.contains(each.key); });
        if (next == parameters.end()) {
            throw Error(Tr::tr("%1 has no setting \"%2\". Its settings are: %3.")
                            .arg(type.outline().title, given.firstKey(), keysOf(parameters).join(", ")));
        }
        changes.insert(next->key, typedSetting(*next, given.take(next->key)));
    }
    return changes;
}

Edit importFiles(ImportRequest request, const QString& analysis, const QStringList& assignments) {
    return {[given = std::move(request), analysis, assignments](Draft& draft) {
        const AnalysisType& type = analysisFor(given, analysis, draft.state);
        const Outline outline = type.outline();
        if (!outline.importsItems && (!given.source.isEmpty() || given.followsRenumbered)) {
            throw Error((given.followsRenumbered
                             ? Tr::tr("--follow-renumbered applies only to requirements, but these files are for %1.")
                             : Tr::tr("--source applies only to requirements, but these files are for %1."))
                            .arg(outline.title));
        }
        if (!outline.importsItems && (given.isWholeSource || !given.baselineName.isEmpty())) {
            throw Error(
                Tr::tr("--complete, --partial and --baseline apply only to requirements, but these files are for %1.")
                    .arg(outline.title));
        }
        const QStringList all = mapped(outline.importsItems ? QStringList() : given.reading.keys(),
                                       [&](const QString& key) { return key + u'=' + given.reading[key].toString(); });
        const Setup before = type.setupIn(draft.state);
        ImportRequest complete = given;
        complete.settings.insert(typedSettings(type, before.settings, all + assignments));
        Edit reversal = type.import(complete).apply(draft);
        if (given.say) {
            given.say(describeImport(type, complete.settings.keys(), before, type.setupIn(draft.state)));
        }
        return reversal;
    }};
}

} // namespace lw::analyses

#include "core/analyses/registry/registry.h"
#include "core/handover/merge.h"
#include "core/handover/pack_input.h"

#include <QDir>

namespace lw::handover {
namespace {

/// A setting that is not set has its default, which a side that works with the analysis may well have chosen.
Parameter parameterOf(const analyses::AnalysisType* type, const QVariantMap& values, const QString& key) {
    Parameters parameters;
    attempt([&] { parameters = type ? type->parameters(values) : Parameters(); });
    const auto parameter = std::ranges::find(parameters, key, &Parameter::key);
    return parameter == parameters.end() ? Parameter{.key = key} : *parameter;
}

/// Gives how many settings come in unopposed.
qsizetype mergeSection(Merging& merging, const QString& section, const QVariantMap& mine, const QVariantMap& theirs) {
    const analyses::AnalysisType* type = analyses::analysisNamed(section);
    const analyses::Outline outline = analyses::outlineOf(section);
    const bool iWorkWithIt = type && type->holdsWork(merging.mine);
    const bool theyWorkWithIt = type && type->holdsWork(merging.theirs);
    QStringList keys = mine.keys() + theirs.keys();
    keys.removeDuplicates();
    QVariantMap changes;
    qsizetype arrivals = 0;
    for (const QString& key : std::as_const(keys)) {
        const auto spell = [&](const QVariantMap& values) {
            return analyses::spellSetting(values.value(key, parameterOf(type, values, key).byDefault));
        };
        const auto describe = [&](const QVariantMap& values) {
            const bool hasDefault = !spell(values).isEmpty() && !outline.suggestedKeys.contains(key);
            const QString unset = hasDefault ? Tr::tr("%1 (default)").arg(spell(values)) : Tr::tr("Not set");
            return values.contains(key) ? spell(values) : unset;
        };
        if (spell(mine) == spell(theirs) || (iWorkWithIt && outline.viewKeys.contains(key)) ||
            (!theirs.contains(key) && !theyWorkWithIt)) {
            continue;
        }
        const QString label = parameterOf(type, mine, key).label;
        if (!mine.contains(key) && !iWorkWithIt) {
            changes.insert(key, theirs[key]);
            ++arrivals;
        } else if (merging.settle({.kind = Disagreement::Kind::Setting,
                                   .subject = Tr::tr("%1: %2").arg(outline.title, label.isEmpty() ? key : label),
                                   .mine = describe(mine),
                                   .theirs = describe(theirs)},
                                  {section, key, spell(mine), spell(theirs)}) == Keep::Theirs) {
            changes.insert(key, theirs.value(key));
        }
    }
    merging.edits.push_back(store::changeSettings(section, changes));
    return arrivals;
}

QString contentsOfInputs(const QList<store::Input>& inputs) {
    QStringList parts = mapped(inputs, [](const store::Input& input) { return input.role + u' ' + input.checksum; });
    parts.sort();
    return parts.join(u' ');
}

QString describeInputs(const analyses::Outline& outline, const QList<store::Input>& inputs) {
    constexpr int digits = 8;
    QStringList lines = mapped(inputs, [&](const store::Input& input) {
        return Tr::tr("%1: %2 (%3)")
            .arg(outline.labelOfRole(input.role), QFileInfo(input.path).fileName(), input.checksum.left(digits));
    });
    lines.sort();
    return lines.isEmpty() ? Tr::tr("No inputs") : lines.join(u'\n');
}

/// A file that my side has too stays mine. Others that lie in the pack are unpacked beside the project.
store::Edit takeInputs(const QString& pack, const store::Inputs& taken) {
    return {[pack, taken](store::Draft& draft) {
        const QFileInfo project(draft.state.path);
        const QString folder = unusedFolder(project.dir().filePath(QFileInfo(pack).completeBaseName() + "-inputs"));
        QStringList wanted;
        std::vector<store::Edit> edits;
        for (const auto& [analysis, theirs] : taken.asKeyValueRange()) {
            const QList<store::Input> mine = draft.state.inputs.value(analysis);
            QList<store::Input> inputs = theirs;
            for (store::Input& input : inputs) {
                const auto own = std::ranges::find_if(mine, [&](const store::Input& each) {
                    return each.checksum == input.checksum && QFileInfo::exists(each.path) &&
                           QFileInfo(each.path).fileName() == QFileInfo(input.path).fileName() &&
                           each.check(draft.progress) == store::Input::State::Same;
                });
                if (own != mine.end()) {
                    input.path = own->path;
                } else if (QDir::isRelativePath(input.path) && isPack(pack)) {
                    wanted << QFileInfo(input.path).path() + u'/';
                    input.path = folder + u'/' + input.path;
                }
            }
            edits.push_back(store::setInputs(analysis, inputs));
        }
        if (!wanted.isEmpty()) {
            PackArchive(pack).unpack(folder, wanted, draft.progress);
        }
        return store::inSequence(std::move(edits)).apply(draft);
    }};
}

/// Then a side that has no inputs for it has removed them.
bool hasRun(const store::ProjectState& state, const QString& analysis) {
    return std::ranges::count(*state.runs, analysis, &store::RunSummary::analysis) > 0;
}

} // namespace

void mergeSettings(Merging& merging) {
    const store::Settings mine = analyses::sharedSettings(merging.mine.settings);
    const store::Settings theirs = analyses::sharedSettings(merging.theirs.settings);
    qsizetype arrivals = 0;
    for (const analyses::AnalysisType* type : analyses::registry()) {
        for (const QString& section : QStringList{type->name()} + type->outline().furtherSections) {
            arrivals += mergeSection(merging, section, mine.value(section), theirs.value(section));
        }
    }
    merging.count(Tr::plural("The other copy has %Ln {setting|settings} that you have not set.", arrivals), arrivals);
}

void mergeInputs(Merging& merging) {
    store::Inputs taken;
    const store::ProjectState& other = merging.theirs;
    for (const analyses::AnalysisType* type : analyses::registry()) {
        const QString analysis = type->name();
        const analyses::Outline outline = type->outline();
        QList<store::Input> mine = merging.mine.inputs.value(analysis);
        const QList<store::Input> theirs = other.inputs.value(analysis);
        if (contentsOfInputs(mine) == contentsOfInputs(theirs) || (theirs.isEmpty() && !hasRun(other, analysis))) {
            continue;
        }
        std::ranges::transform(mine, mine.begin(),
                               [&](const store::Input& input) { return asItIsNow(input, merging.progress); });
        if (mine.isEmpty() && !hasRun(merging.mine, analysis)) {
            merging.preview.changesNothing = false;
            for (const store::Input& input : theirs) {
                merging.preview.lines
                    << Tr::tr("The other copy adds an input to %1: %2").arg(outline.title, input.path);
            }
        } else if (contentsOfInputs(mine) == contentsOfInputs(theirs) ||
                   merging.settle({.kind = Disagreement::Kind::Inputs,
                                   .subject = outline.title,
                                   .mine = describeInputs(outline, mine),
                                   .theirs = describeInputs(outline, theirs)},
                                  {analysis, contentsOfInputs(mine), contentsOfInputs(theirs)}) == Keep::Mine) {
            continue;
        }
        taken.insert(analysis, theirs);
    }
    merging.edits.push_back(takeInputs(merging.theirPath, taken));
}

} // namespace lw::handover

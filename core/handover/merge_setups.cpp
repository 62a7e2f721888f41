#include "core/analyses/analyses.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/base/passwords.h"
#include "core/base/tr.h"
#include "core/handover/merging.h"
#include "core/handover/pack_input.h"
#include "core/handover/privacy.h"
#include "core/store/setting_edits.h"

#include <QDir>

namespace lw::handover {
namespace {

/// A setting that is not set has its default, which a side that works with the analysis may well have chosen.
QVariant effectiveValue(const QString& section, const QVariantMap& values, const QString& key) {
    if (values.contains(key)) {
        return values[key];
    }
    Parameters parameters;
    attempt([&] { parameters = analyses::outlineOf(section).parameters(values); });
    const auto parameter = std::ranges::find(parameters, key, &Parameter::key);
    return parameter == parameters.end() ? QVariant() : parameter->byDefault;
}

QString nameOfSetting(const QString& section, const QString& key) {
    const analyses::AnalysisOutline outline = analyses::outlineOf(section);
    const Parameters parameters = outline.parameters({});
    const auto parameter = std::ranges::find(parameters, key, &Parameter::key);
    return Tr::tr("%1: %2").arg(outline.title,
                                parameter == parameters.end() || parameter->label.isEmpty() ? key : parameter->label);
}

QString describeSetting(const QVariantMap& values, const QString& key, const QString& spelled) {
    if (values.contains(key)) {
        return spelled;
    }
    // Without a threshold, the window suggests one.
    return spelled.isEmpty() || key == u"threshold" ? Tr::tr("Not set") : Tr::tr("%1 (default)").arg(spelled);
}

qsizetype mergeSection(Merging& merging, const QString& section, const QVariantMap& mine, const QVariantMap& theirs) {
    const bool iWorkWithIt = analyses::holdsWorkOf(merging.mine, section);
    const bool theyWorkWithIt = analyses::holdsWorkOf(merging.theirs.state, section);
    QStringList keys = mine.keys() + theirs.keys();
    keys.removeDuplicates();
    QVariantMap changes;
    qsizetype arrivals = 0;
    for (const QString& key : std::as_const(keys)) {
        const QString own = analyses::spellSetting(effectiveValue(section, mine, key));
        const QString other = analyses::spellSetting(effectiveValue(section, theirs, key));
        // Which records the Rules tab shows is no matter for agreement.
        const bool isView = section == analyses::rulesAnalysis && key == u"source" && iWorkWithIt;
        if (own == other || isView || (!theirs.contains(key) && !theyWorkWithIt)) {
            continue;
        }
        if (!mine.contains(key) && !iWorkWithIt) {
            changes.insert(key, theirs[key]);
            ++arrivals;
        } else if (merging.settle({.kind = Disagreement::Kind::Setting,
                                   .subject = nameOfSetting(section, key),
                                   .mine = describeSetting(mine, key, own),
                                   .theirs = describeSetting(theirs, key, other)},
                                  {section, key, own, other}) == Keep::Theirs) {
            changes.insert(key, theirs.value(key));
        }
    }
    merging.edits.push_back(store::changeSettings(section, changes));
    return arrivals;
}

void mergeSettings(Merging& merging) {
    const store::Settings mine = sharedSettings(merging.mine.settings);
    const store::Settings theirs = sharedSettings(merging.theirs.state.settings);
    QStringList sections = mine.keys() + theirs.keys();
    sections.removeDuplicates();
    qsizetype arrivals = 0;
    for (const QString& section : std::as_const(sections)) {
        if (!holdsRuleTexts(section) && section != mergesSection) {
            arrivals += mergeSection(merging, section, mine.value(section), theirs.value(section));
        }
    }
    merging.count(Tr::tr("Settings that only they have: %1."), arrivals);
}

/// A side whose text is still the one that every project starts with has not touched it. Gives how many come unopposed.
qsizetype mergeRuleTexts(Merging& merging, analyses::RecordSource source) {
    const analyses::RuleTexts start(store::ProjectState::empty(), source);
    const analyses::RuleTexts own(merging.mine, source);
    const analyses::RuleTexts other(merging.theirs.state, source);
    const auto plain = [](const QString& text) { return withoutPasswords(text).remove(u'\r').trimmed(); };
    qsizetype arrivals = 0;
    for (const analyses::RuleText which : analyses::allRuleTexts) {
        const QString mine = own.text(which);
        const QString theirs = other.text(which);
        // A text that is stored and empty may have been deleted.
        const auto isUntouched = [&](const analyses::RuleTexts& side) {
            const QString text = plain(side.text(which));
            return text == plain(start.text(which)) &&
                   (!text.isEmpty() || source != analyses::RecordSource::Files || side.values().isEmpty());
        };
        if (plain(theirs) == plain(mine) || isUntouched(other)) {
            continue;
        }
        if (isUntouched(own)) {
            ++arrivals;
        } else if (merging.settle({.kind = Disagreement::Kind::Rules,
                                   .subject = Tr::tr("%1 (%2)").arg(labelOf(which), labelOf(source)),
                                   .mine = mine,
                                   .theirs = theirs},
                                  {analyses::keyOf(source), QString::number(int(which)), mine, theirs}) == Keep::Mine) {
            continue;
        }
        merging.edits.push_back(analyses::changeRuleTexts(
            source, [which, theirs](analyses::RuleTexts& texts) { texts.setText(which, theirs); }));
    }
    return arrivals;
}

QString contentsOfInputs(const QList<store::Input>& inputs) {
    QStringList parts;
    for (const store::Input& input : inputs) {
        parts << input.role + u' ' + input.checksum;
    }
    parts.sort();
    return parts.join(u' ');
}

QString describeInputs(const analyses::AnalysisOutline& outline, const QList<store::Input>& inputs) {
    constexpr int digits = 8;
    QStringList lines;
    for (const store::Input& input : inputs) {
        lines << Tr::tr("%1: %2 (%3)")
                     .arg(outline.labelOfRole(input.role), QFileInfo(input.path).fileName(),
                          input.checksum.left(digits));
    }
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

void mergeInputs(Merging& merging) {
    store::Inputs taken;
    const store::ProjectState& other = merging.theirs.state;
    for (const analyses::AnalysisOutline& outline : analyses::analysisOutlines()) {
        const QString& analysis = outline.name;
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
                merging.preview.lines << Tr::tr("An input comes in for %1: %2").arg(outline.title, input.path);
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
    merging.edits.push_back(takeInputs(merging.theirs.path, taken));
}

} // namespace

void mergeSetups(Merging& merging) {
    mergeSettings(merging);
    qsizetype texts = 0;
    for (const analyses::RecordSource source : analyses::allRecordSources) {
        texts += mergeRuleTexts(merging, source);
    }
    merging.count(Tr::tr("Texts of rules, patterns or functions that only they have written: %1."), texts);
    mergeInputs(merging);
}

} // namespace lw::handover

#include "views/requirements/settings_panel.h"

#include "core/analyses/requirements/baselines/baseline_changes.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/analyses/requirements/search/link_choice.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "views/requirements/baseline_dialog.h"
#include "views/requirements/meaning_controls.h"
#include "views/requirements/set_swapper.h"
#include "views/shell/input_list.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

constexpr qsizetype mostSetsInField = 100;

/// How many items have each value; nothing if the values are too many to be sets.
QMap<QString, qint64> countValues(const requirements::ItemSet& items, const QString& field, const Progress& progress) {
    QMap<QString, qint64> counts;
    for (const requirements::Item& item : items.all()) {
        progress.checkpoint();
        for (const QString& value : item.valuesOf(field)) {
            ++counts[value];
        }
        if (counts.size() > mostSetsInField) {
            return {};
        }
    }
    return counts;
}

} // namespace

SettingsPanel::SettingsPanel(RequirementsAnalysis& analysis)
    : SettingsZone(analysis), m_analysis(analysis), m_surveying(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    auto* meaning = new MeaningControls(analysis);
    addToAdvanced(meaning);
    connect(meaning, &MeaningControls::turnedOn, this, &SettingsPanel::openAdvanced);
    connect(&analysis, &RequirementsAnalysis::settingsChanged, this, &SettingsPanel::present);
    connect(&analysis, &RequirementsAnalysis::runChanged, this, &SettingsPanel::present);
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this, &SettingsPanel::surveyItems);
    QToolButton* baselines = textButton("history", Tr::tr("Baselines…"));
    baselines->setObjectName("editBaselines");
    connect(baselines, &QToolButton::clicked, this,
            [this] { (new BaselineDialog(m_analysis.workspace(), this))->open(); });
    addToInputs(baselines);
    addToSettings(new SetSwapper(analysis));
    present();
}

SettingsPanel::Survey SettingsPanel::survey(const requirements::ItemSet& items, const Progress& progress) {
    Survey found;

    for (const auto& [source, count] : countValues(items, "source", progress).asKeyValueRange()) {
        found.sources.append({source, Tr::plural("%Ln {item|items}", count)});
    }

    QList<QList<Parameter::Choice>> byField;
    for (const QString& field : QStringList{"source", "component"} + items.fieldNames()) {
        QList<Parameter::Choice> sets;
        for (const auto& [value, count] : countValues(items, field, progress).asKeyValueRange()) {
            if (std::size_t(count) < items.size()) {
                sets.append({.key = field + u'=' + value,
                             .label = Tr::tr("%1: %2 (%3)").arg(field, value.left(40).simplified(), countText(count))});
            }
        }
        if (!sets.isEmpty()) {
            byField << sets;
        }
    }
    // A field that splits the items in two, such as a level or a source, is the likeliest to be meant.
    std::ranges::stable_sort(byField, {},
                             [](const auto& sets) { return sets.size() == 1 ? mostSetsInField : sets.size(); });
    for (const auto& sets : std::as_const(byField)) {
        found.sets << sets;
    }
    return found;
}

void SettingsPanel::surveyItems() {
    present();
    if (const requirements::SharedItems items = m_analysis.review()->items(); items != m_surveyed) {
        m_surveyed = items;
        m_surveying.start(
            {}, [items](const Progress& progress) { return survey(*items, progress); },
            [this](const Survey& found) {
                inputs().setHoldings(found.sources);
                m_sets = found.sets;
                present();
            });
    }
}

Parameters SettingsPanel::scopeParameters() const {
    const QVariantMap& settings = m_analysis.settings();
    const bool betweenSets = settings.contains(keys::from);
    const QString withinSet = settings.value(keys::earlier).toBool() ? "earlier" : "all";
    Parameters parameters{{.key = "scope",
                           .label = Tr::tr("Compare"),
                           .byDefault = betweenSets ? "sets" : withinSet,
                           .choices = {{"all", Tr::tr("Every item with every other")},
                                       {"earlier", Tr::tr("Each item with older ones")}}}};
    if (betweenSets || !m_sets.isEmpty()) {
        parameters.first().choices.append({"sets", Tr::tr("One set with another")});
    }
    if (betweenSets) {
        parameters.append({.key = keys::from,
                           .label = Tr::tr("First set (high level)"),
                           .help = Tr::tr("Each of these items gets its best matches."),
                           .byDefault = QString(),
                           .choices = m_sets});
        parameters.append({.key = keys::to,
                           .label = Tr::tr("Second set (low level)"),
                           .help = Tr::tr("The matches are sought among these items."),
                           .byDefault = QString(),
                           .choices = QList<Parameter::Choice>{{"", Tr::tr("All items")}} + m_sets});
    }
    const store::ItemStore& store = *m_analysis.workspace().state().items;
    if (settings.contains(keys::onlyNew) || store.sources().size() > 1 || analyses::baselineBeforeLastUpdate(store)) {
        const Parameters scope = requirements::scopeParameters();
        parameters << *std::ranges::find(scope, keys::onlyNew, &Parameter::key);
    }
    return parameters;
}

void SettingsPanel::present() {
    QVariantMap values = m_analysis.settings();
    values.insert(keys::threshold, m_analysis.threshold());
    Parameters parameters = scopeParameters() << analyses::leaveOutParameter()
                                              << analyses::acceptAsParameter(values, m_analysis.review()->linkTypes());
    const QStringList usual = analyses::keysOf(parameters) << keys::threshold << keys::language;
    parameters << requirements::searchParameters() << analyses::learnParameter() << requirements::methodParameter()
               << requirements::rankingMethod(values).parameters;
    presentSettings(parameters, usual, values);
}

void SettingsPanel::edit(const QString& key, const QVariant& value) {
    if (key == keys::method) {
        // Each method has a scale of its own.
        m_analysis.changeSettings({{key, value}, {keys::threshold, {}}});
        return;
    }
    if (key != u"scope") {
        m_analysis.changeSettings({{key, value}});
        return;
    }
    // The threshold and the type of link that suited one scope do not suit another.
    const bool sets = value == "sets";
    const analyses::Levels levels =
        analyses::levelsByLinks(*m_analysis.review(), mapped(m_sets, &Parameter::Choice::key))
            .value_or(analyses::Levels{m_sets.value(0).key, m_sets.value(1).key});
    m_analysis.changeSettings({{keys::earlier, value == "earlier" ? true : QVariant()},
                               {keys::from, sets ? levels.high : QVariant()},
                               {keys::to, sets ? levels.low : QVariant()},
                               {keys::threshold, {}},
                               {keys::acceptAs, {}}});
}

} // namespace lw::views

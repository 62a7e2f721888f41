#include "views/rules/rule_buttons.h"

#include "core/engines/rules/sets/set_check.h"
#include "views/rules/rule_dialog.h"
#include "views/rules/suggestion_dialog.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

analyses::SharedData dataAtHand(const RulesAnalysis& analysis) {
    return analysis.isLive() && analysis.run() ? analysis.run()->now->data : analysis.data();
}

/// Data that only patterns have asked for is held as records, which are costly to turn into tables.
QList<rules::TableOutline> outlinesAtHand(const RulesAnalysis& analysis) {
    const analyses::SharedData data = dataAtHand(analysis);
    if (data && !data->data.sets.empty()) {
        return mapped(data->data.sets, [](const rules::SharedTable& table) { return outlineOf(*table); });
    }
    const FieldsOfData fields = analysis.fieldsOfData();
    return mapped(fields.keys(), [&](const QString& name) { return rules::TableOutline{name, fields[name]}; });
}

std::vector<rules::SharedTable> tablesIn(const rules::Data& data, int threads) {
    std::vector<rules::SharedTable> tables = setsOf(data, {}, threads);
    const auto timed = filtered<rules::Records>(data.records, [](const auto& record) { return bool(record->time); });
    if (data.sets.empty() && !timed.empty()) {
        tables.push_back(rules::tableOfRecords(rules::dataNameOf(timed.front()->file), timed, threads));
    }
    return tables;
}

} // namespace

QWidget* ruleButtons(RulesAnalysis& analysis) {
    QToolButton* adder = textButton("add", Tr::tr("Rule"));
    adder->setAccessibleName(Tr::tr("New Rule"));
    adder->setToolTip(Tr::tr("Writes a rule from a template."));
    QToolButton* suggester = textButton("search", Tr::tr("Suggest"));
    suggester->setObjectName("suggestRules");
    suggester->setToolTip(Tr::tr("Lists rules that the data suggests, such as a unique key."));
    QHBoxLayout* row = rowOf({adder, suggester});
    row->setSpacing(0);
    QWidget* buttons = widgetOf(row);

    QObject::connect(adder, &QToolButton::clicked, buttons, [&analysis, buttons] {
        auto* dialog = new RuleDialog(analysis.text(), outlinesAtHand(analysis), buttons);
        QObject::connect(dialog, &QDialog::accepted, &analysis,
                         [&analysis, dialog] { analysis.appendText(dialog->windowTitle(), dialog->addition()); });
        dialog->open();
    });
    QObject::connect(suggester, &QToolButton::clicked, buttons, [&analysis, buttons] {
        const auto tables = [data = dataAtHand(analysis)](int threads) {
            return data ? tablesIn(data->data, threads) : std::vector<rules::SharedTable>();
        };
        auto* dialog = new SuggestionDialog(analysis.workspace().jobs(), analysis.text(), tables, buttons);
        QObject::connect(dialog, &SuggestionDialog::chosen, &analysis, [&analysis](const QString& addition) {
            analysis.appendText(Tr::tr("Add Suggested Rules"), addition);
        });
        dialog->open();
    });
    const auto follow = [&analysis, suggester] {
        const analyses::SharedData data = dataAtHand(analysis);
        suggester->setEnabled(data && data->recordCount() > 0);
    };
    QObject::connect(&analysis, &RulesAnalysis::compiled, buttons, follow);
    QObject::connect(&analysis, &RulesAnalysis::runChanged, buttons, follow);
    follow();
    return buttons;
}

} // namespace lw::views

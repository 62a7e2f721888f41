#include "views/trace/trace_settings.h"

#include "core/engines/graphs/methods/methods.h"
#include "core/engines/graphs/methods/sweep.h"
#include "views/trace/attribute_dialog.h"
#include "views/widgets/parts.h"

namespace lw::views {
namespace {

/// The roles that the files which are there leave no use for.
QStringList needlessRoles(const QList<store::Input>& inputs, bool ofRequirements) {
    namespace roles = analyses::traceRoles;
    static const QStringList selfContained{"ngs", "perturbed", "json", "dot", "gv", "graphml", "gml", "xml", "shards"};
    QStringList needless;
    for (const auto& [graph, nodes, links] :
         {std::tuple(roles::original, roles::originalNodes, roles::originalLinks),
          std::tuple(roles::perturbed, roles::perturbedNodes, roles::perturbedLinks)}) {
        if (ofRequirements || selfContained.contains(QFileInfo(store::pathOf(inputs, graph)).suffix().toLower())) {
            needless << nodes;
        }
        if (!ofRequirements) {
            needless << links;
        }
    }
    if (store::pathOf(inputs, roles::truth).isEmpty()) {
        needless << roles::otherLinks;
    }
    return needless;
}

} // namespace

TraceSettings::TraceSettings(TraceAnalysis& analysis)
    : m_analysis(analysis), m_inputs(new InputList(analysis.workspace(), analysis.type())), m_method(new ParameterForm),
      m_approach(mutedLabel()), m_comparison(new ParameterForm), m_attributes(new QPushButton),
      m_sweep(new ParameterForm) {
    m_attributes->setObjectName("attributes");
    m_attributes->setToolTip(Tr::tr("Ignore, map or weight an attribute, or give it a tolerance."));
    setLayout(sectionsOf({sectionOf(Tr::tr("Inputs"), m_inputs),
                          sectionOf(Tr::tr("Linking"), widgetOf(columnOf({m_method, m_approach}))),
                          sectionOf(Tr::tr("Comparison"), widgetOf(columnOf({m_comparison, m_attributes}))),
                          sectionOf(Tr::tr("Sweep"), m_sweep)}));
    for (const ParameterForm* form : {m_method, m_comparison, m_sweep}) {
        connect(form, &ParameterForm::edited, this,
                [this](const QString& key, const QVariant& value) { m_analysis.changeSettings({{key, value}}); });
    }
    connect(m_attributes, &QPushButton::clicked, this, &TraceSettings::editAttributes);
    connect(&analysis, &TraceAnalysis::settingsChanged, this, &TraceSettings::present);
    connect(&analysis, &TraceAnalysis::labellingChanged, this, &TraceSettings::present);
    present();
}

void TraceSettings::present() {
    const QVariantMap& settings = m_analysis.settings();
    const bool ofRequirements = m_analysis.source() && m_analysis.source()->revision;
    m_inputs->setRoles(analyses::traceInputRoles(ofRequirements));
    m_inputs->withhold(needlessRoles(m_analysis.inputs(), ofRequirements));
    m_sweep->parentWidget()->setVisible(!ofRequirements);
    m_method->present(Parameters{graphs::methodParameter()} + graphs::methodOf(settings).parameters, settings);
    m_comparison->present(graphs::comparisonParameters(), settings);
    m_sweep->present(graphs::sweepParameters(), settings);
    setLine(m_approach, m_analysis.labelling() ? m_analysis.labelling()->run()->matching.notes.join(u' ') : QString());
    qsizetype rules = 0;
    for (const Parameter& parameter : graphs::attributeParameters()) {
        rules += parameter.valueIn(settings).toStringList().size();
    }
    m_attributes->setText(rules == 0 ? Tr::tr("Attributes…") : Tr::tr("Attributes (rules: %1)…").arg(countText(rules)));
    m_attributes->setEnabled(m_analysis.source() || rules > 0);
}

void TraceSettings::editAttributes() {
    // With no graphs read, as after a rule that fits none, the dialog is empty and confirming it drops the rules.
    const auto nothing = std::make_shared<const graphs::Graph>();
    auto* dialog = new AttributeDialog(m_analysis.source() ? m_analysis.source()->comparison->graphs()
                                                           : graphs::BySide<graphs::SharedGraph>{nothing, nothing},
                                       m_analysis.settings(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_analysis.changeSettings(dialog->rules()); });
    dialog->open();
}

} // namespace lw::views

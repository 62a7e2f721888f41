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
    static const QStringList selfContained{"ngs", "perturbed", "json", "dot", "gv",  "graphml", "gml",
                                           "xml", "shards",    "gexf", "net", "paj", "cyjs"};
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
    : SettingsZone(analysis), m_analysis(analysis), m_approach(mutedLabel()), m_attributes(new QPushButton),
      m_sweep(new ParameterForm(QFormLayout::WrapAllRows)) {
    m_attributes->setObjectName("attributes");
    m_attributes->setToolTip(
        Tr::tr("Choose which attributes are compared, and give them a weight, a tolerance or their new name."));
    addToSettings(m_attributes);
    addToAdvanced(m_approach);
    addToAdvanced(sectionOf(Tr::tr("Sweep"), m_sweep));
    connect(m_sweep, &ParameterForm::edited, this, &TraceSettings::edit);
    connect(m_attributes, &QPushButton::clicked, this, &TraceSettings::editAttributes);
    connect(&analysis, &TraceAnalysis::settingsChanged, this, &TraceSettings::present);
    connect(&analysis, &TraceAnalysis::labellingChanged, this, &TraceSettings::present);
    present();
}

void TraceSettings::present() {
    const QVariantMap& settings = m_analysis.settings();
    const bool ofRequirements = m_analysis.source() && m_analysis.source()->revision;
    QHash<QString, QString> contents;
    for (const auto& [side, role] : {std::pair(graphs::Side::Original, analyses::traceRoles::original),
                                     {graphs::Side::Perturbed, analyses::traceRoles::perturbed}}) {
        if (const analyses::SharedCase source = m_analysis.source()) {
            const graphs::Graph& graph = source->comparison->graph(side);
            const auto [nodes, edges] = std::pair(graph.count(graphs::Kind::Node), graph.count(graphs::Kind::Edge));
            contents.insert(role,
                            ofRequirements
                                ? Tr::plural("%Ln {item|items}", nodes) + ", " + Tr::plural("%Ln {link|links}", edges)
                                : Tr::plural("%Ln {node|nodes}", nodes) + ", " + Tr::plural("%Ln {edge|edges}", edges));
        }
    }
    inputs().setContents(contents);
    inputs().withhold(needlessRoles(m_analysis.inputs(), ofRequirements));
    m_sweep->parentWidget()->setVisible(!ofRequirements);
    presentSettings(Parameters{graphs::methodParameter()} + graphs::methodOf(settings).parameters +
                        graphs::comparisonParameters(),
                    {keys::method, keys::ids, keys::undirected}, settings);
    m_sweep->present(graphs::sweepParameters(), settings);
    setLine(m_approach, m_analysis.labelling() ? m_analysis.labelling()->run()->matching.notes.join(u' ') : QString());
    qsizetype rules = 0;
    for (const Parameter& parameter : graphs::attributeParameters()) {
        rules += parameter.valueIn(settings).toStringList().size();
    }
    m_attributes->setText(rules == 0 ? Tr::tr("Choose Attributes…")
                                     : Tr::plural("Attributes (%Ln {rule|rules})…", rules));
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

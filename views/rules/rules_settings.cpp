#include "views/rules/rules_settings.h"

#include "core/constraints/formats/data_input.h"
#include "core/constraints/options.h"
#include "views/shell/input_list.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"

#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace lw::views {
namespace {

QPushButton* namedButton(const QString& name, const QString& text, const QString& help) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(help);
    return button;
}

QList<InputList::Role> rulesRoles() {
    return {{project::dataRole, Tr::tr("Data"), "txt jsonl ndjson json csv tsv xlsx", true},
            {project::predicateClassRole, Tr::tr("Java predicates"), "class"},
            {project::matcherClassRole, Tr::tr("Java matchers"), "class"}};
}

} // namespace

RulesSettings::RulesSettings(RulesAnalysis& analysis)
    : m_analysis(analysis), m_inputs(new InputList(analysis.workspace(), analysis.name(), rulesRoles())),
      m_allow(namedButton("allowJava", Tr::tr("Run the Classes…"), Tr::tr("Java classes run only once you agree."))),
      m_reading(new ParameterForm), m_notes(mutedLabel()), m_feed(new ParameterForm),
      m_listen(
          namedButton("listen", Tr::tr("Listen"), Tr::tr("Checks records as they arrive over UDP, and records them."))),
      m_replay(namedButton("replay", Tr::tr("Replay"), Tr::tr("Plays the data as a feed, at the chosen speed."))),
      m_stop(namedButton("stopFeed", Tr::tr("Stop"), Tr::tr("Ends the feed. What was heard becomes the data."))),
      m_feedStatus(plainLabel()), m_checking(new ParameterForm) {
    m_notes->setObjectName("notes");
    m_feedStatus->setObjectName("feedStatus");
    setLayout(sectionsOf(
        {sectionOf(Tr::tr("Inputs"), widgetOf(columnOf({m_inputs, m_allow, m_reading, m_notes}))),
         sectionOf(Tr::tr("Live"),
                   widgetOf(columnOf({m_feed, widgetOf(rowOf({m_listen, m_replay, m_stop})), m_feedStatus}))),
         sectionOf(Tr::tr("Checking"), m_checking)}));
    for (ParameterForm* form : {m_reading, m_feed, m_checking}) {
        connect(form, &ParameterForm::edited, this,
                [this](const QString& key, const QVariant& value) { m_analysis.changeSettings({{key, value}}); });
    }
    connect(m_allow, &QPushButton::clicked, this, &RulesSettings::askToRunJava);
    connect(m_listen, &QPushButton::clicked, &analysis, &RulesAnalysis::listen);
    connect(m_replay, &QPushButton::clicked, &analysis, &RulesAnalysis::replay);
    connect(m_stop, &QPushButton::clicked, &analysis, &RulesAnalysis::stopFeed);
    connect(&analysis, &RulesAnalysis::settingsChanged, this, &RulesSettings::present);
    connect(&analysis, &RulesAnalysis::compiled, this, &RulesSettings::present);
    connect(&analysis, &RulesAnalysis::runChanged, this, &RulesSettings::present);
    connect(&analysis, &RulesAnalysis::failed, this, &RulesSettings::present);
    connect(&analysis, &RulesAnalysis::feedChanged, this, &RulesSettings::presentFeed);
    present();
}

Parameters RulesSettings::readingParameters() const {
    const QStringList files = m_analysis.setup().dataFiles;
    const auto anyEndsIn = [&](QStringView ending) {
        return std::ranges::any_of(files,
                                   [&](const QString& file) { return file.endsWith(ending, Qt::CaseInsensitive); });
    };
    const QString time = m_analysis.settings().value("time").toString();
    QStringList keys{"datatype"};
    if (std::ranges::any_of(files, constraints::isTableFile)) {
        keys = QStringList{"time", "header"} +
               (anyEndsIn(u".xlsx") ? QStringList{"sheet"} : QStringList{"separator", "encoding"});
        keys << (time.isEmpty() ? QString() : "date-order");
    }
    Parameters parameters = constraints::dataOptions();
    parameters.removeIf([&](const Parameter& parameter) { return !keys.contains(parameter.key); });
    if (Parameter& first = parameters.first(); first.key == u"time") {
        first.choices.push_back({QStringLiteral(""), Tr::tr("None: plain tables")});
        QStringList columns = m_analysis.vocabulary().fields << time;
        columns.removeAll(QString());
        columns.removeDuplicates();
        for (const QString& column : std::as_const(columns)) {
            first.choices.push_back({column, column});
        }
    }
    return parameters;
}

void RulesSettings::present() {
    m_reading->present(readingParameters(), m_analysis.settings());
    m_feed->present(feedParameters(), m_analysis.settings());
    m_checking->present(constraints::checkingOptions(), m_analysis.settings());
    m_allow->setVisible(!m_analysis.classesToAllow().isEmpty());

    QStringList notes;
    if (const project::SharedData& data = m_analysis.data();
        data && !data->data.records.empty() && !m_analysis.isLive()) {
        notes << Tr::tr("Records: %1.").arg(countText(std::ssize(data->data.records))) << data->data.notes;
    }
    if (const auto& run = m_analysis.run(); run && run->now->result.recordCount > 0) {
        notes << warningsOf(run->now->result);
    }
    setLine(m_notes, notes.join(u'\n'));
    presentFeed();
}

void RulesSettings::presentFeed() {
    const bool isLive = m_analysis.isLive();
    const auto& program = m_analysis.program();
    const project::SharedData& data = m_analysis.data();
    const bool canFeed =
        program && !m_analysis.problem() && program->specification().kind != constraints::DataKind::Tables;
    m_listen->setVisible(!isLive);
    m_replay->setVisible(!isLive);
    m_stop->setVisible(isLive);
    m_listen->setEnabled(canFeed && m_analysis.workspace().isWritable());
    m_replay->setEnabled(canFeed && data && !data->data.records.empty() &&
                         data->data.kind == program->specification().kind && !m_analysis.setup().sources.usesJava());
    m_feed->setEnabled(!isLive);
    m_reading->setEnabled(!isLive);
    m_inputs->setEnabled(!isLive);
    setLine(m_feedStatus, m_analysis.feedStatus());
}

void RulesSettings::askToRunJava() {
    auto* question =
        new QMessageBox(QMessageBox::Question, Tr::tr("Run Java Classes"),
                        Tr::tr("A Java class can do anything that you can on this computer. Run these only "
                               "if you trust whoever made them.\n\n%1")
                            .arg(QDir::toNativeSeparators(m_analysis.classesToAllow().join(u'\n'))),
                        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    QPushButton* agree = question->addButton(Tr::tr("Run"), QMessageBox::AcceptRole);
    agree->setObjectName("agree");
    connect(agree, &QPushButton::clicked, &m_analysis, &RulesAnalysis::allowClasses);
    question->open();
}

} // namespace lw::views

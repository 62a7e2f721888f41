#include "views/rules/rules_settings.h"

#include "core/engines/rules/options.h"
#include "views/rules/data_dialog.h"
#include "views/shell/input_list.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"

#include <QDir>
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

} // namespace

RulesSettings::RulesSettings(RulesAnalysis& analysis)
    : m_analysis(analysis), m_source(new ParameterForm), m_inputs(new InputList(analysis.workspace(), analysis.type())),
      m_allow(namedButton("allowJava", Tr::tr("Run the Classes…"), Tr::tr("Java classes run only once you agree."))),
      m_reading(new ParameterForm),
      m_records(namedButton("showRecords", Tr::tr("Show the Records…"),
                            Tr::tr("Lists the records as the rules see them, with all their fields."))),
      m_notes(mutedLabel()), m_feed(new ParameterForm),
      m_listen(
          namedButton("listen", Tr::tr("Listen"), Tr::tr("Checks records as they arrive over UDP, and records them."))),
      m_replay(namedButton("replay", Tr::tr("Replay"), Tr::tr("Plays the data as a feed, at the chosen speed."))),
      m_stop(namedButton("stopFeed", Tr::tr("Stop"), Tr::tr("Ends the feed. What was heard becomes the data."))),
      m_feedStatus(plainLabel()), m_feedNotes(mutedLabel()),
      m_liveSection(sectionOf(Tr::tr("Live"), widgetOf(columnOf({m_feed, widgetOf(rowOf({m_listen, m_replay, m_stop})),
                                                                 m_feedStatus, m_feedNotes})))),
      m_checking(new ParameterForm) {
    m_notes->setObjectName("notes");
    m_feedStatus->setObjectName("feedStatus");
    setLayout(sectionsOf(
        {sectionOf(Tr::tr("Inputs"), widgetOf(columnOf({m_source, m_inputs, m_allow, m_reading, m_records, m_notes}))),
         m_liveSection, sectionOf(Tr::tr("Checking"), m_checking)}));
    for (ParameterForm* form : {m_source, m_reading, m_feed, m_checking}) {
        connect(form, &ParameterForm::edited, this,
                [this](const QString& key, const QVariant& value) { m_analysis.changeSettings({{key, value}}); });
    }
    connect(m_allow, &QPushButton::clicked, this, &RulesSettings::askToRunJava);
    connect(m_records, &QPushButton::clicked, this, &RulesSettings::showRecords);
    connect(m_listen, &QPushButton::clicked, &analysis, &RulesAnalysis::listen);
    connect(m_replay, &QPushButton::clicked, &analysis, &RulesAnalysis::replay);
    connect(m_stop, &QPushButton::clicked, &analysis.feed(), &LiveFeed::stop);
    connect(&analysis, &RulesAnalysis::settingsChanged, this, &RulesSettings::present);
    connect(&analysis, &RulesAnalysis::compiled, this, &RulesSettings::present);
    connect(&analysis, &RulesAnalysis::runChanged, this, &RulesSettings::present);
    connect(&analysis, &RulesAnalysis::failed, this, &RulesSettings::present);
    connect(&analysis, &RulesAnalysis::feedChanged, this, &RulesSettings::presentFeed);
    present();
}

void RulesSettings::present() {
    const bool ofFiles = m_analysis.source() == analyses::RecordSource::Files;
    m_source->present(analyses::sourceOptions().first(m_analysis.source() == analyses::RecordSource::Release ? 2 : 1),
                      m_analysis.settings());
    for (QWidget* part : QWidgetList{m_inputs, m_reading}) {
        part->setVisible(ofFiles);
    }
    // Plain tables have no time, so nothing can be fed to their rules.
    const bool ofTables = m_analysis.data() && m_analysis.data()->data.kind == rules::DataKind::Tables;
    m_liveSection->setVisible(m_analysis.isLive() || (ofFiles && !ofTables));
    m_reading->present(
        readingParameters(m_analysis.setup().dataFiles, m_analysis.settings(), m_analysis.vocabulary().fields),
        m_analysis.settings());
    m_feed->present(feedParameters(), m_analysis.settings());
    m_checking->present(rules::checkingOptions(), m_analysis.settings());
    m_allow->setVisible(!m_analysis.classesToAllow().isEmpty());

    QStringList notes;
    if (const analyses::SharedData& data = m_analysis.data();
        data && !data->data.records.empty() && !m_analysis.isLive()) {
        notes << Tr::tr("Records: %1.").arg(countText(std::ssize(data->data.records))) << data->data.notes;
    }
    if (const auto& run = m_analysis.run(); run && run->now->result.recordCount > 0) {
        notes << analyses::warningsOn(run->now->result, run->now->setup.source);
    }
    // During a feed they come and go, and must not move its Stop button.
    setLine(m_analysis.isLive() ? m_feedNotes : m_notes, notes.join(u'\n'));
    setLine(m_analysis.isLive() ? m_notes : m_feedNotes, {});
    presentFeed();
}

void RulesSettings::presentFeed() {
    const bool isLive = m_analysis.isLive();
    const auto& program = m_analysis.program();
    const analyses::SharedData& data = m_analysis.data();
    const bool canFeed = program && !m_analysis.problem() && program->specification().kind != rules::DataKind::Tables;
    m_listen->setVisible(!isLive);
    m_replay->setVisible(!isLive);
    m_stop->setVisible(isLive);
    m_listen->setEnabled(canFeed && m_analysis.workspace().isWritable());
    m_replay->setEnabled(canFeed && data && !data->data.records.empty() &&
                         data->data.kind == program->specification().kind && m_analysis.classesToAllow().isEmpty());
    m_source->setEnabled(!isLive);
    m_records->setEnabled(!isLive && data && !data->data.records.empty());
    m_feed->setEnabled(!isLive);
    m_reading->setEnabled(!isLive);
    m_inputs->setEnabled(!isLive);
    setLine(m_feedStatus, m_analysis.feed().status(!m_analysis.classesToAllow().isEmpty()));
}

void RulesSettings::showRecords() {
    (new DataDialog(m_analysis.workspace().jobs(), m_analysis.data(), this))->open();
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

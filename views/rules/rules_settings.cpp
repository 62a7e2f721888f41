#include "views/rules/rules_settings.h"

#include "core/engines/rules/data/table.h"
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
    : SettingsZone(analysis), m_analysis(analysis), m_source(new ParameterForm(QFormLayout::WrapAllRows)),
      m_allow(namedButton("allowJava", Tr::tr("Run the Classes…"), Tr::tr("Java classes run only once you agree."))),

      m_records(namedButton("showRecords", Tr::tr("Show the Records…"),
                            Tr::tr("Lists the records as the rules see them, with all their fields."))),
      m_feed(new ParameterForm),
      m_listen(
          namedButton("listen", Tr::tr("Listen"), Tr::tr("Checks records as they arrive over UDP, and keeps them."))),
      m_follow(namedButton("follow", Tr::tr("Follow"),
                           Tr::tr("Checks the stream's file from its start, and then as it grows."))),
      m_replay(namedButton("replay", Tr::tr("Replay"),
                           Tr::tr("Replays the loaded records as if they were arriving now, at the chosen speed."))),
      m_stop(namedButton("stopFeed", Tr::tr("Stop"), Tr::tr("Ends the feed. Records that came over UDP are kept."))),
      m_feedStatus(plainLabel()),
      m_liveSection(sectionOf(
          Tr::tr("Live feed"),
          widgetOf(columnOf({m_feed, widgetOf(rowOf({m_listen, m_follow, m_stop})), m_replay, m_feedStatus})))),
      m_counting(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    m_feedStatus->setObjectName("feedStatus");
    addToInputs(m_allow);
    addToInputs(m_records);
    addToSettings(m_source);
    addToAdvanced(m_liveSection);
    for (ParameterForm* form : {m_source, m_feed}) {
        connect(form, &ParameterForm::edited, this,
                [this](const QString& key, const QVariant& value) { m_analysis.changeSettings({{key, value}}); });
    }
    connect(m_allow, &QPushButton::clicked, this, &RulesSettings::askToRunJava);
    connect(m_records, &QPushButton::clicked, this, &RulesSettings::showRecords);
    connect(m_listen, &QPushButton::clicked, &analysis, &RulesAnalysis::listen);
    connect(m_follow, &QPushButton::clicked, &analysis, &RulesAnalysis::follow);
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
    inputs().setVisible(ofFiles);
    // Plain tables have no time, so nothing can be fed to their rules.
    const bool ofTables = m_analysis.data() && m_analysis.data()->data.kind == rules::DataKind::Tables;
    m_liveSection->setVisible(m_analysis.isLive() || (ofFiles && !ofTables));
    m_feed->present(feedParameters(), m_analysis.settings());

    m_allow->setVisible(!m_analysis.classesToAllow().isEmpty());

    const analyses::SharedData& data = m_analysis.data();
    const Parameters reading =
        ofFiles ? readingParameters(m_analysis.setup(), data ? data->fields : QStringList()) : Parameters();
    presentSettings(reading + rules::checkingOptions(), {keys::time}, m_analysis.settings());
    countRecords();
    presentFeed();
}

void RulesSettings::countRecords() {
    const analyses::SharedData& data = m_analysis.data();
    if (std::exchange(m_counted, data).lock() == data) {
        return;
    }
    const auto count = [data](const Progress&) {
        QHash<QString, qint64> counts;
        for (const rules::RecordPointer& record :
             data ? std::span(data->data.records) : std::span<const rules::RecordPointer>()) {
            ++counts[record->file];
        }
        for (std::size_t at = 0; data && data->data.records.empty() && at < data->data.sets.size(); ++at) {
            if (const rules::DataTable& table = *data->data.sets[at]; table.rowCount() > 0) {
                counts[table.locationOf(0).file] = qint64(table.rowCount());
            }
        }
        QHash<QString, QString> contents;
        for (const auto& [file, records] : std::as_const(counts).asKeyValueRange()) {
            contents.insert(file, Tr::plural("%Ln {record|records}", records));
        }
        return contents;
    };
    m_counting.start({}, count, [this](const QHash<QString, QString>& contents) { inputs().setContents(contents); });
}

void RulesSettings::presentFeed() {
    const bool isLive = m_analysis.isLive();
    const auto& program = m_analysis.program();
    const analyses::SharedData& data = m_analysis.data();
    const bool canFeed = program && !m_analysis.problem() && program->specification().kind != rules::DataKind::Tables;
    m_listen->setVisible(!isLive);
    m_follow->setVisible(!isLive);
    m_replay->setVisible(!isLive);
    m_stop->setVisible(isLive);
    m_listen->setEnabled(canFeed && m_analysis.workspace().isWritable());
    m_follow->setEnabled(canFeed && fileToFollow(m_analysis.draft()));
    m_replay->setEnabled(canFeed && canReplay(m_analysis.draft()) && m_analysis.classesToAllow().isEmpty());
    m_source->setEnabled(!isLive);
    m_records->setEnabled(!isLive && data && data->recordCount() > 0);
    m_feed->setEnabled(!isLive);
    inputs().setEnabled(!isLive);
    for (const Parameter& option : rules::dataOptions()) {
        if (auto* field = findChild<QWidget*>(option.key)) {
            field->setEnabled(!isLive);
        }
    }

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

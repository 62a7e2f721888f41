#include "views/rf2/release_panel.h"

#include "core/analyses/rf2/release_cycle.h"
#include "core/engines/rf2/ids/id_source.h"
#include "core/engines/rf2/runs/settings.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"

#include <QCheckBox>
#include <QRegularExpression>

namespace lw::views {
namespace {

/// A choice among the dates that the files have, and the one that is set in any case.
Parameter withDates(Parameter parameter, const QString& unset, std::vector<rf2::Date> dates, const QString& chosen) {
    if (const rf2::Date date = rf2::parseDate(chosen.toStdString());
        date != rf2::Date::None && std::ranges::count(dates, date) == 0) {
        dates.push_back(date);
    }
    if (!dates.empty()) {
        parameter.choices.append({QString(), unset});
    }
    for (const rf2::Date date : std::views::reverse(dates)) {
        parameter.choices.append({toText(date), toText(date)});
    }
    return parameter;
}

QString withoutFolders(QString note) {
    static const QRegularExpression folders("^.*/(?=[^/]*: )");
    return note.remove(folders).replace(u'_', QStringLiteral("_\u200b"));
}

/// Says what each role's inputs hold.
QHash<QString, QString> contentsByRole(const rf2::Diff& diff) {
    const auto rowsIn = [](const rf2::RowSet& side) {
        return Tr::plural("%Ln active {relationship|relationships}", std::ssize(side.active.rows()));
    };
    const rf2::Extension& extension = diff.extension();
    QHash<QString, QString> contents{{keys::previous, rowsIn(diff.previous())},
                                     {keys::current, rowsIn(diff.current())}};
    if (extension.baseDate != rf2::Date::None) {
        contents.insert(keys::base, Tr::tr("Version %1 is used").arg(toText(extension.baseDate)));
        contents.insert(keys::previous, Tr::tr("%1 with the base").arg(rowsIn(diff.previous())));
    }
    return contents;
}

} // namespace

ReleasePanel::ReleasePanel(ReleaseAnalysis& analysis)
    : SettingsZone(analysis), m_analysis(analysis), m_write(new QPushButton(Tr::tr("Write Release…"))),
      m_publish(new QPushButton(Tr::tr("Publish Ids…"))), m_next(new QPushButton(Tr::tr("Start Next Release…"))),
      m_buttons(widgetOf(rowOf({m_write, m_publish}))), m_filesRead(mutedLabel()) {
    m_write->setObjectName("writeRelease");
    m_publish->setObjectName("publishIds");
    m_write->setFocusPolicy(Qt::TabFocus);
    m_publish->setFocusPolicy(Qt::TabFocus);
    m_next->setObjectName("startNextRelease");
    m_next->setFocusPolicy(Qt::TabFocus);
    addToInputs(m_next);
    connect(m_next, &QPushButton::clicked, this, &ReleasePanel::nextReleaseWanted);
    m_filesRead->setObjectName("filesRead");
    m_filesRead->hide();
    auto* showFiles = new QCheckBox(Tr::tr("Show the files read"));
    showFiles->setObjectName("showFilesRead");
    connect(showFiles, &QCheckBox::toggled, m_filesRead, &QWidget::setVisible);
    addToAdvanced(showFiles);
    addToAdvanced(m_filesRead);
    connect(m_write, &QPushButton::clicked, this, &ReleasePanel::writingWanted);
    connect(m_publish, &QPushButton::clicked, this, &ReleasePanel::publishingWanted);
    connect(&analysis, &Analysis::settingsChanged, this, &ReleasePanel::present);
    connect(&analysis, &ReleaseAnalysis::runChanged, this, &ReleasePanel::present);
    connect(&analysis, &ReleaseAnalysis::inputsChanged, this, &ReleasePanel::present);
    present();
}

void ReleasePanel::edit(const QString& key, const QVariant& value) {
    SettingsZone::edit(key, value == QVariant(QString()) ? QVariant() : value);
}

Parameters ReleasePanel::parameters() const {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    const bool hasCurrent = !pathOf(m_analysis.inputs(), keys::current).isEmpty();
    const bool compares = comparesReleases(m_analysis.setup());
    Parameters shown = hasCurrent ? Parameters{analyses::releaseModeParameter()} : Parameters();
    for (Parameter parameter : rf2::readingParameters()) {
        const QString chosen = m_analysis.settings().value(parameter.key).toString();
        if (parameter.key == keys::previousAsOf) {
            const bool hasFull = run && run->diff->previous().hasFull;
            parameter = withDates(parameter,
                                  hasCurrent || !compares ? Tr::tr("Latest") : Tr::tr("The release before the latest"),
                                  hasFull ? run->diff->previous().dates : std::vector<rf2::Date>(), chosen);
        } else if (parameter.key == keys::currentAsOf) {
            parameter =
                withDates(parameter, Tr::tr("Latest"), run ? run->currentDates : std::vector<rf2::Date>(), chosen);
        }
        if (parameter.key.endsWith(u"-as-of") ? !parameter.choices.isEmpty() : !compares) {
            shown << parameter;
        }
    }
    return compares ? shown : shown + rf2::matchParameters();
}

void ReleasePanel::present() {
    constexpr qsizetype mostNotes = 50;
    const analyses::SharedReleaseRun& run = m_analysis.run();
    const QVariantMap& settings = m_analysis.settings();
    presentSettings(parameters(), {keys::mode, keys::previousAsOf, keys::currentAsOf, keys::changesOnly}, settings);
    inputs().setContents(run ? contentsByRole(*run->diff) : QHash<QString, QString>());
    m_write->setVisible(run && run->isWritable());
    m_next->setVisible(analyses::canStartNextRelease(m_analysis.workspace().state()));
    m_publish->setVisible(rf2::namesService(settings.value(keys::ids).toString()) && settings.contains(keys::written));
    QStringList lines = run ? run->notes.mid(0, mostNotes) : QStringList();
    std::ranges::transform(lines, lines.begin(), withoutFolders);
    m_filesRead->setText(lines.join("\n\n"));
}

} // namespace lw::views

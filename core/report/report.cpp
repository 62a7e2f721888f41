#include "core/report/report.h"

#include "core/analyses/analyses.h"
#include "core/analyses/requirements/link_decision.h"
#include "core/analyses/rf2/release_wording.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/analyses/trace/pin_decisions.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/document/chapter.h"
#include "core/handover/privacy.h"
#include "core/io/output_file.h"

#include <QFileInfo>

namespace lw::report {

using namespace document;
namespace {

using analyses::AnalysisOutline;
using store::Input;

Chapter chapterOf(const QString& analysis, const Brief& brief) {
    static const QHash<QString, Chapter (*)(const Brief&)> chapters{
        {analyses::requirementsAnalysis, analyses::requirementsChapter},
        {analyses::releaseAnalysis, analyses::releaseChapter},
        {analyses::rulesAnalysis, analyses::rulesChapter},
        {analyses::traceAnalysis, analyses::traceChapter}};
    return chapters.contains(analysis) ? chapters[analysis](brief) : Chapter();
}

/// Each with the checksum of the file as it is now, which is what the results are of.
Block inputsTable(const AnalysisOutline& outline, const Brief& brief, QStringList& warnings) {
    Block table{.kind = Block::Kind::Table,
                .title = Tr::tr("Inputs"),
                .columns = {{Tr::tr("Role"), 5},
                            {Tr::tr("File"), 8},
                            {Tr::tr("Checksum (BLAKE2b-256)"), 8, Column::Style::Code}}};
    for (const Input& input : brief.state.inputs.value(outline.name)) {
        const QFileInfo file(input.path);
        Cell name{file.fileName() + (file.isDir() ? "/" : "")};
        QString checksum = input.checksum;
        if (attempt([&] { checksum = Input::at({}, input.path, brief.progress).checksum; }).error) {
            name = {name.text, Tr::tr("It is missing or unreadable. The checksum is of the file as it was chosen."),
                    Tone::Bad};
        } else if (checksum != input.checksum) {
            name = {name.text, Tr::tr("It has changed since it was chosen."), Tone::Warning};
            warnings << Tr::tr("%1 has changed since it was chosen. The results are of the file as it is now.")
                            .arg(name.text);
        }
        brief.progress.checkpoint();
        table.rows.append({{outline.labelOfRole(input.role)}, name, {checksum}});
    }
    return table;
}

QString settingText(const Parameter& parameter, const QVariant& value) {
    if (parameter.byDefault.typeId() == QMetaType::Bool) {
        return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    }
    const auto choice = std::ranges::find(parameter.choices, value.toString(), &Parameter::Choice::key);
    return choice == parameter.choices.end() || choice->label.isEmpty() ? analyses::spellSetting(value) : choice->label;
}

Block settingsTable(const AnalysisOutline& outline, const Brief& brief, const QVariantMap& chosenByRun) {
    Block table{.kind = Block::Kind::Table,
                .title = Tr::tr("Settings"),
                .columns = {{Tr::tr("Setting"), 7},
                            {Tr::tr("Value"), 8},
                            {Tr::tr("Origin"), 3},
                            {Tr::tr("Key"), 5, Column::Style::Code}}};
    const QVariantMap settings = handover::sharedSettings(brief.state.settings).value(outline.name);
    Parameters parameters;
    attempt([&] { parameters = outline.parameters(settings); });
    for (const Parameter& parameter : std::as_const(parameters)) {
        const bool isSet = settings.contains(parameter.key);
        const QVariant value = settings.value(parameter.key, chosenByRun.value(parameter.key, parameter.byDefault));
        if (analyses::spellSetting(value).isEmpty()) {
            continue;
        }
        const QString origin = chosenByRun.contains(parameter.key) ? Tr::tr("suggested") : Tr::tr("default");
        table.rows.append({{parameter.label.isEmpty() ? parameter.key : parameter.label},
                           {settingText(parameter, value)},
                           isSet ? Cell{Tr::tr("chosen"), {}, Tone::Accent} : Cell{origin},
                           {parameter.key}});
    }
    return table;
}

/// Adds the analysis's section to the report, and gives its row of the summary.
Row addSection(ProjectReport& report, const AnalysisOutline& outline, const Brief& brief) {
    QStringList warnings;
    const Block inputs = inputsTable(outline, brief, warnings);
    Chapter chapter;
    const Outcome outcome = attempt([&] { chapter = chapterOf(outline.name, brief); });
    brief.progress.checkpoint();
    if (const std::optional<Error>& error = outcome.error) {
        report.failures << Tr::tr("%1 could not be run: %2").arg(outline.title, error->message());
        warnings << Tr::tr("This analysis could not be run, so its findings are missing: %1")
                        .arg(quotedError(brief, *error));
    }
    report.failures << chapter.gaps;
    Chapter whole;
    whole.addWarnings(warnings);
    whole.blocks << chapter.blocks << decisionTables(brief, outline.name, chapter.stale);
    if (outline.name == analyses::requirementsAnalysis) {
        whole.addList(analyses::sourcesTable(brief), 0);
    }
    whole.addList(inputs, 0);
    whole.addList(settingsTable(outline, brief, chapter.chosenSettings), 0);
    if (outline.name == analyses::rulesAnalysis) {
        whole.blocks << analyses::ruleTextBlocks(brief.state);
    }
    report.document.sections.append({.title = outline.title, .blocks = whole.blocks});
    if (outcome.error) {
        return {{outline.title}, {Tr::tr("It could not be run."), warnings.last(), Tone::Bad}, {}};
    }
    return {{outline.title},
            {chapter.result, (warnings + chapter.gaps).join(u' ')},
            {QString::number(chapter.open), {}, chapter.open > 0 ? Tone::Warning : Tone::Good}};
}

bool hasDecisionsOf(const store::ProjectState& state, const QString& analysis) {
    return std::ranges::any_of(state.history->entries(), [&](const store::SharedDecision& entry) {
        return entry->subject.analysis == analysis && entry->judgement.verdict != Verdict::Undecided &&
               state.history->current(entry->subject) == entry;
    });
}

} // namespace

Parameters reportParameters() {
    return {{.key = "title",
             .label = Tr::tr("Title"),
             .help = Tr::tr("The report's title, if not the project's name."),
             .byDefault = QString()},
            {.key = "rows",
             .label = Tr::tr("Rows in each list"),
             .help = Tr::tr("How many findings a list shows. People's decisions are always listed in full."),
             .byDefault = 25,
             .minimum = 1,
             .maximum = 100'000},
            {.key = "with-snomed",
             .label = Tr::tr("Show SNOMED CT terms"),
             .help = Tr::tr("Show SNOMED CT's terms beside its ids. The readers need a licence."),
             .byDefault = false},
            {.key = "run-java",
             .label = Tr::tr("Run the rules' Java classes"),
             .help = Tr::tr("Run the Java classes that the project's rules use. They can do whatever you can."),
             .byDefault = false}};
}

ProjectReport reportOn(const store::ProjectState& state, const QVariantMap& options, const QString& author,
                       const Progress& progress) {
    QVariantMap chosen;
    for (const Parameter& parameter : reportParameters()) {
        chosen.insert(parameter.key, parameter.valueIn(options));
    }
    const Brief brief{.state = state,
                      .mostRows = chosen["rows"].toInt(),
                      .withSnomed = chosen["with-snomed"].toBool(),
                      .licensed = handover::hasLicensedInputs(state),
                      .checksLicensedFiles = handover::hasLicensedInputs(state, analyses::rulesAnalysis),
                      .runsJava = chosen["run-java"].toBool(),
                      .progress = progress};
    const QString title = chosen["title"].toString().trimmed();
    ProjectReport report{
        .document = {.title = title.isEmpty() ? QFileInfo(state.path).completeBaseName() : title,
                     .kind = Tr::tr("Review report"),
                     .origin = Tr::tr("Written by %1 on %2 with Linkwright %3. All times are UTC.")
                                   .arg(author, timeText(QDateTime::currentMSecsSinceEpoch()), LINKWRIGHT_VERSION),
                     .language = Tr::tr("en", "the code of this translation's language")}};
    Block overview{
        .columns = {{Tr::tr("Analysis"), 3}, {Tr::tr("Result"), 11}, {Tr::tr("To review"), 2, Column::Style::Number}}};
    for (const AnalysisOutline& outline : analyses::analysisOutlines()) {
        if (analyses::holdsWorkOf(state, outline.name) || hasDecisionsOf(state, outline.name)) {
            overview.rows << addSection(report, outline, brief);
        }
    }
    if (overview.rows.isEmpty()) {
        throw Error({state.path}, Tr::tr("holds nothing to report on. Import something first."));
    }
    Chapter summary;
    summary.addList(overview, 0);
    summary.addList(authorsTable(state), 0);
    if (summary.blocks.size() == 1) {
        summary.blocks.append({.text = Tr::tr("Nothing has been decided yet.")});
    }
    if (brief.licensed) {
        summary.blocks.append(
            {.text = brief.withSnomed
                         ? Tr::tr("This report quotes SNOMED CT. Give it only to those who have a licence.")
                         : Tr::tr("SNOMED CT is licensed, so its concepts are named by their ids alone.")});
    }
    report.document.sections.prepend({.title = Tr::tr("Summary"), .blocks = summary.blocks});
    cleanTexts(report.document);
    return report;
}

Format formatFor(const QString& path, const store::ProjectState& state) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (path != u"-" && !QStringList{"html", "htm", "pdf"}.contains(suffix)) {
        throw Error({path}, Tr::tr("was not written. Let its name end in one of: %1.").arg("html, pdf"));
    }
    QStringList needed{state.path};
    for (const QList<Input>& inputs : state.inputs) {
        std::ranges::transform(inputs, std::back_inserter(needed), &Input::path);
    }
    io::refuseToOverwrite(path, needed);
    return suffix == u"pdf" ? Format::Pdf : Format::Html;
}

} // namespace lw::report

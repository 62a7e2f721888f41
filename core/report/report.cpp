#include "core/report/report.h"

#include "core/analyses/privacy.h"
#include "core/base/parameter_lists.h"
#include "core/base/setting_keys.h"

#include <QDateTime>

namespace lw::report {

namespace {

using analyses::AnalysisType;
using store::Input;

/// Each with the checksum of the file as it is now, which is what the results are of.
Block inputsTable(const AnalysisType& type, const store::ProjectState& state, QStringList& warnings,
                  const Progress& progress) {
    Block table{.kind = Block::Kind::Table,
                .title = Tr::tr("Inputs"),
                .columns = {{Tr::tr("Role"), 5},
                            {Tr::tr("File"), 8},
                            {Tr::tr("Checksum (BLAKE2b-256)"), 8, Column::Style::Code}}};
    for (const Input& input : state.inputs.value(type.name())) {
        const QFileInfo file(input.path);
        Cell name{file.fileName() + (file.isDir() ? "/" : "")};
        QString checksum = input.checksum;
        if (attempt([&] { checksum = Input::at({}, input.path, progress).checksum; }).error) {
            name = {name.text,
                    Tr::tr("It is missing or unreadable. The checksum is from when it was added to the project."),
                    Tone::Bad};
        } else if (checksum != input.checksum) {
            name = {name.text, Tr::tr("It has changed since it was added to the project."), Tone::Warning};
            warnings << Tr::tr("%1 has changed since it was added to the project. The results are based on the file as "
                               "it is now.")
                            .arg(name.text);
        }
        progress.checkpoint();
        table.rows.append({{type.outline().labelOfRole(input.role)}, name, {checksum}});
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

Block settingsTable(const AnalysisType& type, const store::ProjectState& state, const QVariantMap& chosenByRun) {
    Block table{.kind = Block::Kind::Table,
                .title = Tr::tr("Settings"),
                .columns = {{Tr::tr("Setting"), 7},
                            {Tr::tr("Value"), 8},
                            {Tr::tr("Origin"), 3},
                            {Tr::tr("Key"), 5, Column::Style::Code}}};
    const QVariantMap all = type.setupIn(state).settings;
    const QVariantMap settings = analyses::sharedSettings({{type.name(), all}}).value(type.name());
    for (const Parameter& parameter : type.parameters(all)) {
        const bool isSet = settings.contains(parameter.key);
        const QVariant value = settings.value(parameter.key, chosenByRun.value(parameter.key, parameter.byDefault));
        // A setting that is withheld must not read as having its default.
        if (analyses::spellSetting(value).isEmpty() || isSet != all.contains(parameter.key)) {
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

/// Its message without the folders of this computer, which are nothing to the reader.
QString quotedError(const Brief& brief, const Error& error) {
    const Location& place = error.location();
    return brief.quotable(Error({QFileInfo(place.file).fileName(), place.line, place.column}, error.cause()).message());
}

/// The chapters of an analysis's runs as one.
struct AllRuns : Chapter {
    /// It is empty if none could be run.
    std::optional<qint64> toReview;
};

AllRuns runAll(const AnalysisType& type, const Brief& brief, bool mayRunCode, QStringList& failures,
               const Progress& progress) {
    AllRuns all;
    for (analyses::ReportedRun& run : type.reportedRuns(brief.state)) {
        run.overrides.mayRunCode = mayRunCode;
        analyses::SharedResult result;
        const Outcome outcome = attempt([&] { result = type.resultOf(brief.state, run.overrides, progress); });
        progress.checkpoint();
        if (const std::optional<Error>& error = outcome.error) {
            const QString what = run.heading.isEmpty() ? type.outline().title : run.heading;
            failures << Tr::tr("%1 could not be run: %2").arg(what, error->message());
            all.gaps << (run.heading.isEmpty()
                             ? Tr::tr("This analysis could not be run, so its findings are missing: %1")
                                   .arg(quotedError(brief, *error))
                             : Tr::tr("%1 could not be run: %2").arg(what, quotedError(brief, *error)));
            all.addWarnings({all.gaps.last()});
            continue;
        }
        Chapter chapter = result->chapter(brief);
        if (!run.heading.isEmpty()) {
            chapter.result.prepend(run.heading + ". ");
            chapter.blocks.first().title = run.heading;
        }
        failures << chapter.gaps;
        all.result = (all.result + u'\n' + chapter.result).trimmed();
        all.blocks << chapter.blocks;
        all.opening << chapter.opening;
        all.appendix << chapter.appendix;
        all.gaps << chapter.gaps;
        all.suspects.unite(chapter.suspects);
        all.chosenSettings.insert(chapter.chosenSettings);
        all.toReview = all.toReview.value_or(0) + result->counts().toReview();
    }
    return all;
}

/// Holds what the analyses put before the summary and after their own sections.
struct Surroundings {
    QList<Section> opening;
    QList<Block> appendix;
};

/// Adds the analysis's section to the report, and gives its row of the summary.
Row addSection(ProjectReport& report, Surroundings& around, const AnalysisType& type, const Brief& brief,
               const analyses::Redaction& redaction, bool mayRunCode, const Progress& progress) {
    const QString title = type.outline().title;
    QStringList warnings;
    const Block inputs = inputsTable(type, brief.state, warnings, progress);
    const AllRuns runs = runAll(type, brief, mayRunCode, report.failures, progress);
    Chapter whole;
    whole.addWarnings(warnings);
    whole.blocks << runs.blocks << decisionTables(brief, redaction, type.name(), runs.suspects, progress);
    whole.addList(inputs, 0);
    whole.addList(settingsTable(type, brief.state, runs.chosenSettings), 0);
    report.document.sections.append({.title = title, .blocks = whole.blocks});
    around.opening << runs.opening;
    around.appendix << runs.appendix << type.describeContents(brief.state);
    if (!runs.toReview) {
        return {{title}, {Tr::tr("It could not be run."), runs.gaps.join(u' '), Tone::Bad}, {}};
    }
    return {{title},
            {runs.result, (warnings + runs.gaps).join(u' ')},
            {QString::number(*runs.toReview), {}, runs.toReview > 0 ? Tone::Warning : Tone::Good}};
}

} // namespace

Parameters reportParameters() {
    return {{.key = "title",
             .label = Tr::tr("Title"),
             .help = Tr::tr("The title of the report. The default is the project's name."),
             .byDefault = QString()},
            {.key = "rows",
             .label = Tr::tr("Rows in each list"),
             .help = Tr::tr("How many findings a list shows. People's decisions are always listed in full."),
             .byDefault = 25,
             .minimum = 1,
             .maximum = 100'000},
            {.key = keys::since,
             .label = Tr::tr("Changes since"),
             .help = Tr::tr("The baseline since which changes are listed, by its name, file name or number. By "
                            "default, each source and list of links shows its own last update."),
             .byDefault = QString()},
            {.key = "with-snomed",
             .label = Tr::tr("Show SNOMED CT terms"),
             .help = Tr::tr("Show SNOMED CT's terms beside its ids. The readers need a licence."),
             .byDefault = false},
            {.key = "run-java",
             .label = Tr::tr("Run Java classes"),
             .help = Tr::tr("Run the Java classes that the project's rules use. They can do anything that you can do "
                            "on this computer."),
             .byDefault = false}};
}

ProjectReport reportOn(const store::ProjectState& project, const QVariantMap& options, const QString& author,
                       const Progress& progress) {
    const auto chosen = [&](const char* key) { return settingOf(reportParameters(), key, options); };
    store::ProjectState state = project;
    const QString since = options.value(keys::since).toString().trimmed();
    for (const AnalysisType* type : analyses::registry()) {
        for (const Parameter& parameter : type->outline().exportParameters) {
            if (parameter.key == keys::since && !since.isEmpty()) {
                state.settings[type->name()].insert(keys::since, since);
            }
        }
    }
    const bool withSnomed = chosen("with-snomed").toBool();
    const analyses::Redaction redaction(state, withSnomed);
    const QString title = chosen("title").toString().trimmed();
    ProjectReport report{
        .document = {.title = title.isEmpty() ? QFileInfo(state.path).completeBaseName() : title,
                     .kind = Tr::tr("Review report"),
                     .origin =
                         Tr::tr("Written by %1 on %2 with Linkwright %3. All times are UTC.")
                             .arg(author, analyses::timeText(QDateTime::currentMSecsSinceEpoch()), LINKWRIGHT_VERSION),
                     .language = Tr::tr("en", "the code of this translation's language")}};
    Surroundings around;
    Block overview{
        .columns = {{Tr::tr("Analysis"), 3}, {Tr::tr("Result"), 11}, {Tr::tr("To review"), 2, Column::Style::Number}}};
    for (const AnalysisType* type : analyses::registry()) {
        const auto hasVerdict = [](const store::SharedDecision& entry) {
            return entry->judgement.verdict != Verdict::Undecided;
        };
        if (type->holdsWork(state) || std::ranges::any_of(state.history->standingIn(type->name()), hasVerdict)) {
            const Brief brief{.state = state,
                              .mostRows = chosen("rows").toInt(),
                              .withSnomed = withSnomed,
                              .licensed = redaction.readsLicensed(),
                              .readsLicensed = redaction.readsLicensed(type->name())};
            overview.rows << addSection(report, around, *type, brief, redaction, chosen("run-java").toBool(), progress);
        }
    }
    if (overview.rows.isEmpty()) {
        throw Error({state.path}, Tr::tr("contains nothing to report on. Import something first."));
    }
    Chapter summary;
    summary.addList(overview, 0);
    summary.addList(authorsTable(state), 0);
    summary.addList(agreementTable(state), 0);
    if (summary.blocks.size() == 1) {
        summary.blocks.append({.text = Tr::tr("Nothing has been decided yet.")});
    }
    if (redaction.readsLicensed()) {
        summary.blocks.append(
            {.text = withSnomed ? Tr::tr("This report quotes SNOMED CT. Give it only to those who have a licence.")
                                : Tr::tr("SNOMED CT is licensed, so its concepts are named by their ids alone.")});
    }
    around.opening.append({.title = Tr::tr("Summary"), .blocks = summary.blocks});
    report.document.sections = around.opening + report.document.sections;
    if (!around.appendix.isEmpty()) {
        report.document.sections.append({.title = Tr::tr("Appendix"), .blocks = around.appendix});
    }
    cleanTexts(report.document);
    return report;
}

Format formatFor(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (path != u"-" && !QStringList{"html", "htm", "pdf"}.contains(suffix)) {
        throw Error({path}, Tr::tr("was not written. Choose a file name that ends in .html or .pdf."));
    }
    return suffix == u"pdf" ? Format::Pdf : Format::Html;
}

} // namespace lw::report

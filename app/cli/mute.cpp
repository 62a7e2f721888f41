#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/rules/mutes.h"
#include "core/analyses/rules/rule_statements.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/engines/rules/rule.h"
#include "core/io/tables/dates.h"
#include "core/store/decision_edits.h"

namespace lw::cli {
namespace {

QString lineOfMute(const analyses::Mute& mute) {
    const store::Decision& entry = *mute.entry;
    QStringList parts{analyses::causeLabel(entry.judgement.detail), analyses::scopeLabel(entry.judgement.detail),
                      mute.reason(), entry.author, io::isoDate(entry.time)};
    if (const analyses::RecordSource source = mute.cause().source; source != analyses::RecordSource::Files) {
        parts << keyOf(source);
    }
    return parts.join(" · ");
}

/// A project without rules of its own may still keep the mutes for a file of rules.
void checkRuleName(const store::ProjectState& state, const analyses::Cause& cause) {
    QStringList names;
    for (const analyses::RuleStatement& each : analyses::statementsOf(analyses::RuleText(state, cause.source).text())) {
        if (each.kind == analyses::RuleStatement::Kind::Rule) {
            names << (each.name.startsWith(u'`') ? each.name.sliced(1).chopped(1) : each.name);
        }
    }
    if (!cause.rule.isEmpty() && !names.isEmpty() && !names.contains(cause.rule)) {
        throw Error(Tr::tr("The project has no rule called %1.").arg(cause.rule) +
                    rules::hintAt(cause.rule, names, true));
    }
}

/// An unknown field is no error, since a mute also applies to data that comes only with a check.
void noteUnknownField(const Invocation& invocation, const analyses::Cause& cause) {
    QStringList fields;
    attempt([&] {
        const analyses::Overrides overrides{{.settings = {{keys::source, keyOf(cause.source)}}}};
        fields =
            analyses::rulesAnalysis().resolve(invocation.project(), overrides).loadRecords(invocation.progress)->fields;
    });
    invocation.progress.checkpoint();
    if (!fields.isEmpty() && !fields.contains(cause.field)) {
        invocation.note({Tr::tr("No record of the project's data has a field called %1.").arg(cause.field) +
                         rules::hintAt(cause.field, fields, true)});
    }
}

Status listOrChangeMutes(const Invocation& invocation) {
    const store::ProjectState& state = requiredProject(invocation);
    const QVariantMap& settings = invocation.settings;
    const bool removes = settings.value("remove").toBool();
    if (invocation.files.isEmpty() && !removes && !settings.contains("reason")) {
        const analyses::Mutes mutes(*state.history);
        printLines(invocation, mapped<QStringList>(mutes.all(), lineOfMute));
        invocation.result(Tr::plural("%Ln {cause is|causes are} muted.", std::ssize(mutes.all())));
        return Status::Success;
    }
    if (invocation.files.size() != 1 || !invocation.files.first().contains(u'=')) {
        throw Error(Tr::tr("Name the field and its value, as in sensor=17."));
    }
    const QString named = invocation.files.first();
    const analyses::Cause cause{analyses::sourceIn(settings), settings.value("rule").toString(),
                                named.section(u'=', 0, 0).trimmed(), named.section(u'=', 1).trimmed()};
    if (removes) {
        const store::Judgement judgement = state.history->judgementOn(cause.subject());
        if (judgement.verdict != Verdict::Rejected) {
            throw Error(Tr::tr("There is no such mute. Give the same --rule and --source as when it was made; without "
                               "a cause, this command lists the mutes."));
        }
        changeProject(invocation, analyses::unmute({cause.subject()}));
        invocation.result(Tr::tr("Findings in which %1 count again.").arg(analyses::causeLabel(judgement.detail)));
        return Status::Success;
    }
    checkRuleName(state, cause);
    noteUnknownField(invocation, cause);
    const store::Decision decision = muting(cause, settings.value("reason").toString());
    changeProject(invocation, store::recordDecisions({decision}));
    const QJsonObject& detail = decision.judgement.detail;
    invocation.result(Tr::tr("Findings of %1 in which %2 are dismissed from now on.")
                          .arg(analyses::scopeLabel(detail), analyses::causeLabel(detail)));
    return Status::Success;
}

} // namespace

Command muteCommand() {
    return {.name = "mute",
            .summary = Tr::tr("Dismisses the present and later findings of one cause, or lists what is muted."),
            .example = "sensor=17 --reason \"To be replaced in May\" --project plant.linkwright",
            .files = Command::Files::Name,
            .options = {projectOption(Tr::tr("The project that keeps the mutes.")),
                        textOption("reason", Tr::tr("Why the findings of FIELD=VALUE do not count.")),
                        textOption("rule", Tr::tr("Mute the cause only for the rule of this name.")),
                        switchOption("remove", Tr::tr("End the mute, so that its findings count again.")),
                        analyses::sourceOptions().first(), authorOption()},
            .run = listOrChangeMutes};
}

} // namespace lw::cli

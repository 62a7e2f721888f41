#include "core/handover/merge.h"

#include "app/cli/commands.h"
#include "app/cli/project_change.h"

namespace lw::cli {
namespace {

using handover::Disagreement;
using handover::Keep;

handover::MergeChoices choicesOf(const QVariantMap& settings, const std::vector<Disagreement>& disagreements) {
    handover::MergeChoices choices;
    for (const auto& [option, keep] : {std::pair("mine", Keep::Mine), std::pair("theirs", Keep::Theirs)}) {
        for (const QString& id : settings.value(option).toStringList()) {
            if (std::ranges::count(disagreements, id, &Disagreement::id) == 0) {
                throw Error(Tr::tr("There is no disagreement \"%1\". It is already settled, or one of the copies has "
                                   "changed. Run the merge without it to list the current disagreements.")
                                .arg(id));
            }
            if (choices.value(id, keep) != keep) {
                throw Error(Tr::tr("%1 is given to both --mine and --theirs.").arg(id));
            }
            choices.insert(id, keep);
        }
    }
    if (settings.contains("keep")) {
        for (const Disagreement& each : disagreements) {
            choices.insert(each.id, choices.value(each.id, settings["keep"] == "mine" ? Keep::Mine : Keep::Theirs));
        }
    }
    return choices;
}

QStringList linesOfDisagreement(const Disagreement& each, const handover::MergeChoices& choices) {
    const auto [mine, theirs] = handover::excerptsOf(each);
    const auto markOf = [&](Keep side) {
        return choices.contains(each.id) && choices[each.id] == side ? QStringLiteral("  * ") : QStringLiteral("    ");
    };
    return {each.id + u' ' + Tr::tr("%1: %2").arg(handover::labelOf(each.kind), each.subject),
            markOf(Keep::Mine) + Tr::tr("Mine:   %1").arg(mine),
            markOf(Keep::Theirs) + Tr::tr("Theirs: %1").arg(theirs)};
}

Status merge(const Invocation& invocation) {
    const QString path = projectPathOf(invocation);
    if (invocation.files.size() > 1) {
        throw Error(Tr::tr("Name one project or pack to merge, and give the project to merge it into with --project."));
    }
    const store::ProjectState& mine = requiredProject(invocation);
    const auto theirs = std::make_shared<const handover::OtherCopy>(invocation.files.front(), invocation.progress);
    const handover::MergePreview preview = previewMerge(mine, *theirs, invocation.progress);
    const handover::MergeChoices choices = choicesOf(invocation.settings, preview.disagreements);
    invocation.note(preview.lines);
    QStringList lines;
    for (const Disagreement& each : preview.disagreements) {
        lines << linesOfDisagreement(each, choices);
    }
    printLines(invocation, lines);
    if (const qsizetype open = std::ssize(preview.disagreements) - choices.size(); open > 0) {
        invocation.result(
            Tr::plural("Nothing was merged, because %Ln {disagreement is|disagreements are} not settled. Give --mine "
                       "ID or --theirs ID for each, or --keep mine or --keep theirs for the rest.",
                       open));
        return Status::Findings;
    }
    if (invocation.settings.value("dry-run").toBool()) {
        invocation.result(Tr::tr("This was a dry run, so nothing was changed."));
    } else if (preview.changesNothing) {
        invocation.result(Tr::tr("Nothing was merged into %1.").arg(path));
    } else {
        changeProject(invocation,
                      mergeCopy(theirs, choices, [&](const QString& warning) { invocation.note({warning}); }));
        const QString headline =
            choices.isEmpty()
                ? Tr::tr("Merged %1 into %2.")
                : Tr::plural("Merged %1 into %2, and settled %Ln {disagreement|disagreements}.", choices.size());
        invocation.result(headline.arg(invocation.files.front(), path));
    }
    return Status::Success;
}

} // namespace

Command mergeCommand() {
    return {.name = "merge",
            .summary = Tr::tr("Merges a colleague's project or pack into yours, or lists the disagreements."),
            .example = "from-colleague.zip --project review.linkwright",
            .options = {projectOption(Tr::tr("The project to merge into. If a disagreement is not settled, nothing is "
                                             "merged and the status is 2.")),
                        {.key = "mine",
                         .help = Tr::tr("The id of a disagreement in which to keep your version."),
                         .byDefault = QStringList()},
                        {.key = "theirs",
                         .help = Tr::tr("The id of a disagreement in which to take your colleague's version."),
                         .byDefault = QStringList()},
                        {.key = "keep",
                         .help = Tr::tr("Whose version to keep in all other disagreements."),
                         .byDefault = QString(),
                         .choices = {{"mine", {}}, {"theirs", {}}}},
                        authorOption(),
                        dryRunOption()},
            .run = merge};
}

} // namespace lw::cli

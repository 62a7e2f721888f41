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
                throw Error(Tr::tr("There is no disagreement \"%1\". It is settled already, or a side has changed. Run "
                                   "the merge without it to list those that there are.")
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
        throw Error(Tr::tr("Name one copy to merge in, and the project that takes it with --project."));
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
        invocation.note({Tr::tr("Nothing was merged. Disagreements to settle: %1. Give --mine ID or --theirs ID for "
                                "each, or --keep mine or --keep theirs for the rest.")
                             .arg(open)});
        return Status::Findings;
    }
    if (invocation.settings.value("dry-run").toBool()) {
        invocation.note({Tr::tr("This was a dry run: nothing was changed.")});
    } else if (!preview.changesNothing) {
        changeProject(invocation,
                      mergeCopy(theirs, choices, [&](const QString& warning) { invocation.note({warning}); }));
        invocation.note(
            {Tr::tr("Merged into %1. Disagreements settled: %2.").arg(path, QString::number(choices.size()))});
    }
    return Status::Success;
}

} // namespace

Command mergeCommand() {
    return {.name = "merge",
            .summary = Tr::tr("Merges a colleague's project or pack in, or lists the disagreements."),
            .example = "from-colleague.zip --project review.linkwright",
            .options = {projectOption(Tr::tr("The project that takes it. While a disagreement is not settled, nothing "
                                             "is merged and the status is 2.")),
                        {.key = "mine",
                         .help = Tr::tr("The id of a disagreement in which the project's side stays."),
                         .byDefault = QStringList()},
                        {.key = "theirs",
                         .help = Tr::tr("The id of one in which the colleague's side is taken."),
                         .byDefault = QStringList()},
                        {.key = "keep",
                         .help = Tr::tr("The side that wins all other disagreements."),
                         .byDefault = QString(),
                         .choices = {{"mine", {}}, {"theirs", {}}}},
                        authorOption(),
                        dryRunOption()},
            .run = merge};
}

} // namespace lw::cli

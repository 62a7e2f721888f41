#include "core/handover/merge.h"

#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "core/base/parallel.h"

#include <QRegularExpression>

namespace lw::cli {
namespace {

using handover::Disagreement;
using handover::Keep;

const Disagreement& disagreementWith(const QString& id, const std::vector<Disagreement>& disagreements) {
    const auto found = std::ranges::find(disagreements, id, &Disagreement::id);
    if (found == disagreements.end()) {
        throw Error(Tr::tr("There is no disagreement \"%1\". It is already settled, or one of the copies has "
                           "changed. Run the merge without it to list the current disagreements.")
                        .arg(id));
    }
    return *found;
}

handover::MergeChoices choicesOf(const QVariantMap& settings, const std::vector<Disagreement>& disagreements) {
    handover::MergeChoices choices;
    const QMap<QString, Keep> options{{"mine", Keep::Mine}, {"theirs", Keep::Theirs}, {"disputed", Keep::Disputed}};
    for (const auto& [option, keep] : options.asKeyValueRange()) {
        for (const QString& id : settings.value(option).toStringList()) {
            if (!disagreementWith(id, disagreements).mayStayDisputed && keep == Keep::Disputed) {
                throw Error(Tr::tr("%1 is not about a pair of items, so it cannot be left disputed.").arg(id));
            }
            if (choices.value(id, keep) != keep) {
                throw Error(Tr::tr("%1 is given to both --%2 and --%3.").arg(id, options.key(choices[id]), option));
            }
            choices.insert(id, keep);
        }
    }
    if (settings.contains("keep")) {
        const Keep keep = options.value(settings["keep"].toString());
        for (const Disagreement& each : disagreements) {
            if (!choices.contains(each.id) && (keep != Keep::Disputed || each.mayStayDisputed)) {
                choices.insert(each.id, keep);
            }
        }
    }
    return choices;
}

/// A reason that names no disagreement is for all decisions that have none of their own.
handover::MergeReasons reasonsOf(const QStringList& given, const std::vector<Disagreement>& disagreements) {
    static const QRegularExpression startsWithId(R"(\A[0-9a-f]{12}=)");
    handover::MergeReasons reasons;
    QStringList general;
    for (const QString& reason : given) {
        if (!reason.contains(startsWithId)) {
            general << reason.trimmed();
            continue;
        }
        const QString id = reason.section(u'=', 0, 0);
        const Disagreement& each = disagreementWith(id, disagreements);
        if (each.kind != Disagreement::Kind::Decision) {
            throw Error(Tr::tr("%1 is not about a decision, so it cannot keep a reason.").arg(each.id));
        }
        reasons.insert(each.id, reason.section(u'=', 1).trimmed());
    }
    for (const Disagreement& each : disagreements) {
        if (each.kind == Disagreement::Kind::Decision && !reasons.contains(each.id)) {
            reasons.insert(each.id, general.join(u'\n'));
        }
    }
    return reasons;
}

QStringList linesOfDisagreement(const Disagreement& each, const handover::MergeChoices& choices) {
    const auto [mine, theirs] = handover::excerptsOf(each);
    const auto markOf = [&](Keep side) {
        if (choices.value(each.id) == Keep::Disputed) {
            return QStringLiteral("  ? ");
        }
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
    handover::SharedCopy theirs;
    parallelFor(2, 1, invocation.progress, [&](const Chunk& side) {
        if (side.begin == 0) {
            invocation.project();
        } else {
            theirs = std::make_shared<const handover::OtherCopy>(invocation.files.front(), invocation.progress);
        }
    });
    const handover::MergePreview preview = previewMerge(invocation.project(), *theirs, invocation.progress);
    const handover::MergeChoices choices = choicesOf(invocation.settings, preview.disagreements);
    const handover::MergeReasons reasons =
        reasonsOf(invocation.settings.value("reason").toStringList(), preview.disagreements);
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
                      mergeCopy(theirs, choices, [&](const QString& warning) { invocation.note({warning}); }, reasons));
        const QString headline =
            choices.isEmpty()
                ? Tr::tr("Merged %1 into %2.")
                : Tr::plural("Merged %1 into %2, and settled %Ln {disagreement|disagreements}.", choices.size());
        const qsizetype disputed = std::ranges::count(choices, Keep::Disputed);
        invocation.result(analyses::Answer{
            .headline = headline.arg(invocation.files.front(), path),
            .limits = disputed == 0 ? QStringList()
                                    : QStringList{Tr::plural("%Ln {pair is|pairs are} left disputed.", disputed)}});
    }
    return Status::Success;
}

} // namespace

Command mergeCommand() {
    return {
        .name = "merge",
        .summary = Tr::tr("Merges a colleague's project or pack into yours, or lists the disagreements."),
        .example = "from-colleague.zip --project review.linkwright",
        .options =
            {projectOption(Tr::tr("The project to merge into. If a disagreement is not settled, nothing is "
                                  "merged and the status is 2.")),
             {.key = "mine",
              .help = Tr::tr("The id of a disagreement in which to keep your version."),
              .byDefault = QStringList()},
             {.key = "theirs",
              .help = Tr::tr("The id of a disagreement in which to take your colleague's version."),
              .byDefault = QStringList()},
             {.key = "disputed",
              .help = Tr::tr(
                  "The id of a disagreement on a pair that is to be left without a verdict, marked as disputed."),
              .byDefault = QStringList()},
             {.key = "reason",
              .help = Tr::tr("ID=TEXT: why that decision is settled so, which is added to its note. Without an id, it "
                             "is the reason for all other decisions."),
              .byDefault = QStringList()},
             {.key = "keep",
              .help = Tr::tr("Whose version to keep in all other disagreements, or to leave all other pairs disputed."),
              .byDefault = QString(),
              .choices = {{"mine", {}}, {"theirs", {}}, {"disputed", {}}}},
             authorOption(),
             dryRunOption()},
        .run = merge};
}

} // namespace lw::cli

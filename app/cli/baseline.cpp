#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "core/analyses/requirements/baselines/baseline_changes.h"
#include "core/io/tables/dates.h"

namespace lw::cli {
namespace {

QString lineOfBaseline(const store::Baselines& baselines, const store::Baseline& baseline) {
    QStringList parts{QString::number(baselines.placeOf(baseline.id) + 1),
                      io::isoDate(baseline.time),
                      baseline.name,
                      baseline.file,
                      Tr::plural("%Ln {item|items}", baseline.itemCount),
                      Tr::plural("%Ln {link|links}", baseline.linkCount),
                      baseline.isComplete ? Tr::tr("complete") : Tr::tr("partial"),
                      baseline.checksum};
    parts.removeAll(QString());
    return parts.join(" · ");
}

Status listOrNameBaselines(const Invocation& invocation) {
    const store::Baselines& baselines = requiredProject(invocation).items->baselines();
    if (invocation.files.size() > 1) {
        throw Error(Tr::tr("Name at most one baseline."));
    }
    const QString asked = invocation.files.value(0);
    const store::Baseline& chosen = asked.isEmpty() && !baselines.all().empty()
                                        ? baselines.all().back()
                                        : analyses::baselineCalled(baselines, asked);
    if (invocation.settings.contains(keys::name)) {
        const QString name = invocation.settings.value(keys::name).toString().simplified();
        changeProject(invocation, analyses::nameBaselines({{chosen.id, name}}));
        invocation.result(
            Tr::tr("Baseline %1 is now called \"%2\".")
                .arg(QString::number(baselines.placeOf(chosen.id) + 1), name.isEmpty() ? chosen.file : name));
        return Status::Success;
    }
    const auto line = [&](const store::Baseline& each) { return lineOfBaseline(baselines, each); };
    printLines(invocation, asked.isEmpty() ? mapped(baselines.all(), line) : QStringList{line(chosen)});
    return Status::Success;
}

} // namespace

Command baselineCommand() {
    return {
        .name = "baseline",
        .summary = Tr::tr("Lists a project's imports of requirements, or names one of them."),
        .example = "2 --project review.linkwright --name PDR",
        .files = Command::Files::Name,
        .options = {projectOption(Tr::tr("The project whose baselines are meant.")),
                    textOption(keys::name, Tr::tr("Give this name to the last baseline, or to the one whose number, "
                                                  "name or file name is given."))},
        .run = listOrNameBaselines};
}

} // namespace lw::cli

#include "app/cli/commands.h"
#include "app/cli/release_options.h"

namespace lw::cli {
namespace {

Status compare(const Invocation& invocation) {
    const QStringList& files = invocation.files;
    analyses::Overrides overrides = invocation.overridesFor(analyses::releaseAnalysis());
    overrides.settings.insert(keys::mode, "compare");
    for (qsizetype at = 0; at < files.size(); ++at) {
        overrides.inputs.insert(at, {at == 0 ? keys::previous : keys::current, files[at]});
    }
    analyses::ReleaseRequest request = releaseRequestOf(invocation, overrides);
    // A release that is named alone is compared with its own past, whatever the project has.
    if (files.size() == 1 && !invocation.settings.contains(keys::current)) {
        request.paths.current.paths.clear();
    }
    if (files.size() > 2 || request.paths.previous.paths.isEmpty()) {
        throw Error(Tr::tr(
            "Name two releases, the earlier first, or one release whose Full file covers at least two release dates."));
    }
    const bool hasOtherOutput =
        std::ranges::any_of(QStringList{"hierarchy-out", "findings-out", "fail-on-findings"},
                            [&](const QString& key) { return invocation.settings.contains(key); });
    return runComparison(invocation, request,
                         {hasOtherOutput ? invocation.optionalOutput("out") : invocation.output(),
                          invocation.optionalOutput("findings-out"), invocation.optionalOutput("hierarchy-out")});
}

} // namespace

Command compareCommand() {
    Parameters dates = rf2::readingParameters();
    dates.removeIf([](const Parameter& parameter) { return !parameter.key.endsWith(u"-as-of"); });
    const Parameters options{
        outputOption(Tr::tr("Where to write the changes (csv, tsv or xlsx). - is standard output.")),

        {.key = keys::previous, .help = Tr::tr("Another file of the earlier release."), .byDefault = QStringList()},
        {.key = keys::current, .help = Tr::tr("Another file of the later release."), .byDefault = QStringList()},
        {.key = keys::base,
         .help = Tr::tr("The base edition of two releases of an extension. If it is given twice, each release takes "
                        "its own version."),
         .byDefault = QStringList()},
        projectOption(Tr::tr("Use this project's decisions. If no release is named, also use its inputs and dates."))};
    return {.name = "compare",
            .summary = Tr::tr("Lists what changed between two SNOMED CT releases, by id and by meaning."),
            .example = "january.zip july.zip --out changes.xlsx",
            .files = Command::Files::Optional,
            .options = options + dates + findingOptions(),
            .run = compare};
}

} // namespace lw::cli

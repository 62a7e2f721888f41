#include "core/analyses/rules/record_source.h"

#include "core/base/tr.h"

namespace lw::analyses {

QString keyOf(RecordSource source) {
    constexpr std::array keys{"files", "requirements", "release", "trace"};
    return keys.at(std::size_t(source));
}

QString labelOf(RecordSource source) {
    const std::array labels{Tr::tr("Files or a feed"), Tr::tr("Requirements"), Tr::tr("RF2 release"),
                            Tr::tr("Trace links")};
    return labels.at(std::size_t(source));
}

QStringList tablesOf(RecordSource source) {
    const std::array<QStringList, allRecordSources.size()> tables{
        {{}, {"items", "links"}, {"concepts", "relationships"}, {"nodes", "edges"}}};
    return tables.at(std::size_t(source));
}

Parameters sourceOptions() {
    Parameter source{.key = keys::source,
                     .label = Tr::tr("Records"),
                     .help = Tr::tr("What to check: data files, or the project's own requirements, RF2 release or "
                                    "trace links. Each has rules of its own."),
                     .byDefault = keyOf(RecordSource::Files)};
    for (const RecordSource each : allRecordSources) {
        source.choices.push_back({keyOf(each), labelOf(each)});
    }
    return {source,
            {.key = keys::allConcepts,
             .label = Tr::tr("Unchanged concepts too"),
             .help = Tr::tr("Check all the concepts of an RF2 release, and not only those that change."),
             .byDefault = false}};
}

RecordSource sourceIn(const QVariantMap& settings) {
    const auto* const found = std::ranges::find(allRecordSources, settings.value(keys::source).toString(), keyOf);
    return found == allRecordSources.end() ? RecordSource::Files : *found;
}

QString lackOf(RecordSource source) {
    const std::array sentences{Tr::tr("The project has no data to check. Import a data file, or listen to a feed."),
                               Tr::tr("The project has no requirements. Import some in Similarity."),
                               Tr::tr("The project has no RF2 release. Import one in RF2 Release."),
                               Tr::tr("The project has no trace links. Import two graphs in Graph Trace.")};
    return sentences.at(std::size_t(source));
}

} // namespace lw::analyses

#include "core/engines/requirements/text/pipeline.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/engines/requirements/text/default_pipeline.h"
#include "core/engines/requirements/text/openreq_pipeline.h"

namespace lw::requirements {

const std::vector<PipelineKind>& textPipelines() {
    static const std::vector<PipelineKind> pipelines{
        {"default", [](const QVariantMap& settings) { return std::make_unique<DefaultPipeline>(settings); }},
        {"openreq", [](const QVariantMap&) { return std::make_unique<OpenReqPipeline>(); }},
    };
    return pipelines;
}

std::unique_ptr<TextPipeline> makePipeline(const QString& key, const QVariantMap& settings) {
    const auto kind = std::ranges::find(textPipelines(), key, &PipelineKind::key);
    if (kind == textPipelines().end()) {
        throw Error(Tr::tr("There is no text pipeline \"%1\".").arg(key));
    }
    return kind->make(settings);
}

} // namespace lw::requirements

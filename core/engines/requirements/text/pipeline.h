#pragma once

#include "core/base/progress.h"
#include "core/engines/requirements/text/text_span.h"

#include <QVariantMap>

#include <functional>
#include <memory>
#include <vector>

namespace lw::requirements {

/// A unit of meaning that texts can share, and where it was found.
struct Term {
    QString text;
    TextSpan span;
};

/// Turns an item's name and text into terms. It remembers the words it has seen, so each thread needs its own.
class TextPipeline {
public:
    virtual ~TextPipeline() = default;

    /// In reading order, with repeats. The progress handle is only asked whether to stop.
    virtual std::vector<Term> terms(QStringView name, QStringView text, const Progress& progress) = 0;
};

/// A row of the table of pipelines.
struct PipelineKind {
    QString key;
    std::function<std::unique_ptr<TextPipeline>(const QVariantMap& settings)> make;
};

/// "default", which reads the setting "language", and "openreq".
const std::vector<PipelineKind>& textPipelines();
/// Throws Error if no row has the key.
std::unique_ptr<TextPipeline> makePipeline(const QString& key, const QVariantMap& settings = {});

} // namespace lw::requirements

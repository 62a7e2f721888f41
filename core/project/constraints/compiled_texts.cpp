#include "core/project/constraints/compiled_texts.h"

#include "core/constraints/formats/data_input.h"

namespace lw::project {
namespace {

/// For a feed that may be of either kind. Changes need no freshness and no matchers, so some texts suit only them.
std::shared_ptr<const constraints::Program> programForEitherKind(const RulesSetup& setup) {
    try {
        return programOf(setup, {.kind = constraints::DataKind::Stream});
    } catch (const Error&) {
        return programOf(setup, {.kind = constraints::DataKind::Changes});
    }
}

} // namespace

CompiledTexts compileTexts(RulesSetup setup, const QVariantMap& lastValid, const SharedData& loaded,
                           std::optional<constraints::DataKind> heard) {
    CompiledTexts result{.draft = {.setup = setup, .data = loaded}, .origin = originOf(setup)};
    const bool awaitsFeed =
        setup.source == RecordSource::Files && setup.dataFiles.isEmpty() && !constraints::kindOfLines(setup.settings);
    const auto compile = [&] {
        if (heard) {
            result.draft.program = programOf(setup, {.kind = *heard});
        } else if (awaitsFeed) {
            result.draft.program = programForEitherKind(setup);
        } else if (loaded && loaded->origin == result.origin) {
            result.draft.program = programOf(setup, loaded->data);
        } else {
            result.draft.program = programOf(setup, outlineOfUnread(setup));
        }
        result.draft.setup = setup;
    };
    result.problem = attempt(compile).error;
    setup.sources = withTexts(setup.sources, lastValid);
    if (result.problem && !setup.sources.rules.text.isEmpty()) {
        attempt(compile);
    }
    return result;
}

} // namespace lw::project

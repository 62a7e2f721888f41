#include "core/analyses/rules/compiled_texts.h"

#include "core/engines/rules/formats/data_input.h"

namespace lw::analyses {
namespace {

/// For a feed that may be of either kind. Changes need no freshness and no matchers, so some texts suit only them.
std::shared_ptr<const rules::Program> programForEitherKind(const RulesSetup& setup) {
    try {
        return programOf(setup, {.kind = rules::DataKind::Stream});
    } catch (const Error&) {
        return programOf(setup, {.kind = rules::DataKind::Changes});
    }
}

} // namespace

CompiledTexts compileTexts(RulesSetup setup, const QVariantMap& lastValid, const SharedData& loaded,
                           std::optional<rules::DataKind> heard) {
    CompiledTexts result{.draft = {.setup = setup, .data = loaded}, .origin = originOf(setup)};
    const bool awaitsFeed =
        setup.source == RecordSource::Files && setup.dataFiles.isEmpty() && !rules::kindOfLines(setup.settings);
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

} // namespace lw::analyses

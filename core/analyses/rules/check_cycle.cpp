#include "core/analyses/rules/check_cycle.h"

#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/rule_data.h"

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
    const rules::Sources earlier = withText(setup.sources, lastValid);
    CompiledTexts result{.draft = {.setup = setup, .data = loaded}, .reading = setup};
    // A half-typed rule must not have the data read again.
    if (!earlier.rules.text.isEmpty() && attempt([&] { needsOf(setup.sources); }).error) {
        result.reading.sources = earlier;
    }
    result.origin = originOf(result.reading);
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
    setup.sources = earlier;
    if (result.problem && !setup.sources.rules.text.isEmpty()) {
        attempt(compile);
    }
    return result;
}

void CheckCycle::takeCompiled(const CompiledTexts& compiled) {
    m_problem = compiled.problem;
    if (compiled.draft.program) {
        m_draft = compiled.draft;
    }
}

CheckCycle::Step CheckCycle::nextStep(const CompiledTexts& compiled, const RulesRun* shown) {
    if (!m_draft.data || m_draft.data->origin != compiled.origin) {
        return std::exchange(m_requested, compiled.origin) == compiled.origin ? Step::None : Step::Read;
    }
    const bool isUnchecked = m_checked.data != m_draft.data || m_checked.setup != m_draft.setup;
    if (!m_problem || (compiled.draft.program && isUnchecked)) {
        m_requested.reset();
        m_checked = m_draft;
        return Step::Check;
    }
    return !compiled.draft.program && shown && shown->now->data != m_draft.data ? Step::Clear : Step::None;
}

void CheckCycle::takeData(SharedData data) {
    m_requested.reset();
    m_draft.data = std::move(data);
}

void CheckCycle::restart() {
    m_requested.reset();
    m_checked = {};
}

} // namespace lw::analyses

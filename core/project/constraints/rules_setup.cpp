#include "core/project/constraints/rules_setup.h"

#include "core/base/tr.h"

namespace lw::project {
namespace {

QString keyOfText(RuleText which) {
    constexpr std::array keys{"rules", "patterns", "functions"};
    return keys.at(std::size_t(which));
}

Edit storeRuleTexts(const QVariantMap& values) {
    return {[values](Draft& draft) {
        const QVariantMap before = std::exchange(draft.state.settings[ruleTextsSection], values);
        storeSettings(draft.database, ruleTextsSection, values);
        return storeRuleTexts(before);
    }};
}

} // namespace

QString labelOf(RuleText which) {
    const std::array labels{Tr::tr("Rules"), Tr::tr("Patterns"), Tr::tr("Functions")};
    return labels.at(std::size_t(which));
}

QString RuleTexts::text(RuleText which) const {
    return m_values.value(keyOfText(which)).toString();
}

void RuleTexts::setText(RuleText which, const QString& text) {
    m_values.insert(keyOfText(which), text);
}

QString RuleTexts::file(RuleText which) const {
    return m_values.value(keyOfText(which) + "-file").toString();
}

void RuleTexts::setFile(RuleText which, const QString& path) {
    m_values.insert(keyOfText(which) + "-file", path);
}

bool RuleTexts::isEmpty() const {
    return std::ranges::all_of(allRuleTexts, [this](RuleText which) { return text(which).isEmpty(); });
}

Edit changeRuleTexts(const std::function<void(RuleTexts&)>& change) {
    return {[change](Draft& draft) {
        RuleTexts texts(draft.state);
        change(texts);
        QVariantMap values = texts.values();
        if (values == RuleTexts(draft.state).values()) {
            return Edit();
        }
        values.insert("edition", QUuid::createUuid().toString());
        return storeRuleTexts(values).apply(draft);
    }};
}

RulesSetup rulesSetupOf(const RuleTexts& texts, const QList<Input>& inputs, const QVariantMap& settings) {
    const auto sourceOf = [&](RuleText which) { return constraints::Source{labelOf(which), texts.text(which)}; };
    RulesSetup setup{
        .sources = {sourceOf(RuleText::Rules), sourceOf(RuleText::Patterns), sourceOf(RuleText::Functions)},
        .settings = settings};
    for (const Input& input : inputs) {
        if (input.role == dataRole) {
            setup.dataFiles << input.path;
        } else {
            (input.role == matcherClassRole ? setup.sources.matcherClass : setup.sources.predicateClass) = input.path;
        }
    }
    return setup;
}

} // namespace lw::project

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

Edit typeRuleTexts(const QMap<RuleText, QString>& typed, const QString& edition) {
    return {[typed, edition](Draft& draft) {
        const RuleTexts before(draft.state);
        RuleTexts texts = before;
        for (const auto& [which, text] : typed.asKeyValueRange()) {
            texts.setText(which, text);
        }
        QVariantMap values = texts.values();
        if (values == before.values()) {
            return Edit();
        }
        // A step that came in between has put other texts into the editors, so they must follow this one too.
        if (before.edition() != edition) {
            values.insert("edition", QUuid::createUuid().toString());
        }
        storeRuleTexts(values).apply(draft);
        if (draft.state.undoText == typingStep() && draft.state.redoText.isEmpty()) {
            return Edit();
        }
        return changeRuleTexts([before](RuleTexts& later) {
            std::ranges::for_each(allRuleTexts, [&](RuleText which) { later.setText(which, before.text(which)); });
        });
    }};
}

QString typingStep() {
    return Tr::tr("Typing");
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

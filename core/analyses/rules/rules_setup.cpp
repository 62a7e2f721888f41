#include "core/analyses/rules/rules_setup.h"

#include "core/analyses/analysis.h"

namespace lw::analyses {
namespace {

QString keyOfText(RuleText which) {
    constexpr std::array keys{"rules", "patterns", "functions"};
    return keys.at(std::size_t(which));
}

QString sectionOfTexts(RecordSource source) {
    return source == RecordSource::Files ? QStringLiteral("rule-texts") : "rule-texts-" + keyOf(source);
}

Edit storeRuleTexts(const QString& section, const QVariantMap& values) {
    return {[section, values](Draft& draft) {
        const QVariantMap before = std::exchange(draft.state.settings[section], values);
        store::storeSettings(draft.database, section, values);
        return storeRuleTexts(section, before);
    }};
}

} // namespace

QString labelOf(RuleText which) {
    const std::array labels{Tr::tr("Rules"), Tr::tr("Patterns"), Tr::tr("Functions")};
    return labels.at(std::size_t(which));
}

RuleTexts::RuleTexts(const ProjectState& state, RecordSource source)
    : m_source(source), m_values(state.settings.value(section())) {
    if (source == RecordSource::Files || !m_values.isEmpty()) {
        return;
    }
    for (const RuleText which : allRuleTexts) {
        const QString path = QStringLiteral(":/rules/%1-%2.%3")
                                 .arg(keyOf(source), keyOfText(which), which == RuleText::Functions ? u"fn" : u"xml");
        setText(which, rules::readSource(path).text);
    }
}

QString RuleTexts::section() const {
    return sectionOfTexts(m_source);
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

QVariantMap valuesOf(const rules::Sources& sources) {
    return {{keyOfText(RuleText::Rules), sources.rules.text},
            {keyOfText(RuleText::Patterns), sources.patterns.text},
            {keyOfText(RuleText::Functions), sources.functions.text}};
}

rules::Sources withTexts(rules::Sources sources, const QVariantMap& values) {
    sources.rules.text = values.value(keyOfText(RuleText::Rules)).toString();
    sources.patterns.text = values.value(keyOfText(RuleText::Patterns)).toString();
    sources.functions.text = values.value(keyOfText(RuleText::Functions)).toString();
    return sources;
}

QVariantMap sharedTexts(const QVariantMap& values) {
    return withOnly(values, valuesOf({}).keys() << "edition");
}

bool hasRuleTexts(const ProjectState& state) {
    return std::ranges::any_of(allRecordSources, [&](RecordSource source) {
        return !state.settings.value(sectionOfTexts(source)).isEmpty() && !RuleTexts(state, source).isEmpty();
    });
}

Edit changeRuleTexts(RecordSource source, const std::function<void(RuleTexts&)>& change) {
    return {[source, change](Draft& draft) {
        RuleTexts texts(draft.state, source);
        change(texts);
        QVariantMap values = texts.values();
        if (values == RuleTexts(draft.state, source).values()) {
            return Edit();
        }
        values.insert(keys::edition, QUuid::createUuid().toString());
        return storeRuleTexts(texts.section(), values).apply(draft);
    }};
}

Edit typeRuleTexts(RecordSource source, const QMap<RuleText, QString>& typed, const QString& edition) {
    return {[source, typed, edition](Draft& draft) {
        const RuleTexts before(draft.state, source);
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
            values.insert(keys::edition, QUuid::createUuid().toString());
        }
        storeRuleTexts(texts.section(), values).apply(draft);
        if (draft.state.undoText == typingStep(source) && draft.state.redoText.isEmpty()) {
            return Edit();
        }
        return changeRuleTexts(source, [before](RuleTexts& later) {
            std::ranges::for_each(allRuleTexts, [&](RuleText which) { later.setText(which, before.text(which)); });
        });
    }};
}

QString typingStep(RecordSource source) {
    return source == RecordSource::Files ? Tr::tr("Typing") : Tr::tr("Typing (%1)").arg(labelOf(source));
}

RulesSetup rulesSetupOf(const RuleTexts& texts, const QList<Input>& inputs, const QVariantMap& settings) {
    const auto sourceOf = [&](RuleText which) { return rules::Source{labelOf(which), texts.text(which)}; };
    RulesSetup setup{
        .sources = {sourceOf(RuleText::Rules), sourceOf(RuleText::Patterns), sourceOf(RuleText::Functions)},
        .settings = settings,
        .source = texts.source()};
    if (setup.source != RecordSource::Files) {
        return setup;
    }
    for (const Input& input : inputs) {
        if (input.role == dataRole) {
            setup.dataFiles << input.path;
        } else {
            (input.role == matcherClassRole ? setup.sources.matcherClass : setup.sources.predicateClass) = input.path;
        }
    }
    return setup;
}

} // namespace lw::analyses

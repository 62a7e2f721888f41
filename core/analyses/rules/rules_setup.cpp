#include "core/analyses/rules/rules_setup.h"

#include "core/analyses/analysis.h"
#include "core/analyses/rules/rule_statements.h"

namespace lw::analyses {
namespace {

constexpr QLatin1String ruleTextKey("text");

/// Returns the keys under which release 0.1 stored INFUSE's three files.
QStringList keysOfInfuseFiles() {
    return {"rules", "patterns", "functions"};
}

rules::Sources storedInfuseFiles(const QVariantMap& values) {
    const QStringList keys = keysOfInfuseFiles();
    return {{Tr::tr("Rules in XML"), values[keys[0]].toString()},
            {Tr::tr("Patterns in XML"), values[keys[1]].toString()},
            {Tr::tr("Functions"), values[keys[2]].toString()}};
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

QVariantMap valuesOfSource(const ProjectState& state, RecordSource source) {
    QVariantMap values = state.settings.value(sectionOfTexts(source));
    if (source != RecordSource::Files && values.isEmpty()) {
        values.insert(ruleTextKey, rules::readSource(":/rules/" + keyOf(source) + ".rules").text);
    }
    return values;
}

} // namespace

QString nameOfRuleText() {
    return Tr::tr("Rules");
}

RuleText::RuleText(QVariantMap values, RecordSource source)
    : m_source(source), m_values(std::move(values)), m_text(m_values.value(ruleTextKey).toString()) {
    if (m_values.contains(ruleTextKey)) {
        return;
    }
    rules::Sources stored = storedInfuseFiles(m_values);
    QString unconverted;
    const auto setAsideIfBroken = [&](rules::Source& file, const auto& parse) {
        if (const auto error = attempt([&] { parse(file); }).error) {
            const QString note = Tr::tr("The XML below has an error and was not converted. Rewrite it as text, or "
                                        "import a mended file. %1")
                                     .arg(error->message());
            unconverted = joinedRuleTexts(unconverted, "// " + note.simplified() + u'\n' + file.text);
            file.text.clear();
        }
    };
    setAsideIfBroken(stored.patterns, rules::parsePatterns);
    setAsideIfBroken(stored.rules, rules::parseRules);
    m_hasBrokenXml = !unconverted.isEmpty();
    m_text = joinedRuleTexts(withInfuseFiles({}, {stored.rules, stored.patterns, stored.functions}), unconverted);
}

RuleText::RuleText(const ProjectState& state, RecordSource source) : RuleText(valuesOfSource(state, source), source) {}

QString RuleText::section() const {
    return sectionOfTexts(m_source);
}

void RuleText::setText(const QString& text) {
    if (text != m_text) {
        m_values = withOnly(m_values, {"file", keys::edition});
        m_values.insert(ruleTextKey, text);
        m_text = text;
        m_hasBrokenXml = false;
    }
}

rules::Sources RuleText::sources() const {
    return m_hasBrokenXml ? storedInfuseFiles(m_values) : rules::Sources{{nameOfRuleText(), m_text}};
}

QVariantMap valuesOf(const rules::Sources& sources) {
    return {{ruleTextKey, sources.rules.text}};
}

rules::Sources withText(rules::Sources sources, const QVariantMap& values) {
    sources.rules = {nameOfRuleText(), RuleText(values).text()};
    sources.patterns = {};
    sources.functions = {};
    return sources;
}

QVariantMap sharedTexts(const QVariantMap& values) {
    return withOnly(values, keysOfInfuseFiles() << ruleTextKey << keys::edition);
}

bool hasRuleTexts(const ProjectState& state) {
    return std::ranges::any_of(allRecordSources, [&](RecordSource source) {
        return !state.settings.value(sectionOfTexts(source)).isEmpty() && !RuleText(state, source).text().isEmpty();
    });
}

Edit changeRuleText(RecordSource source, const std::function<void(RuleText&)>& change) {
    return {[source, change](Draft& draft) {
        const RuleText before(draft.state, source);
        RuleText after = before;
        change(after);
        QVariantMap values = after.values();
        if (values == before.values()) {
            return Edit();
        }
        values.insert(keys::edition, QUuid::createUuid().toString());
        return storeRuleTexts(after.section(), values).apply(draft);
    }};
}

Edit typeRuleText(RecordSource source, const QString& typed, const QString& edition) {
    return {[source, typed, edition](Draft& draft) {
        const RuleText before(draft.state, source);
        if (typed == before.text()) {
            return Edit();
        }
        RuleText after = before;
        after.setText(typed);
        QVariantMap values = after.values();
        // A step that came in between has put another text into the editor, so it must follow this one too.
        if (before.edition() != edition) {
            values.insert(keys::edition, QUuid::createUuid().toString());
        }
        storeRuleTexts(after.section(), values).apply(draft);
        if (draft.state.undoText == typingStep(source) && draft.state.redoText.isEmpty()) {
            return Edit();
        }
        return changeRuleText(source, [text = before.text()](RuleText& later) { later.setText(text); });
    }};
}

QString typingStep(RecordSource source) {
    return source == RecordSource::Files ? Tr::tr("Typing") : Tr::tr("Typing (%1)").arg(labelOf(source));
}

RulesSetup rulesSetupOf(const RuleText& text, const QList<Input>& inputs, const QVariantMap& settings) {
    RulesSetup setup{.sources = text.sources(), .settings = settings, .source = text.source()};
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

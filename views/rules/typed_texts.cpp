#include "views/rules/typed_texts.h"

#include <QPointer>

namespace lw::views {

TypedTexts::TypedTexts(Workspace& workspace) : m_workspace(workspace) {
    constexpr int retryPause = 2000;
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryPause);
    connect(&m_retry, &QTimer::timeout, this, &TypedTexts::save);
}

TypedTexts::~TypedTexts() {
    save();
}

void TypedTexts::showSource(analyses::RecordSource source) {
    save();
    m_source = source;
}

void TypedTexts::type(analyses::RuleText which, const QString& text) {
    m_texts.at(std::size_t(m_source)).setText(which, text);
    m_unsaved.insert(which, text);
    save();
}

void TypedTexts::setFile(analyses::RuleText which, const QString& path) {
    save();
    m_texts.at(std::size_t(m_source)).setFile(which, path);
    m_workspace.setSettings(shown().section(), shown().values());
}

void TypedTexts::replace(const QString& step, const rules::Sources& sources) {
    save();
    m_workspace.perform(step, analyses::changeRuleTexts(m_source, [sources](analyses::RuleTexts& texts) {
                            texts.setText(analyses::RuleText::Rules, sources.rules.text);
                            texts.setText(analyses::RuleText::Patterns, sources.patterns.text);
                            texts.setText(analyses::RuleText::Functions, sources.functions.text);
                        }));
}

void TypedTexts::save() {
    const auto typed = std::exchange(m_unsaved, {});
    if (typed.isEmpty()) {
        return;
    }
    if (!m_workspace.state().readOnlyReason.isEmpty()) {
        m_workspace.setSettings(shown().section(), shown().values());
        return;
    }
    m_workspace.perform(analyses::typingStep(m_source), analyses::typeRuleTexts(m_source, typed, shown().edition()),
                        [self = QPointer(this), source = m_source, which = typed.keys()](bool succeeded) {
                            if (self) {
                                self->followSaving(source, which, succeeded);
                            }
                        });
}

void TypedTexts::followSaving(analyses::RecordSource source, const QList<analyses::RuleText>& typed, bool succeeded) {
    if (!succeeded && source == m_source && m_workspace.isOpen()) {
        for (const analyses::RuleText which : typed) {
            m_unsaved.insert(which, shown().text(which));
        }
        m_retry.start();
    }
    emit unsavedChanged(!m_unsaved.isEmpty());
}

void TypedTexts::followOpening() {
    m_unsaved.clear();
    emit unsavedChanged(false);
    for (const analyses::RecordSource each : analyses::allRecordSources) {
        m_texts.at(std::size_t(each)) = analyses::RuleTexts(m_workspace.state(), each);
    }
}

std::optional<analyses::RecordSource> TypedTexts::followProject(const store::ProjectState& before) {
    const store::ProjectState& now = m_workspace.state();
    if (now.readOnlyReason.isEmpty() && !before.readOnlyReason.isEmpty()) {
        // Save As has taken along what was typed meanwhile.
        emit unsavedChanged(!m_unsaved.isEmpty());
    }
    std::optional<analyses::RecordSource> replaced;
    for (analyses::RuleTexts& each : m_texts) {
        if (now.settings.value(each.section()) != before.settings.value(each.section())) {
            const analyses::RuleTexts stored(now, each.source());
            if (stored.edition() != analyses::RuleTexts(before, each.source()).edition()) {
                each = stored;
                replaced = each.source();
            }
        }
    }
    if (replaced == m_source) {
        for (const auto& [which, text] : std::as_const(m_unsaved).asKeyValueRange()) {
            m_texts.at(std::size_t(m_source)).setText(which, text);
        }
    }
    return replaced;
}

} // namespace lw::views

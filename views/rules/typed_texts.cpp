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

void TypedTexts::type(const QString& text) {
    m_texts.at(std::size_t(m_source)).setText(text);
    m_unsaved = text;
    save();
}

void TypedTexts::setFile(const QString& path) {
    save();
    m_texts.at(std::size_t(m_source)).setFile(path);
    m_workspace.setSettings(shown().section(), shown().values());
}

void TypedTexts::replace(const QString& step, const QString& text) {
    save();
    m_workspace.perform(step, analyses::changeRuleText(m_source, [text](analyses::RuleText& it) { it.setText(text); }));
}

void TypedTexts::save() {
    const auto typed = std::exchange(m_unsaved, {});
    if (!typed) {
        return;
    }
    if (!m_workspace.state().readOnlyReason.isEmpty()) {
        m_workspace.setSettings(shown().section(), shown().values());
        return;
    }
    m_workspace.perform(analyses::typingStep(m_source), analyses::typeRuleText(m_source, *typed, shown().edition()),
                        [self = QPointer(this), source = m_source](bool succeeded) {
                            if (self) {
                                self->followSaving(source, succeeded);
                            }
                        });
}

void TypedTexts::followSaving(analyses::RecordSource source, bool succeeded) {
    if (!succeeded && source == m_source && m_workspace.isOpen()) {
        m_unsaved = shown().text();
        m_retry.start();
    }
    emit unsavedChanged(m_unsaved.has_value());
}

void TypedTexts::followOpening() {
    m_unsaved.reset();
    emit unsavedChanged(false);
    for (const analyses::RecordSource each : analyses::allRecordSources) {
        m_texts.at(std::size_t(each)) = analyses::RuleText(m_workspace.state(), each);
    }
}

std::optional<analyses::RecordSource> TypedTexts::followProject(const store::ProjectState& before) {
    const store::ProjectState& now = m_workspace.state();
    if (now.readOnlyReason.isEmpty() && !before.readOnlyReason.isEmpty()) {
        // Save As has taken along what was typed meanwhile.
        emit unsavedChanged(m_unsaved.has_value());
    }
    std::optional<analyses::RecordSource> replaced;
    for (analyses::RuleText& each : m_texts) {
        if (now.settings.value(each.section()) != before.settings.value(each.section())) {
            const analyses::RuleText stored(now, each.source());
            if (stored.edition() != analyses::RuleText(before, each.source()).edition()) {
                each = stored;
                replaced = each.source();
            }
        }
    }
    if (replaced == m_source && m_unsaved) {
        m_texts.at(std::size_t(m_source)).setText(*m_unsaved);
    }
    return replaced;
}

} // namespace lw::views

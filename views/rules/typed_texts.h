#pragma once

#include "core/analyses/rules/rules_setup.h"
#include "views/shell/workspace.h"

#include <QTimer>

namespace lw::views {

/// What is in the editor, for each source of records. Every key is sent to the project at once, in order with
/// the analyst's other steps, so these texts are ahead of the project's only while they are being saved.
class TypedTexts : public QObject {
    Q_OBJECT

public:
    explicit TypedTexts(Workspace& workspace);
    ~TypedTexts() override;

    analyses::RecordSource source() const { return m_source; }
    void showSource(analyses::RecordSource source);
    /// That of the source.
    const analyses::RuleText& shown() const { return m_texts.at(std::size_t(m_source)); }

    /// All typing between two other steps is one step of undo.
    void type(const QString& text);
    void setFile(const QString& path);
    /// As one step of undo.
    void replace(const QString& step, const QString& text);
    /// Offers the project again what it could not take.
    void save();

    void followOpening();
    /// Gives the source whose text was replaced, and not by typing.
    std::optional<analyses::RecordSource> followProject(const store::ProjectState& before);

signals:
    /// Whether there is typing that the project could not take. It is offered again until it does.
    void unsavedChanged(bool hasUnsaved);

private:
    void followSaving(analyses::RecordSource source, bool succeeded);

    Workspace& m_workspace;
    analyses::RecordSource m_source = analyses::RecordSource::Files;
    std::array<analyses::RuleText, analyses::allRecordSources.size()> m_texts;
    std::optional<QString> m_unsaved;
    QTimer m_retry;
};

} // namespace lw::views

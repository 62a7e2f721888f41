#pragma once

#include "core/project/constraints/rules_setup.h"
#include "views/shell/workspace.h"

#include <QTimer>

namespace lw::views {

/// What is in the three editors, for each source of records. Every key is sent to the project at once, in order with
/// the analyst's other steps, so these texts are ahead of the project's only while they are being saved.
class TypedTexts : public QObject {
    Q_OBJECT

public:
    explicit TypedTexts(Workspace& workspace);
    ~TypedTexts() override;

    project::RecordSource source() const { return m_source; }
    void showSource(project::RecordSource source);
    /// Those of the source.
    const project::RuleTexts& shown() const { return m_texts.at(std::size_t(m_source)); }

    /// All typing between two other steps is one step of undo.
    void type(project::RuleText which, const QString& text);
    void setFile(project::RuleText which, const QString& path);
    /// As one step of undo.
    void replace(const QString& step, const constraints::Sources& sources);
    /// Offers the project again what it could not take.
    void save();

    void followOpening();
    /// Gives the source whose texts were replaced, and not by typing.
    std::optional<project::RecordSource> followProject(const project::ProjectState& before);

signals:
    /// Whether there is typing that the project could not take. It is offered again until it does.
    void unsavedChanged(bool hasUnsaved);

private:
    void followSaving(project::RecordSource source, const QList<project::RuleText>& typed, bool succeeded);

    Workspace& m_workspace;
    project::RecordSource m_source = project::RecordSource::Files;
    std::array<project::RuleTexts, project::allRecordSources.size()> m_texts;
    QMap<project::RuleText, QString> m_unsaved;
    QTimer m_retry;
};

} // namespace lw::views

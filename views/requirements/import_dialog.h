#pragma once

#include "views/requirements/change_pane.h"
#include "views/requirements/import_preview.h"
#include "views/shell/workspace.h"
#include "views/widgets/banner.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/table/result_table.h"

#include <QDialog>
#include <QPushButton>

namespace lw::views {

/// Shows what a file holds and what importing it would change, and lets the analyst correct the guesses first.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Workspace& workspace, QString path, QWidget* parent);

    /// Once accepted, the edit that was previewed.
    const store::Edit& edit() const { return m_edit; }
    void accept() override;

private:
    void arrangeParts();
    void listSheets();
    void read();
    void preview();
    void showPreview(const ImportPreview& preview);
    void showFailure(const Outcome& outcome);
    void showChange();
    void presentChoices();
    void choose(const QString& key, const QVariant& value);

    Workspace& m_workspace;
    QString m_path;
    /// What the source is called unless the file updates one.
    QString m_newSource;
    QStringList m_sheets;
    QVariantMap m_options;
    QVariantMap m_mapping;
    Parameters m_choices;
    /// Empty until the analyst picks one.
    QString m_source;
    std::optional<bool> m_follows;
    std::optional<bool> m_isComplete;
    /// If the file updates something, this says whether the preview takes it as complete.
    std::optional<bool> m_shownComplete;
    QString m_baselineName;
    QString m_batch = QUuid::createUuid().toString(QUuid::Id128);
    bool m_canFollow = false;
    graphs::Pins m_corrections;
    std::shared_ptr<const requirements::Document> m_document;
    std::shared_ptr<const analyses::Import> m_import;
    store::Edit m_edit;

    QLabel* m_heading;
    Banner* m_banner;
    ParameterForm* m_form;
    ResultTable* m_table;
    ResultTable* m_leftOut;
    ChangePane* m_change;
    QLabel* m_summary;
    QPushButton* m_ok = nullptr;
    JobSlot m_working;
    JobSlot m_listingSheets;
};

} // namespace lw::views

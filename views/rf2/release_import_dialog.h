#pragma once

#include "core/analyses/rf2/release_import.h"
#include "views/rf2/release_analysis.h"

#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace lw::views {

/// Shows what some files, folders or zips hold and which part each is taken to play, before they become inputs.
class ReleaseImportDialog : public QDialog {
    Q_OBJECT

public:
    ReleaseImportDialog(ReleaseAnalysis& analysis, const QStringList& paths, QWidget* parent);

    /// The files in their chosen roles, and the settings that follow from them.
    analyses::ImportRequest request() const;

private:
    void present(analyses::ReleaseFiles found);

    void describeEffect();

    /// But for a sample's, which never mix with the analyst's own.
    QList<store::Input> m_standing;

    analyses::ReleaseFiles m_found;
    QList<QComboBox*> m_roles;
    QGridLayout* m_grid;
    QLabel* m_effect;
    QPushButton* m_confirm = nullptr;
    JobSlot m_surveying;
};

} // namespace lw::views

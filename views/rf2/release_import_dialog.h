#pragma once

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
    void present(std::vector<rf2::Survey> surveys);

    void describeEffect();

    /// But for a sample's, which never mix with the analyst's own.
    QList<store::Input> m_standing;

    std::vector<rf2::Survey> m_surveys;
    QList<QComboBox*> m_roles;
    QGridLayout* m_grid;
    QLabel* m_effect;
    QPushButton* m_confirm = nullptr;
    JobSlot m_surveying;
};

} // namespace lw::views

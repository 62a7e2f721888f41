#pragma once

#include "views/rf2/release_analysis.h"
#include "views/shell/settings_zone.h"

#include <QLabel>
#include <QPushButton>

namespace lw::views {

/// The settings zone: the inputs, and how they are read and matched. It also keeps the buttons that write the release.
class ReleasePanel : public SettingsZone {
    Q_OBJECT

public:
    explicit ReleasePanel(ReleaseAnalysis& analysis);

    /// For the tab to place where they stay in sight when the settings are folded away.
    QWidget* writingButtons() const { return m_buttons; }

signals:
    void writingWanted();
    void publishingWanted();
    void nextReleaseWanted();

private:
    Parameters parameters() const;
    void present();
    void edit(const QString& key, const QVariant& value) override;

    ReleaseAnalysis& m_analysis;

    QPushButton* m_write;
    QPushButton* m_publish;
    QPushButton* m_next;
    QWidget* m_buttons;
    QLabel* m_filesRead;
};

} // namespace lw::views

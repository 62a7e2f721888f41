#pragma once

#include "views/requirements/requirements_analysis.h"
#include "views/widgets/parameter_form.h"

#include <QLabel>
#include <QPushButton>

namespace lw::views {

/// Shows the settings of matching by meaning, and the button without which the window sends no text to a server.
class MeaningControls : public QWidget {
    Q_OBJECT

public:
    explicit MeaningControls(RequirementsAnalysis& analysis);

signals:
    /// Is emitted when the settings come to name a server.
    void turnedOn();

private:
    void present();
    void edit(const QString& key, const QVariant& value);
    bool isConnected() const;
    void toggleConnection();
    void allow(const QString& address);
    void askToSend(const QString& address, const QString& host);
    void followRun();

    RequirementsAnalysis& m_analysis;
    ParameterForm* m_form;
    QPushButton* m_connect;
    QLabel* m_status;
    /// This is an address that was typed and refused. It stays in its field to be corrected, and is never stored.
    QString m_refused;
    /// These are the settings that the form was last given. Giving them again would wipe what is being typed.
    std::optional<QVariantMap> m_shown;
    bool m_isOn = false;
};

} // namespace lw::views

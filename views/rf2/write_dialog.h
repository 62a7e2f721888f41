#pragma once

#include "views/rf2/release_analysis.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace lw::views {

class ParameterForm;

/// Asks how the release is to be written, and keeps the answers in the project, all but the password.
class WriteDialog : public QDialog {
    Q_OBJECT

public:
    WriteDialog(ReleaseAnalysis& analysis, QWidget* parent);

    QString password() const { return m_password->text(); }

private:
    Parameters parameters() const;
    void edit(const QString& key, const QVariant& value);
    void present();
    void joinForms();
    void browse();
    void confirm();
    void followRun();
    /// Why it cannot be written yet; empty if it can.
    QString obstacle() const;

    ReleaseAnalysis& m_analysis;
    /// "counter:", "list:" or "service"; empty until one is chosen.
    QString m_idKind;
    QString m_idValue;
    /// A new namespace or module starts another run, which a click on Write then waits for.
    bool m_awaitsRun = false;
    bool m_isConfirmed = false;
    ParameterForm* m_form;
    QFormLayout* m_places;
    QLineEdit* m_password;
    QLineEdit* m_folder;
    QToolButton* m_browse;
    QLabel* m_summary;
    QLabel* m_obstacle;
    QPushButton* m_confirm = nullptr;
};

/// Asks for the password, and for the analyst's word that so many ids are to be marked as published.
void askToPublish(QWidget* parent, const QString& release, const QString& service, qint64 count,
                  std::function<void(const QString& password)> confirmed);

/// Shows the sign-off of the release of this date, and asks whether it is to become the previous release.
void askToContinue(QWidget* parent, const QString& date, const QStringList& signOff, const QString& warning,
                   std::function<void()> confirmed);

} // namespace lw::views

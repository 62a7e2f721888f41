#pragma once

#include "views/requirements/field_editor.h"
#include "views/shell/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lw::views {

/// Adds an item to the project or changes one. It closes only once that is saved.
class ItemDialog : public QDialog {
    Q_OBJECT

public:
    /// An item without an id is a new one, and gets a free id to start from.
    ItemDialog(Workspace& workspace, requirements::Item item, QWidget* parent);

    void accept() override;
    requirements::Item typedItem() const;

private:
    void arrangeParts();
    void check();

    Workspace& m_workspace;
    requirements::Item m_item;
    bool m_isNew;
    QLineEdit* m_id;
    QComboBox* m_source;
    QLineEdit* m_name;
    QPlainTextEdit* m_text;
    QLineEdit* m_components;
    QDateTimeEdit* m_created;
    QCheckBox* m_undated;
    FieldEditor* m_fields;
    QLabel* m_problem;
    QPushButton* m_ok = nullptr;
};

} // namespace lw::views

#pragma once

#include "views/widgets/cell_text.h"

#include <QCompleter>
#include <QLineEdit>

namespace lw::views {

/// Lets the analyst type a list's filter. It completes the names of fields, and offers the saved filters.
class FilterField : public QLineEdit {
    Q_OBJECT

public:
    FilterField();

    void setColumns(QList<Column> columns) { m_columns = std::move(columns); }
    /// Sets the project's saved filters, by their names. Until this is called, the field does not offer to save a
    /// filter.
    void setSavedFilters(QVariantMap filters) { m_saved = std::move(filters); }
    /// Narrows the filter by one more term.
    void addTerm(const QString& term);
    /// Returns what is typed or, if that is @NAME, the filter that is saved under the name.
    QString filter() const;

signals:
    /// Is emitted when the analyst is done with the filter and the list should get the keyboard focus.
    void left();
    /// Asks for the filter to be saved under the name, or for the saved one to be deleted if the filter is null.
    void savingWanted(const QString& name, const QVariant& filter);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    /// While names are on offer, Tab takes one and does not leave the field.
    bool focusNextPrevChild(bool next) override;

private:
    /// Returns what has been typed of a field's name, if the cursor stands where one may be.
    std::optional<QString> typedName() const;
    void offerFields(bool evenIfNothingIsTyped);
    void complete(const QString& field);
    void showMenu();
    void askForName();

    QList<Column> m_columns;
    std::optional<QVariantMap> m_saved;
    QCompleter* m_completer;
};

} // namespace lw::views

#pragma once

#include "core/base/parameter.h"
#include "core/engines/requirements/formats/records.h"

namespace lw::requirements {

enum class Holds : quint8 { Items, Links };

/// Which columns of a table have which role.
class Mapping {
public:
    /// Takes the user's choices from the settings, and guesses the others from names and contents. A choice of a
    /// column that the table lacks is passed over here; see checkChoices().
    Mapping(const io::Table& table, Holds holds, const QVariantMap& settings,
            const std::map<Role, QStringList>& preset = {});

    /// The column, or io::noColumn.
    int operator[](Role role) const;
    /// The role's column, or the stand-in that has a value in this row.
    int columnIn(const io::Row& row, Role role) const;
    /// The guesses that rest on contents alone, for the user to check.
    const QStringList& notes() const { return m_notes; }

private:
    bool isFree(int column) const;
    bool isOpen(Role role) const { return !m_columns.contains(role); }
    void assign(Role role, const std::vector<int>& candidates);
    void guessCreated(const io::Table& table);
    void guessFromContents(const io::Table& table);
    void guessText(const io::Table& table);

    std::map<Role, std::vector<int>> m_columns;
    QStringList m_notes;
};

/// What the settings say that the records hold, or else what they seem to.
Holds holdsOf(const Records& records, const QVariantMap& settings);

/// Throws Error if the settings name a column that the table lacks.
void checkChoices(const io::Table& table, Holds holds, const QVariantMap& settings);

Parameter holdsOption();
Parameter linkTypeOption();
/// One for each role that the user can give a column. Empty leaves it to be guessed.
Parameters columnOptions(Holds holds);
/// The same with the table's columns as choices, and the guesses as defaults.
Parameters columnParameters(const Records& records, Holds holds, const QVariantMap& settings);

} // namespace lw::requirements

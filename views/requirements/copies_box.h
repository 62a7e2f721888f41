#pragma once

#include "core/analyses/requirements/review/copy_decisions.h"

#include <QListWidget>
#include <QPushButton>

namespace lw::views {

/// Lists the members of a group of copies, to choose the one to keep and those that duplicate it.
class CopiesBox : public QWidget {
    Q_OBJECT

public:
    CopiesBox();

    /// Shows these items of the review, or hides the box if there are none. While they stay the same, so does the
    /// choice.
    void present(const analyses::SharedReview& review, std::vector<requirements::ItemIndex> members);
    /// Returns the number of members, which is 0 while the box is hidden.
    qsizetype count() const { return std::ssize(m_choice.members); }
    const analyses::CopyChoice& choice() const { return m_choice; }
    /// Says what accepting and rejecting the group would do.
    QString consequence() const;

signals:
    void choiceChanged();
    /// The analyst wants to read a member beside the kept item.
    void comparisonWanted(const lw::analyses::Ends& ends);

private:
    void listMembers();
    QString textOf(requirements::ItemIndex item) const;
    void followTick(QListWidgetItem* entry);
    void followSelection();
    void keepSelected();

    QListWidget* m_list;
    QPushButton* m_keep;
    analyses::SharedReview m_review;
    /// These are the items of the list, the kept one first.
    std::vector<requirements::ItemIndex> m_listed;
    analyses::CopyChoice m_choice;
};

} // namespace lw::views

#pragma once

#include "core/analyses/requirements/import/import_plan.h"
#include "core/engines/graphs/pairing.h"
#include "views/jobs/job_slot.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

namespace lw::views {

class DifferenceView;

/// In the preview of an update: how the selected item's wording and attributes change, and a way to dispute which item
/// it is.
class ChangePane : public QWidget {
    Q_OBJECT

public:
    explicit ChangePane(Jobs& jobs);

    /// The item is one of the import's. The pane hides itself unless that updates a source.
    void present(const store::ProjectState& state, const analyses::Import& import, const requirements::Item& item,
                 const graphs::Pins& corrections);
    void dismiss();

signals:
    /// The analyst says that the stored item and the file's are, or are not, the same.
    void corrected(const lw::graphs::Pin& pin);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* m_heading;
    QLabel* m_attributes;
    QLineEdit* m_earlierId;
    QPushButton* m_dispute;
    DifferenceView* m_difference;
    graphs::Pin m_correction;
    /// Returns the stored id of the item that has this id or ForeignID, or an empty string.
    std::function<QString(const QString&)> m_storedId;
    JobSlot m_comparing;
};

} // namespace lw::views

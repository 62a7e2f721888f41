#pragma once

#include <QWidget>

namespace lw::views {

class Workspace;

/// Asks in the status bar under which name decisions are to be recorded. It appears with the first result, blocks
/// nothing, and is gone for good once a name has been given.
class NameQuestion : public QWidget {
    Q_OBJECT

public:
    explicit NameQuestion(Workspace& workspace);

signals:
    /// Is emitted when the question has gone and the list should get the keyboard focus again.
    void answered();
};

} // namespace lw::views

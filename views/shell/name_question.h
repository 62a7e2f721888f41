#pragma once

#include <QWidget>

namespace lw::views {

class Workspace;

/// Asks in the status bar under which name decisions are to be recorded. It appears with the first result, blocks
/// nothing, and is gone for good once it is answered or closed.
class NameQuestion : public QWidget {
    Q_OBJECT

public:
    explicit NameQuestion(Workspace& workspace);

signals:
    /// The question has gone, and the list should have the keys again.
    void answered();
};

} // namespace lw::views

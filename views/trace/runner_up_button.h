#pragma once

#include <QPushButton>

namespace lw::views {

/// One line of a list of buttons: a node's name, and at the right end its score.
class RunnerUpButton : public QPushButton {
    Q_OBJECT

public:
    RunnerUpButton();

    void present(const QString& name, double score);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    QString m_score;
};

} // namespace lw::views

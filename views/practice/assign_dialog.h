#pragma once

#include "model/teaching/assignments/assignment.h"
#include "views/practice/task_dialog.h"

class QComboBox;

namespace lacuna {

/// Sets homework for a roster, or adds late students to an assignment.
class AssignDialog : public TaskDialog {
    Q_OBJECT

public:
    explicit AssignDialog(Background& background, QWidget* parent = nullptr);

private:
    AssignmentPlan plan() const;
    void offerPlan();
    void start();

    QLineEdit* roster_;
    QLineEdit* folder_;
    QLineEdit* title_;
    QComboBox* preset_;
    QCheckBox* stopAtD_;
    QCheckBox* pdf_;
};

} // namespace lacuna

#pragma once

#include "model/teaching/exercises/worksheet.h"
#include "views/practice/task_dialog.h"

class QComboBox;
class QSpinBox;

namespace lacuna {

/// Asks what a worksheet should hold, and writes its questions and its solutions as two files.
class WorksheetDialog : public TaskDialog {
    Q_OBJECT

public:
    /// `open` is the table that is open in the window.
    WorksheetDialog(Background& background, const Ratings& open, QWidget* parent = nullptr);

    WorksheetPlan plan() const;

    /// Writes in the background, in the chosen format. The solutions go beside `path`, as NAME-solutions.
    void save(const QString& path);

private:
    QString suffix() const;
    bool marksItself() const;
    void askWhere();
    void askToReplaceSolutions(const QString& path);

    Ratings open_;
    QSpinBox* count_;
    QSpinBox* seed_;
    QComboBox* table_;
    QComboBox* format_;
};

} // namespace lacuna

#pragma once

#include "model/teaching/exercises/worksheet.h"
#include "views/page/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace lacuna {

/// Asks what a worksheet should hold, and writes its questions and its solutions as two files.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `open` is the table that is open in the window.
    WorksheetDialog(Background& background, const Ratings& open, QWidget* parent = nullptr);

    WorksheetPlan plan() const;

    /// Writes in the background, in the chosen format. The solutions go beside `path`, as NAME-solutions.
    void save(const QString& path);

private:
    QString suffix() const;
    void askWhere();
    void askToReplaceSolutions(const QString& path);
    void showState();
    void fitHeight();

    Ratings open_;
    Job* job_;
    QSpinBox* count_;
    QSpinBox* seed_;
    QComboBox* table_;
    QComboBox* format_;
    QList<QCheckBox*> topics_;
    QLabel* status_;
    QLabel* problem_;
    QPushButton* save_ = nullptr;
};

} // namespace lacuna

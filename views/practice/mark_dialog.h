#pragma once

#include "views/practice/task_dialog.h"

namespace lacuna {

class ArticleScroller;

/// Marks a table of answers, and shows the report on the class.
class MarkDialog : public TaskDialog {
    Q_OBJECT

public:
    explicit MarkDialog(Background& background, QWidget* parent = nullptr);

private:
    void start();
    void askToSaveMarks();

    QLineEdit* folder_;
    QLineEdit* answers_;
    ArticleScroller* report_;
    QPushButton* save_ = nullptr;
    /// Writes the latest marks to a path.
    std::function<void(const QString&)> writeMarks_;
};

} // namespace lacuna

#pragma once

#include "model/scene/topics.h"
#include "views/page/job.h"

#include <QDialog>

class QCheckBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace lacuna {

/// A form whose button starts work in the background, with a line on how that went.
class TaskDialog : public QDialog {
    Q_OBJECT

protected:
    /// The objectNames of the dialog and its parts start with `name`.
    TaskDialog(const QString& name, Background& background, QWidget* parent);

    /// Ends the form with the status, Close, and a default button that calls `act`.
    QPushButton* addButtons(const QString& status, const QString& action, const std::function<void()>& act);

    /// A row for a path, to type or to choose.
    QLineEdit* addPath(const QString& label, const QString& name, bool ofFolder);

    /// A row with a tick for each topic.
    void addTopics();
    void setTopics(const std::vector<Topic>& topics);
    std::vector<Topic> topics() const;

    void showStatus(const QString& text);

    QFormLayout* form_;
    Job* job_;
    QDialogButtonBox* buttons_;

private:
    void showState();
    void fitHeight();

    QString name_;
    QLabel* status_;
    QLabel* problem_;
    QList<QCheckBox*> topics_;
};

} // namespace lacuna

#pragma once

#include "model/ratings/ratings.h"
#include "views/page/background.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace lacuna {

/// The table's counts, the latest news, and the progress of work with a way to cancel it.
class StatusStrip : public QStatusBar {
    Q_OBJECT

public:
    /// `notes` shows and hides the notes on reading.
    StatusStrip(Background& background, QAction* notes, QWidget* parent = nullptr);

    void showCounts(const Ratings& ratings);

    /// For when the settings panel is out of sight.
    void showMethod(const QString& text);

    /// It fades a few seconds after the work in hand has ended.
    void showNews(const QString& text);

    /// About the user's own table. It shows whenever there is no news, until an empty one is given.
    void showWarning(const QString& text);
    void setWarningWanted(bool wanted);

private:
    void showProgress();
    void updateWarning();

    Background& background_;
    QLabel* counts_;
    QLabel* method_;
    QLabel* warning_;
    QLabel* news_;
    QProgressBar* bar_;
    QToolButton* cancel_;
    QTimer tick_;
    QTimer fade_;
    bool warningWanted_ = true;
};

} // namespace lacuna

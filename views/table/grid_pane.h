#pragma once

#include "views/page/inputs.h"
#include "views/page/page.h"
#include "views/table/ratings_view.h"

#include <QLabel>
#include <QTimer>

namespace lacuna {

class Card;
class TableKey;

/// The grid with its key, and the jobs that mark it: imputed values for the cells on screen, held-out
/// ratings, and the selected cell's neighbours.
class GridPane : public Page {
    Q_OBJECT

public:
    /// The model is given the scene's ratings before this pane is.
    GridPane(Background& background, RatingsModel& model, QWidget* parent = nullptr);

    RatingsView& view() const { return *view_; }

    int comfortableHeight() const;

    /// Call it when the model has been sorted.
    void showSelection();

    /// Takes the place of the key for a few seconds, so that no cell moves under the hand. Empty ends it.
    void showRemark(const QString& remark);

protected:
    void refresh() override;

private:
    /// A job whose last result is marked as stale if it is slow, is stopped or fails.
    Job* addMarkingJob(const std::function<void(TableMarks&)>& markAsStale);
    void showCaption();
    void imputeVisibleCells();
    void holdOut();
    void findNeighbours();

    RatingsModel& model_;
    RatingsView* view_;
    TableKey* key_;
    QLabel* remark_;
    QTimer remarkEnd_;
    Card* card_ = nullptr;
    Job* imputing_;
    Job* holdingOut_;
    Job* findingNeighbours_;
    Inputs remarkedOn_;
    QString heldOutSummary_;
};

} // namespace lacuna

#pragma once

#include "views/page/name_box.h"
#include "views/recommend/list_column.h"
#include "views/recommend/rating_pane.h"

#include <QCheckBox>

namespace lacuna {

/// One user's lists, side by side. For "Me", a pane to rate in takes the place of the last.
class ListsView : public Page {
    Q_OBJECT

public:
    explicit ListsView(Background& background);

    /// The choice of user, for the page to put in its header.
    QWidget* controls() const { return controls_; }

protected:
    void refresh() override;

private:
    void makeControls();
    void addMe();
    void selectMe();

    QWidget* controls_;
    NameBox* user_;
    QCheckBox* heldOut_;
    QLabel* tastes_;
    RatingPane* rating_;
    std::array<ListColumn*, 3> columns_{};
    Job* adding_;
};

} // namespace lacuna

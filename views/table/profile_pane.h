#pragma once

#include "views/page/inputs.h"
#include "views/page/page.h"

namespace lacuna {

class Card;
class Plot;
class SegmentedControl;

/// The plot of known and imputed values for the selected user or item. Its series are, in order, the known
/// ratings, the imputed values and the fallbacks.
class ProfilePane : public Page {
    Q_OBJECT

public:
    explicit ProfilePane(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void showMessage();
    bool ringSelection();

    Plot* plot_;
    Card* card_;
    SegmentedControl* axis_;
    Job* predicting_;
    Inputs selection_;
    /// The cell behind each point of each series.
    std::vector<std::vector<Cell>> cells_;
};

} // namespace lacuna

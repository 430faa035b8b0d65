#pragma once

#include "views/page/card.h"
#include "views/page/page.h"
#include "views/recommend/star_list.h"

#include <QLineEdit>

namespace lacuna {

/// Finds items, and takes the selected user's ratings of them.
class RatingPane : public Page {
    Q_OBJECT

public:
    explicit RatingPane(Background& background);

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rate(int item, std::optional<double> rating);

    QLineEdit* search_;
    StarList* list_;
    Card* card_;
    Inputs listed_;
};

} // namespace lacuna

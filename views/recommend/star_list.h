#pragma once

#include "model/ratings/ratings.h"

#include <QListWidget>

namespace lacuna {

/// Items with a row of stars each. A click or a digit gives stars, and the same again or Delete takes them
/// back.
class StarList : public QListWidget {
    Q_OBJECT

public:
    StarList();

    /// `values` says what each number of stars stands for.
    void setRatings(const Ratings& ratings, int user, std::vector<double> values);
    void setItems(const std::vector<int>& items);

    int starsAt(int row) const;
    int mostStars() const { return int(values_.size()); }
    /// Of a row, for the star from 1.
    QRect starRect(int row, int star) const;

Q_SIGNALS:
    void rated(int item, std::optional<double> rating);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int itemOf(int row) const;
    void give(int row, int stars);
    void describeRows();

    Ratings ratings_;
    int user_ = 0;
    std::vector<double> values_;
};

} // namespace lacuna

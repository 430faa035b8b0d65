#pragma once

#include "model/studies/compare/cell_comparison.h"

#include <QWidget>

namespace lacuna {

/// Two rows of the table, twice over: as A sees them and as B does, with what each invents or ignores.
class EvidenceStrip : public QWidget {
    Q_OBJECT

public:
    /// One cell of the pair, in one side's eyes.
    struct Seen {
        enum class Kind { Rating, Invented, Ignored, Missing };

        Kind kind = Kind::Missing;
        double value = 0;
    };

    explicit EvidenceStrip(QWidget* parent = nullptr);

    /// The comparison must have evidence.
    void display(const CellComparison& compared, int decimals);

    /// `member` is 0 for the cell's own row and 1 for the neighbour's; `column` is an index into the table.
    Seen seen(int side, int member, int column) const;

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const PairEvidence& evidence() const { return *compared_->evidence; }
    int rowOf(int member) const { return member == 0 ? evidence().pair.first : evidence().pair.second; }
    QRect cellRect(int side, int member, int place) const;
    void paintSide(QPainter& painter, int side) const;
    void paintSeen(QPainter& painter, const QRect& box, Seen cell, int side) const;

    std::optional<CellComparison> compared_;
    Ratings oriented_;
    int decimals_ = 2;
};

} // namespace lacuna

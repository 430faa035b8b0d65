#pragma once

#include "model/studies/compare/cell_comparison.h"

#include <QWidget>

namespace lacuna {

/// A cell's two rankings of neighbours, side by side, with a line joining each neighbour's two places. It
/// is at least as tall as its rows, so give it a scroll area.
class RankingLadders : public QWidget {
    Q_OBJECT

public:
    /// One row of one ladder.
    struct Rung {
        int side = 0;
        int place = 0;
    };

    explicit RankingLadders(QWidget* parent = nullptr);

    void display(const CellComparison& compared, int decimals);
    const std::optional<CellComparison>& comparison() const { return compared_; }

    /// The neighbours in use, and a few more.
    int rungCount(int side) const;
    QRect rectOf(Rung rung) const;

    /// How many times wider a ladder is than the gap between the two.
    static constexpr int ladderToGap = 3;

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void neighbourChosen(int side, int index);
    /// By a click, or by Enter.
    void neighbourOpened();
    /// The keyboard moved to the rung in this rectangle.
    void reached(QRect rung);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A few rungs spread out to use the height.
    int rungHeight() const;
    const RankedNeighbour& neighbourAt(Rung rung) const;
    bool isSingledOut(Rung rung) const;
    std::optional<Rung> rungAt(QPoint position) const;
    QString nameAt(Rung rung) const;
    QString tooltipOf(Rung rung) const;
    void choose(Rung rung);
    void paintTexts(QPainter& painter, const QRect& row, const QStringList& texts) const;
    void paintRung(QPainter& painter, Rung rung) const;
    void paintLink(QPainter& painter, Rung rung) const;

    std::optional<CellComparison> compared_;
    int decimals_ = 2;
    Rung cursor_{0, -1};
};

} // namespace lacuna

#include "model/studies/pair_matrices.h"

#include "model/ratings/most_rated.h"
#include "model/similarity/seriation.h"

namespace lacuna {

PairMatrices::PairMatrices(const Ratings& ratings, Axis between, std::vector<int> order,
                           QStringList quantities, Blocks blocks, const Progress& progress)
    : between_(between), order_(std::move(order)), places_(ratings.along(between).userCount(), -1),
      names_(labelsOf(ratings.along(between).users(), order_)), quantities_(std::move(quantities)),
      blocks_(std::move(blocks)), mostAcross_(ratings.size() > 500'000 ? 400 : 1000) {
    for (int place = 0; place < size(); ++place) {
        places_[order_[place]] = place;
    }
    overview_ = gridsOf({0, 0, size(), size()}, progress);
}

std::vector<HeatGrid> PairMatrices::gridsOf(QRect cells, const Progress& progress) const {
    const std::vector<int> rows = rowsFor(cells.y(), cells.height());
    const std::vector<int> columns = rowsFor(cells.x(), cells.width());
    std::vector<HeatGrid> grids;
    for (std::vector<double>& values : blocks_(rows, columns, progress)) {
        grids.push_back({names_, names_, std::move(values), quantities_[std::ssize(grids)], cells,
                         QSize(int(columns.size()), int(rows.size()))});
    }
    return grids;
}

std::vector<double> PairMatrices::overviewOffDiagonal(int quantity) const {
    return offDiagonal(overview_[quantity].values, overview_[quantity].held().width());
}

std::vector<int> PairMatrices::rowsFor(int first, int count) const {
    std::vector<int> rows = evenPlaces(first, count, mostAcross_);
    for (int& row : rows) {
        row = order_[row];
    }
    return rows;
}

} // namespace lacuna

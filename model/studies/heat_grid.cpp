#include "model/studies/heat_grid.h"

namespace lacuna {
namespace {

int offsetOfSample(qint64 place, int count, int held) {
    return int((place * count + held - 1) / held);
}

} // namespace

QPoint HeatGrid::placeOf(QPoint cell) const {
    const QPoint offset = cell - covered().topLeft();
    return {int(qint64(offset.x()) * held().width() / covered().width()),
            int(qint64(offset.y()) * held().height() / covered().height())};
}

QPoint HeatGrid::cellAt(QPoint place) const {
    return covered().topLeft() + QPoint(offsetOfSample(place.x(), covered().width(), held().width()),
                                        offsetOfSample(place.y(), covered().height(), held().height()));
}

std::optional<double> HeatGrid::at(QPoint cell) const {
    if (!covered().contains(cell)) {
        return std::nullopt;
    }
    const QPoint place = placeOf(cell);
    return values[std::size_t(place.y()) * held().width() + place.x()];
}

std::vector<int> evenPlaces(int first, int count, int most) {
    std::vector<int> places(std::min(count, most));
    for (int place = 0; place < std::ssize(places); ++place) {
        places[place] = first + offsetOfSample(place, count, int(places.size()));
    }
    return places;
}

} // namespace lacuna

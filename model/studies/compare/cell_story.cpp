#include "model/studies/compare/cell_story.h"

#include "model/core/text.h"
#include "model/ratings/mention.h"

namespace lacuna {
namespace {

QString predictionHeadline(const CellComparison& compared, int decimals) {
    const Ratings& ratings = compared.rankings->ratings;
    const Both<QString>& names = compared.sides.names;
    const auto number = [&](int side) {
        const Prediction& prediction = compared.predictions[side];
        return fixedText(prediction.value, decimals) + (prediction.isFallback() ? " (a fallback)" : "");
    };
    const QString cell = QString("For %1 and %2, ")
                             .arg(mention(ratings, Axis::Users, compared.cell.user),
                                  mention(ratings, Axis::Items, compared.cell.item));
    return cell +
           (number(0) == number(1)
                ? QString("both predict %1").arg(number(0))
                : QString("%1 predicts %2 but %3 predicts %4").arg(names[0], number(0), names[1], number(1)));
}

QString commonNeighboursText(const CellComparison& compared) {
    Both<int> used{};
    int common = 0;
    for (const int side : {0, 1}) {
        used[side] =
            int(std::ranges::count_if(compared.weights[side], [](double share) { return share > 0; }));
    }
    for (int place = 0; place < std::ssize(compared.weights[0]); ++place) {
        const std::optional<int> other = compared.rankings->sides[0].ranked[place].otherPlace;
        common += compared.weights[0][place] > 0 && compared.weightAt(1, other) > 0 ? 1 : 0;
    }
    if (common == used[0] && common == used[1]) {
        return common == 1 ? "They pick the same neighbour."
                           : QString("They pick the same %1 neighbours.").arg(common);
    }
    if (common == 0) {
        return "They have no neighbour in common.";
    }
    return used[0] == used[1] ? QString("They agree on %1 of their %2 neighbours.").arg(common).arg(used[0])
                              : QString("They use %1 and %2 neighbours, with %3 in common.")
                                    .arg(used[0])
                                    .arg(used[1])
                                    .arg(common);
}

QString disputeText(const CellComparison& compared, int neighbour) {
    const Both<std::optional<int>> places{compared.placeOf(0, neighbour), compared.placeOf(1, neighbour)};
    const Both<double> weights{compared.weightAt(0, places[0]), compared.weightAt(1, places[1])};
    if (percentText(weights[0]) == percentText(weights[1])) {
        return {};
    }
    const int keen = weights[1] > weights[0] ? 1 : 0;
    const int cool = 1 - keen;
    const RankedNeighbour& one = compared.rankings->sides[keen].ranked[*places[keen]];
    const Axis axis = compared.sides.settings[0].axis();
    const QString name = mention(compared.rankings->ratings, axis, neighbour);
    const int overlap = one.comparison.overlap;
    const QString evidence = overlap == 0 ? "with no rating in common"
                                          : QString(overlap <= 2 ? "on just %1 in common" : "on %1 in common")
                                                .arg(countText(overlap, "rating"));
    QString otherView = "cannot use " + name;
    if (weights[cool] > 0) {
        otherView = "gives " + percentText(weights[cool]);
    } else if (places[cool] && *places[cool] < compared.rankings->sides[cool].usable) {
        otherView =
            QString("puts %1 at rank %2, too far down to count").arg(name, countText(*places[cool] + 1));
    }
    return QString("%1 gives %2 of the weight to %3, %4; %5 %6.")
        .arg(compared.sides.names[keen], percentText(weights[keen]), name, evidence,
             compared.sides.names[cool], otherView);
}

QStringList fallbackSentences(const CellComparison& compared) {
    const auto& [a, b] = compared.predictions;
    if (a.isFallback() && a.fallback == b.fallback) {
        return {QString("Both fall back on a mean, because %1.").arg(reasonFor(a.fallback))};
    }
    QStringList sentences;
    for (const int side : {0, 1}) {
        if (compared.predictions[side].isFallback()) {
            sentences << QString("%1 falls back on a mean, because %2.")
                             .arg(compared.sides.names[side], reasonFor(compared.predictions[side].fallback));
        }
    }
    return sentences;
}

} // namespace

Story storyOf(const CellComparison& compared, int decimals) {
    QStringList sentences;
    if (compared.truth) {
        sentences << QString("The true rating is %1.").arg(shortText(*compared.truth, decimals));
    }
    if (compared.sides.alike()) {
        sentences << "A and B have the same settings: change one of them above.";
    } else if (compared.disputed) {
        sentences << commonNeighboursText(compared) << disputeText(compared, *compared.disputed);
    }
    sentences << fallbackSentences(compared);
    sentences.removeAll(QString());
    return {predictionHeadline(compared, decimals), sentences.join(' ')};
}

} // namespace lacuna

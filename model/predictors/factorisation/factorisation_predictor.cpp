#include "model/predictors/factorisation/factorisation_predictor.h"

#include "model/core/parallel.h"
#include "model/predictors/factorisation/product_working.h"
#include "model/predictors/factorisation/training.h"
#include "model/predictors/fitted_remark.h"

#include <algorithm>

namespace lacuna {

FactorisationPredictor::FactorisationPredictor(const Ratings& ratings, const Settings& settings,
                                               Factors factors)
    : Predictor(ratings, settings), factors_(std::move(factors)) {}

std::vector<double> FactorisationPredictor::terms(Cell cell) const {
    std::vector<double> terms(factors_.rank());
    std::ranges::transform(factors_.users.row(cell.user), factors_.items.row(cell.item), terms.begin(),
                           std::multiplies());
    return terms;
}

void FactorisationPredictor::estimate(std::span<const Cell> cells, std::span<Prediction> estimates,
                                      const Progress& progress) const {
    parallelRuns(int(cells.size()), 1 << 14, [&](int begin, int end) {
        progress.check();
        for (int at = begin; at < end; ++at) {
            estimates[at] = {factors_.estimate(cells[at]), ratings().ofItem(cells[at].item).count};
        }
    });
}

Explanation FactorisationPredictor::working(Cell cell, Precision precision,
                                            const Progress& /*progress*/) const {
    using namespace math;
    Explanation explanation{.remark = fittedRemark(ratings(), cell)};
    const double dot = workProduct(explanation, cell, precision);
    explanation.result = dot;
    if (settings().biases) {
        Step step{"Add the mean and the biases"};
        step.say("The biases say how far from the overall mean this user tends to rate, and this item tends "
                 "to be rated.");
        step.state(symbol("prediction"),
                   sum({symbol("μ"), symbol("b", "user"), symbol("b", "item"), symbol("product")}));
        explanation.result =
            step.work(symbol("prediction"),
                      sum({number(precision.carried(factors_.mean)),
                           number(precision.carried(factors_.users.biases[cell.user])),
                           number(precision.carried(factors_.items.biases[cell.item])), number(dot)}),
                      precision);
        explanation.steps.push_back(std::move(step));
    }
    return explanation;
}

double FactorisationPredictor::workProduct(Explanation& explanation, Cell cell, Precision precision) const {
    const auto user = factors_.users.row(cell.user);
    const auto item = factors_.items.row(cell.item);
    return workFactorProduct(explanation, ratings(), cell,
                             {{user.begin(), user.end()}, {item.begin(), item.end()}},
                             settings().biases ? "product" : "prediction", precision);
}

std::shared_ptr<const Predictor> fitFactorisation(const Ratings& ratings, const Settings& settings,
                                                  const Progress& progress) {
    return trainFactorisation(ratings, settings, {}, {}, progress);
}

} // namespace lacuna

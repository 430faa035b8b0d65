#include "model/predictors/simple/simple_predictors.h"

#include "model/predictors/fitted_remark.h"
#include "model/ratings/baseline.h"

namespace lacuna {
namespace {

Formula overallMeanFormula(const Ratings& ratings) {
    const auto count = double(ratings.size());
    return math::fraction(math::number(ratings.mean() * count, "their total"), math::number(count));
}

class MeanPredictor : public Predictor {
public:
    /// With no `whose`, the mean is of the whole table.
    MeanPredictor(const Ratings& ratings, const Settings& settings, std::optional<Axis> whose)
        : Predictor(ratings, settings), whose_(whose) {}

protected:
    void estimate(std::span<const Cell> cells, std::span<Prediction> estimates,
                  const Progress& /*progress*/) const override {
        std::ranges::transform(cells, estimates.begin(), [this](Cell cell) {
            const SparseRow* row = averaged(cell);
            return row ? Prediction{row->mean, row->count}
                       : Prediction{ratings().mean(), int(ratings().size())};
        });
    }

    Explanation working(Cell cell, Precision precision, const Progress& /*progress*/) const override {
        const SparseRow* row = averaged(cell);
        const bool ofUser = whose_ == Axis::Users;
        const QString whose = !row     ? "all"
                              : ofUser ? ratings().users().label(cell.user)
                                       : ratings().items().label(cell.item);
        Step step{.title = !row     ? "Average all the ratings"
                           : ofUser ? "Average the user's ratings"
                                    : "Average the item's ratings"};
        if (row) {
            step.cells.addRow(*whose_, ofUser ? cell.user : cell.item);
        } else {
            step.cells.addAll();
        }
        if (ratings().at(cell)) {
            step.say("This cell's own rating is one of them.");
        }
        const double mean =
            step.work(math::symbol("mean", whose),
                      row ? meanFormula(row->values()) : overallMeanFormula(ratings()), precision);
        return {.result = mean, .steps = {step}};
    }

    bool answersNewcomers(Cell cell) const override { return !averaged(cell) || !averaged(cell)->empty(); }

private:
    /// Null for the whole table.
    const SparseRow* averaged(Cell cell) const {
        return !whose_                 ? nullptr
               : whose_ == Axis::Users ? &ratings().ofUser(cell.user)
                                       : &ratings().ofItem(cell.item);
    }

    std::optional<Axis> whose_;
};

class BaselinePredictor : public Predictor {
public:
    BaselinePredictor(const Ratings& ratings, const Settings& settings, const Progress& progress)
        : Predictor(ratings, settings), baseline_(ratings, progress) {}

protected:
    void estimate(std::span<const Cell> cells, std::span<Prediction> estimates,
                  const Progress& /*progress*/) const override {
        std::ranges::transform(cells, estimates.begin(), [this](Cell cell) {
            return Prediction{baseline_.at(cell), ratings().ofItem(cell.item).count};
        });
    }

    Explanation working(Cell cell, Precision precision, const Progress& /*progress*/) const override {
        using namespace math;
        const QString& user = ratings().users().label(cell.user);
        const QString& item = ratings().items().label(cell.item);
        Step overall{.title = "Find the overall mean"};
        overall.cells.addAll();
        const double mean = overall.work(symbol("mean", "all"), overallMeanFormula(ratings()), precision);

        Step biases{.title = "Find the biases"};
        biases.cells.addRow(Axis::Users, cell.user);
        biases.cells.addRow(Axis::Items, cell.item);
        biases.say(QString("A bias is the average of what the mean and the other side's biases leave "
                           "unexplained, damped by adding %1 to an item's count and %2 to a user's. Items "
                           "and users take %3 turns each.")
                       .arg(Baseline::itemRegularisation)
                       .arg(Baseline::userRegularisation)
                       .arg(Baseline::rounds));
        const auto workBias = [&](const QString& name, double bias, int count, double damping) {
            return biases.work(symbol("bias", name),
                               fraction(number(bias * (count + damping), "unexplained"),
                                        sum({number(count), number(damping)})),
                               precision);
        };
        const double itemBias = workBias(item, baseline_.itemBiases[cell.item],
                                         ratings().ofItem(cell.item).count, Baseline::itemRegularisation);
        const double userBias = workBias(user, baseline_.userBiases[cell.user],
                                         ratings().ofUser(cell.user).count, Baseline::userRegularisation);

        Step total{.title = "Add them up"};
        total.state(symbol("prediction"),
                    sum({symbol("mean", "all"), symbol("bias", user), symbol("bias", item)}));
        const double result = total.work(symbol("prediction"),
                                         sum({number(mean), number(userBias), number(itemBias)}), precision);
        return {.result = result, .remark = fittedRemark(ratings(), cell), .steps = {overall, biases, total}};
    }

private:
    Baseline baseline_;
};

class PlainBaselinePredictor : public Predictor {
public:
    PlainBaselinePredictor(const Ratings& ratings, const Settings& settings) : Predictor(ratings, settings) {}

protected:
    void estimate(std::span<const Cell> cells, std::span<Prediction> estimates,
                  const Progress& /*progress*/) const override {
        std::ranges::transform(cells, estimates.begin(), [this](Cell cell) {
            const SparseRow& item = ratings().ofItem(cell.item);
            return Prediction{ratings().ofUser(cell.user).mean + item.mean - ratings().mean(), item.count};
        });
    }

    Explanation working(Cell cell, Precision precision, const Progress& /*progress*/) const override {
        using namespace math;
        const Formula user = symbol("mean", ratings().users().label(cell.user));
        const Formula item = symbol("mean", ratings().items().label(cell.item));
        const Formula all = symbol("mean", "all");
        Step means{.title = "Find the means"};
        means.cells.addAll();
        const double ofUser = means.work(user, meanFormula(ratings().ofUser(cell.user).values()), precision);
        const double ofItem = means.work(item, meanFormula(ratings().ofItem(cell.item).values()), precision);
        const double overall = means.work(all, overallMeanFormula(ratings()), precision);

        Step total{.title = "Put them together"};
        total.state(symbol("prediction"), difference(sum({user, item}), all));
        const double result =
            total.work(symbol("prediction"),
                       difference(sum({number(ofUser), number(ofItem)}), number(overall)), precision);
        return {.result = result, .remark = fittedRemark(ratings(), cell), .steps = {means, total}};
    }
};

} // namespace

std::shared_ptr<const Predictor> fitOverallMean(const Ratings& ratings, const Settings& settings,
                                                const Progress& /*progress*/) {
    return std::make_shared<MeanPredictor>(ratings, settings, std::nullopt);
}

std::shared_ptr<const Predictor> fitUserMean(const Ratings& ratings, const Settings& settings,
                                             const Progress& /*progress*/) {
    return std::make_shared<MeanPredictor>(ratings, settings, Axis::Users);
}

std::shared_ptr<const Predictor> fitItemMean(const Ratings& ratings, const Settings& settings,
                                             const Progress& /*progress*/) {
    return std::make_shared<MeanPredictor>(ratings, settings, Axis::Items);
}

std::shared_ptr<const Predictor> fitBaseline(const Ratings& ratings, const Settings& settings,
                                             const Progress& progress) {
    if (settings.baseline == BaselineKind::Plain) {
        return std::make_shared<PlainBaselinePredictor>(ratings, settings);
    }
    return std::make_shared<BaselinePredictor>(ratings, settings, progress);
}

} // namespace lacuna

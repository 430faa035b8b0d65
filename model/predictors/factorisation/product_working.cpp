#include "model/predictors/factorisation/product_working.h"

#include "model/ratings/mention.h"

namespace lacuna {

double workFactorProduct(Explanation& explanation, const Ratings& ratings, Cell cell,
                         const FactorPair& factors, const QString& name, Precision precision) {
    using namespace math;
    const QString user = mention(ratings, Axis::Users, cell.user);
    const QString item = mention(ratings, Axis::Items, cell.item);
    Listing listing{{"Factor", user, item}};
    std::vector<Formula> products;
    for (std::size_t factor = 0; factor < factors.user.size(); ++factor) {
        const double u = precision.carried(factors.user[factor]);
        const double v = precision.carried(factors.item[factor]);
        listing.rows.push_back({{QString::number(factor + 1)}, {u}, {v}});
        products.push_back(math::product({number(u), number(v)}));
    }
    Step lookUp{"Look up the factors"};
    lookUp.say(QString("Take the row of U for %1, and the column of V for %2.").arg(user, item));
    lookUp.lines.emplace_back(std::move(listing));
    explanation.steps.push_back(std::move(lookUp));

    Step multiply{"Multiply, and add up"};
    multiply.state(symbol(name), sumOver("f", math::product({symbol("u", "f"), symbol("v", "f")})));
    const double dot = multiply.work(symbol(name), abridgedSum(std::move(products), "factor"), precision);
    explanation.steps.push_back(std::move(multiply));
    return dot;
}

} // namespace lacuna

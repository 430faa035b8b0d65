#include "model/core/error.h"
#include "model/core/text.h"
#include "model/studies/recommend/person.h"
#include "model/studies/shown_model.h"
#include "model/teaching/lessons/facts.h"

namespace lacuna {
namespace {

/// The list that the fact is about, from 0.
int placeAskedOf(const FactSubject& about) {
    const double number = about.number.value_or(1);
    if (number != 1 && number != 2 && number != 3) {
        throw DataError("The Recommend page has lists 1, 2 and 3.");
    }
    return int(number) - 1;
}

Fact firstEntryFact(const QString& name, QString ItemLine::* part) {
    return {name, Fact::Takes::Number, [part](const FactSubject& about) {
                const ItemLines list = listOf(about.scene, placeAskedOf(about), *about.cache, about.progress);
                return list.lines.empty() ? QString("none") : list.lines.front().*part;
            }};
}

Fact listScoreFact(const QString& name, QString (*text)(const ListScore&)) {
    return {name, Fact::Takes::Number, [text](const FactSubject& about) {
                return text(about.cache->experiment(about.scene, about.progress)
                                ->lists(listOnShow(about.scene, placeAskedOf(about)),
                                        option::recommendLength.of(about.scene), about.progress));
            }};
}

} // namespace

std::vector<Fact> listFacts() {
    return {
        firstEntryFact("first", &ItemLine::name),
        firstEntryFact("first-score", &ItemLine::value),
        listScoreFact("ndcg", [](const ListScore& score) { return fixedText(score.ndcg.mean(), 3); }),
        listScoreFact("hit-rate", [](const ListScore& score) { return fixedText(score.hitRate.mean(), 3); }),
        listScoreFact("list-coverage", [](const ListScore& score) { return percentText(score.coverage, 1); }),
        listScoreFact("popularity",
                      [](const ListScore& score) { return percentText(score.popularity.mean(), 1); })};
}

} // namespace lacuna

#include "app/cli/nearest_records.h"

#include "model/settings/measures.h"

namespace lacuna {

Records nearestRecords(const Similarities& similarities, std::span<const RankedComparison> ranked,
                       int decimals) {
    Records records{{{"name", "Name"}, {"title", "Title"}, {"similarity", "Similarity", decimals}}};
    if (definitionOf(similarities.settings().similarity).isDistance) {
        records.columns.push_back({"distance", "Distance D", decimals});
        if (distanceRule(similarities.settings()) != FromDistance::Squared) {
            records.columns.push_back({"root_distance", "√D", decimals});
        }
    }
    records.columns.push_back({"overlap", "Overlap"});
    for (const auto& [index, comparison] : ranked) {
        QJsonObject record = recordFor(similarities.oriented().users(), index);
        record["similarity"] = jsonNumber(comparison.similarity);
        record["distance"] = jsonNumber(comparison.distance);
        record["root_distance"] = jsonNumber(std::sqrt(comparison.distance));
        record["overlap"] = comparison.overlap;
        records.rows << record;
    }
    return records;
}

QString nearestHeading(const Similarities& similarities, int row) {
    return QString("The %1s nearest to %2, by %3")
        .arg(nounFor(similarities.between()), similarities.oriented().users().label(row),
             labelOf(similarities.settings().similarity));
}

} // namespace lacuna

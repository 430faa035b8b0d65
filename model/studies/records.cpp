#include "model/studies/records.h"

#include "model/core/text.h"
#include "model/evaluation/paired.h"
#include "model/io/write.h"
#include "model/rendering/plain_text.h"

#include <algorithm>

namespace lacuna {
namespace {

constexpr double jsonInfinity = std::numeric_limits<double>::max();

std::vector<Records::Column> columnsInUse(const Records& records) {
    std::vector<Records::Column> columns = records.columns;
    if (!records.rows.isEmpty()) {
        const QJsonObject first = records.rows.first().toObject();
        std::erase_if(columns, [&](const Records::Column& column) { return !first.contains(column.key); });
    }
    return columns;
}

QString recordText(const QJsonValue& record, const Records::Column& column) {
    const QJsonValue value = record[column.key];
    if (!value.isDouble()) {
        return value.toString("undefined");
    }
    switch (column.format) {
    case Records::Format::Score: return scoreText(value.toDouble(), column.decimals);
    case Records::Format::Interval:
        return fixedText(value.toDouble(), column.decimals) + " ± " +
               fixedText(standardErrorsFor95 * record[column.key + "_error"].toDouble(), column.decimals);
    case Records::Format::Percent: return percentText(value.toDouble(), column.decimals);
    case Records::Format::Duration: return durationText(value.toDouble());
    case Records::Format::Plain: break;
    }
    return value.toDouble() == jsonInfinity ? "infinite" : fixedText(value.toDouble(), column.decimals);
}

QByteArray recordField(const QJsonValue& value) {
    if (value.isString()) {
        return csvField(value.toString());
    }
    return value.toDouble() == jsonInfinity ? "inf" : value.toVariant().toByteArray();
}

} // namespace

QList<QStringList> Records::texts() const {
    QList<QStringList> lines(rows.size() + 1);
    for (const Column& column : columnsInUse(*this)) {
        lines[0] << column.heading;
        for (qsizetype row = 0; row < rows.size(); ++row) {
            lines[row + 1] << recordText(rows[row], column);
        }
    }
    return lines;
}

QString Records::text() const {
    if (rows.isEmpty()) {
        return "There are none.\n";
    }
    Grid grid;
    for (const Column& column : columnsInUse(*this)) {
        grid.numeric.push_back(!rows[0][column.key].isString());
    }
    for (const QStringList& line : texts()) {
        std::ranges::transform(line, std::back_inserter(grid.rows.emplace_back()),
                               [](const QString& text) { return Grid::Entry{text}; });
    }
    return toText({{}, {grid}});
}

QByteArray Records::csv() const {
    QList<QByteArrayList> lines(rows.size() + 1);
    for (const Column& column : columnsInUse(*this)) {
        lines[0] << column.key.toUtf8();
        for (qsizetype row = 0; row < rows.size(); ++row) {
            lines[row + 1] << recordField(rows[row][column.key]);
        }
    }
    QByteArray bytes;
    for (const QByteArrayList& line : lines) {
        bytes += line.join(',') + '\n';
    }
    return bytes;
}

QJsonObject recordFor(const Names& names, int index) {
    QJsonObject record{{"name", names.id(index)}};
    if (!names.titles().isEmpty()) {
        record["title"] = names.label(index);
    }
    return record;
}

QJsonObject withPrediction(QJsonObject record, const Prediction& prediction) {
    record["prediction"] = prediction.value;
    record["support"] = prediction.support;
    record["fallback"] = prediction.isFallback() ? reasonFor(prediction.fallback) : QJsonValue();
    return record;
}

QJsonObject withScore(QJsonObject record, const Score& score) {
    record["rmse"] = score.rmse;
    record["rmse_error"] = score.rmseError;
    record["mae"] = score.mae;
    record["coverage"] = score.coverage;
    record["tested"] = score.tested;
    return record;
}

QJsonObject withScore(QJsonObject record, const ListScore& score) {
    for (const auto& [key, measure] : {std::pair(QString("ndcg"), score.ndcg),
                                       {"precision", score.precision},
                                       {"recall", score.recall},
                                       {"hit_rate", score.hitRate}}) {
        record[key] = measure.mean();
        record[key + "_error"] = measure.standardError();
    }
    record["coverage"] = score.coverage;
    record["popularity"] = score.popularity.mean();
    return record;
}

QJsonValue jsonNumber(double value) {
    return std::isnan(value) ? QJsonValue() : std::min(value, jsonInfinity);
}

} // namespace lacuna

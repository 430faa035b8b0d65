#pragma once

#include "model/evaluation/evaluate.h"
#include "model/evaluation/list_scores.h"
#include "model/predictors/prediction.h"
#include "model/ratings/names.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lacuna {

/// Rows of results. They are kept as JSON objects, from which the text table and the CSV both follow.
struct Records {
    /// An Interval adds the 95% margin, from the standard error under its key with "_error".
    enum class Format { Plain, Score, Interval, Percent, Duration };

    struct Column {
        QString key;
        QString heading;
        int decimals = 0;
        Format format = Format::Plain;
    };

    /// One that no row has is left out.
    std::vector<Column> columns;
    QJsonArray rows;

    /// The headings, and then each row.
    QList<QStringList> texts() const;
    /// Aligned: words to the left and numbers to the right.
    QString text() const;
    QByteArray csv() const;
};

/// The start of a record: the id as `name`, and the `title` if there are titles.
QJsonObject recordFor(const Names& names, int index);

/// Adds `prediction`, `support` and `fallback`, which is null or the reason.
QJsonObject withPrediction(QJsonObject record, const Prediction& prediction);

/// Adds `rmse`, `rmse_error`, `mae`, `coverage` and `tested`.
QJsonObject withScore(QJsonObject record, const Score& score);

/// Adds `ndcg`, `precision`, `recall` and `hit_rate`, each with its `_error`; and `coverage` and
/// `popularity`.
QJsonObject withScore(QJsonObject record, const ListScore& score);

/// Null for NaN. JSON has no infinity, so the largest number stands for it.
QJsonValue jsonNumber(double value);

} // namespace lacuna

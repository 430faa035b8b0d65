#pragma once

#include "model/ratings/rating.h"

#include <QMap>
#include <QSet>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace lacuna {

/// A table with a row for each user and a column for each item, or a list with a row for each rating.
enum class Layout { Wide, Long };

/// Which rating stands when a list has a pair twice, or a form two responses from one address.
enum class Repeats { Latest, Earliest };

/// How to read a file. Whatever is left empty is worked out from the file. A column is given by its name or
/// its number from 1, and a row by its line. A list of either may hold ranges: 9-11.
struct ReadOptions {
    std::optional<Layout> layout;
    /// Whether items are in rows. For a list, whether the user and item columns change places.
    std::optional<bool> transpose;
    /// " " stands for any run of spaces and tabs.
    QString delimiter;
    QString encoding;
    /// The values that mean missing, beside blanks and the usual words. Given but empty: no number does.
    std::optional<QStringList> missing;
    /// A list's user, item, rating and, perhaps, time. The user is "none" in one person's list, and the
    /// rating in a list of pairs.
    QStringList columns;
    /// A workbook's sheet, or an archive's file.
    QString sheet;
    /// A file of item titles, or "none".
    QString names;
    /// Ratings given as words.
    QMap<QString, double> words;
    /// Lines before the table.
    std::optional<int> skip;
    std::optional<bool> header;
    std::optional<bool> decimalComma;
    /// Whether 1/2/2026 is the first of February.
    std::optional<bool> dayFirst;
    /// The column of a wide table that names its rows, or "none".
    QString nameColumn;
    QStringList keepColumns;
    QStringList dropColumns;
    QSet<qint64> keepRows;
    QSet<qint64> dropRows;
    bool dropBadLines = false;
    bool keepPrefix = false;
    Repeats repeats = Repeats::Latest;
    std::optional<TableKind> kind;
    /// Settles a file that could have either layout, where `layout` would overrule a clear one.
    std::optional<Layout> likelyLayout;

    bool operator==(const ReadOptions&) const = default;
};

/// The one declaration of a reading option, from which the command line and the import preview follow.
struct ReadOption {
    /// Without the dashes: "layout".
    QString name;
    /// What it takes, for help: "wide|long". Empty for a switch, whose value is ignored.
    QString valueName;
    QString help;
    /// Throws a UsageError that says what is allowed. An option that takes a list adds to it.
    std::function<void(ReadOptions&, const QString& value)> set;
};

const std::vector<ReadOption>& allReadOptions();

/// Throws a UsageError for an unknown name.
const ReadOption& readOptionNamed(const QString& name);

/// An option with its value.
struct OptionValue {
    QString name;
    QString value;

    /// As it is typed: "--missing none".
    QString text() const;
    ReadOptions appliedTo(ReadOptions options) const;
};

/// Values as one option takes them: separated by commas, and quoted where they hold one.
QString optionList(const QStringList& values);

/// Numbers in rising order as one option takes them, each run as a range: "2,9-11".
QString rangeList(const std::vector<qint64>& numbers, const QString& prefix = {});

/// The first and last of "9-11", or the same twice for "9". Nothing unless they rise from 1 or more.
std::optional<std::pair<qint64, qint64>> rangeIn(const QString& text);

} // namespace lacuna

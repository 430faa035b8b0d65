#pragma once

#include <QStringList>

namespace lacuna {

/// Rounds as people do by hand: 3.125 to 3.13, and 2.675 to 2.68 although its double is a little less.
double roundHalfUp(double value, int decimals);

/// Rounded half up, with exactly this many decimals: "3.00".
QString fixedText(double value, int decimals);

/// Rounded half up, without trailing zeros: "3", "3.5".
QString shortText(double value, int decimals = 2);

/// With every digit that tells it from the next double.
QString exactText(double value);

/// As fixedText, with a true minus sign, and ∞.
QString typesetNumber(double value, int decimals);

/// `usual`, or more if that is needed to tell apart numbers that span this little: 4 for a span of 0.004.
int decimalsFor(double span, int usual = 2);

/// An error such as an RMSE, with this many decimals, or this many figures if it is below 0.1.
QString scoreText(double score, int decimals = 3);

/// A sum of squares: "23.15" when it is small enough to check by hand, else "848,953".
QString errorTotalText(double total, int decimals);

/// "< 1 ms", "12 ms", "3.4 s".
QString durationText(double seconds);

/// 0.245 as "25%", or with one decimal "24.5%".
QString percentText(double share, int decimals = 0);

/// Without trailing zeros: "20%", "24.5%".
QString shortPercentText(double share, int decimals = 2);

/// "1,276".
QString countText(qint64 count);

/// "1 user", "1,276 users".
QString countText(qint64 count, const QString& noun);

/// Less the invisible marks, such as U+202E, that would turn round whatever text comes after it.
QString withoutBidiControls(QString text);

/// "Ada", "Ada and Ben", "Ada, Ben and Cy".
QString listText(const QStringList& words, const QString& conjunction = "and");

/// " Did you mean ...?" with the candidates closest to a mistyped word, or nothing if there are none.
QString suggestion(const QString& typed, const QStringList& candidates);

} // namespace lacuna

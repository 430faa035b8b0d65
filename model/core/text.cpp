#include "model/core/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace lacuna {
namespace {

int editDistance(QStringView a, QStringView b) {
    std::vector<int> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : a) {
        int diagonal = costs[0]++;
        for (qsizetype at = 1; at <= b.size(); ++at) {
            const int replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
            diagonal = costs[at];
            costs[at] = std::min({replaced, costs[at] + 1, costs[at - 1] + 1});
        }
    }
    return costs.back();
}

} // namespace

double roundHalfUp(double value, int decimals) {
    const double unit = std::pow(10.0, decimals);
    const double scaled = value * unit;
    if (!(std::abs(scaled) < 1e15)) {
        return value;
    }
    // The nudge lifts a half that arithmetic left a few last digits short. Adding 0 turns -0 into 0.
    const double nudge = std::min(std::abs(scaled) * 1e-13, 1e-3);
    return std::round(scaled + std::copysign(nudge, scaled)) / unit + 0.0;
}

QString fixedText(double value, int decimals) {
    return QString::number(roundHalfUp(value, decimals), 'f', decimals);
}

QString shortText(double value, int decimals) {
    return QString::number(roundHalfUp(value, decimals), 'f', QLocale::FloatingPointShortest);
}

QString exactText(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString typesetNumber(double value, int decimals) {
    return (std::isinf(value) ? QString(value > 0 ? "∞" : "-∞") : fixedText(value, decimals))
        .replace('-', "−");
}

int decimalsFor(double span, int usual) {
    constexpr int mostAdded = 10;
    const double zerosAfterPoint = span > 0 ? -1 - std::floor(std::log10(span) + 1e-9) : 0;
    return usual + int(std::clamp<double>(zerosAfterPoint, 0, mostAdded));
}

QString scoreText(double score, int decimals) {
    // What arithmetic leaves of a perfect fit is no figure.
    constexpr double noise = 1e-9;
    return fixedText(score, score < noise ? decimals : decimalsFor(score, decimals));
}

QString errorTotalText(double total, int decimals) {
    return total < 1000   ? fixedText(total, decimals)
           : total < 1e15 ? countText(std::llround(total))
                          : QString::number(total, 'g', 4);
}

QString durationText(double seconds) {
    return seconds < 0.001 ? "< 1 ms"
           : seconds < 1   ? fixedText(1000 * seconds, 0) + " ms"
                           : fixedText(seconds, 1) + " s";
}

QString percentText(double share, int decimals) {
    return fixedText(100 * share, decimals) + '%';
}

QString shortPercentText(double share, int decimals) {
    return shortText(100 * share, decimals) + '%';
}

QString countText(qint64 count) {
    return QLocale(QLocale::English).toString(count);
}

QString countText(qint64 count, const QString& noun) {
    return countText(count) + ' ' + noun + (count == 1 ? "" : "s");
}

QString withoutBidiControls(QString text) {
    const auto isControl = [](QChar letter) {
        return (letter >= u'\u202a' && letter <= u'\u202e') || (letter >= u'\u2066' && letter <= u'\u2069');
    };
    // Looking first spares clean text a copy.
    if (std::ranges::any_of(std::as_const(text), isControl)) {
        text.removeIf(isControl);
    }
    return text;
}

QString listText(const QStringList& words, const QString& conjunction) {
    if (words.size() < 2) {
        return words.join(QString());
    }
    return words.first(words.size() - 1).join(", ") + ' ' + conjunction + ' ' + words.last();
}

QString suggestion(const QString& typed, const QStringList& candidates) {
    constexpr int longestCompared = 60;
    const QString wanted = typed.left(longestCompared).toCaseFolded();
    std::vector<std::pair<int, QString>> ranked;
    for (const QString& candidate : candidates) {
        const QString folded = candidate.left(longestCompared).toCaseFolded();
        const bool holdsWanted = wanted.size() > 2 && folded.contains(wanted);
        ranked.emplace_back(holdsWanted ? 0 : editDistance(wanted, folded), candidate);
    }
    const auto shown = ranked.begin() + std::min<qsizetype>(3, std::ssize(ranked));
    std::partial_sort(ranked.begin(), shown, ranked.end());
    QStringList closest;
    for (auto entry = ranked.begin(); entry != shown && entry->first <= ranked[0].first + 1; ++entry) {
        closest << '"' + entry->second + '"';
    }
    return closest.isEmpty() ? QString() : " Did you mean " + listText(closest, "or") + '?';
}

} // namespace lacuna

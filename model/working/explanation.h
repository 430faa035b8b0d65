#pragma once

#include "model/working/formula.h"
#include "model/working/used_cells.h"

#include <QStringList>

#include <functional>
#include <span>
#include <variant>

namespace lacuna {

/// How the numbers in a working are shown, and whether each result is rounded before it is used again.
struct Precision {
    int decimals = 2;
    bool roundAsItGoes = false;

    /// The value to carry into the next line.
    double carried(double value) const;
    bool operator==(const Precision&) const = default;
};

/// Plain text. It may hold users' names, so renderers escape it.
struct Paragraph {
    QString text;
};

/// The general formula, in symbols: name = formula.
struct Rule {
    Formula name;
    Formula formula;
};

/// The formula with this case's numbers: name = working = value.
struct Equation {
    Formula name;
    Formula working;
    double value = 0;
};

/// A small table.
struct Listing {
    enum class Emphasis { Plain, Strong, Faint };
    struct Entry {
        std::variant<QString, double> content;
        Emphasis emphasis = Emphasis::Plain;
        /// For a note to refer to. Unlike emphasis, a star shows in plain text.
        bool starred = false;
    };

    QStringList headings;
    std::vector<std::vector<Entry>> rows;
};

using Line = std::variant<Paragraph, Rule, Equation, Listing>;

struct Step {
    QString title;
    std::vector<Line> lines;
    /// For a table to light up.
    UsedCells cells;

    void say(const QString& text) { lines.emplace_back(Paragraph{text}); }
    void state(Formula name, Formula formula) {
        lines.emplace_back(Rule{std::move(name), std::move(formula)});
    }

    /// Works the formula out, writes it down, and returns the value to carry on with.
    double work(Formula name, Formula working, Precision precision);
};

/// A user, or for item-based filtering an item, whose rating went into a prediction.
struct Neighbour {
    int index = 0;
    double similarity = 0;
    double rating = 0;

    bool operator==(const Neighbour&) const = default;
};

/// Where a number came from, as data. The panel, the terminal, LaTeX and worksheets each render it.
struct Explanation {
    QString title;
    /// What the steps come to. Empty if the number is undefined.
    std::optional<double> result;
    /// A few words to show beside the result: "Fallback: nobody similar rated it".
    QString remark;
    std::vector<Step> steps;
    /// Nearest first.
    std::vector<Neighbour> neighbours;
};

/// A sum short enough to read: its largest terms, in their order, and one number for the rest.
/// `noun` is what a term stands for, such as "item".
Formula abridgedSum(std::vector<Formula> terms, const QString& noun);

/// The same from the terms' values, writing out only those that are shown.
Formula abridgedSum(std::span<const double> values, const std::function<Formula(int)>& term,
                    const QString& noun);

/// The weighted mean of `values`; with no weights, their plain mean. A long one shows the same terms above
/// and below the line: those with most weight, or else the first.
Formula weightedMeanFormula(const std::vector<Formula>& values, std::span<const double> weights,
                            const QString& noun);

/// The mean of some ratings, as their sum over their count. A long sum is given as its total.
Formula meanFormula(std::span<const double> ratings);

} // namespace lacuna

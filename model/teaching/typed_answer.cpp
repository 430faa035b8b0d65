#include "model/teaching/typed_answer.h"

#include <QRegularExpression>

#include <cmath>

namespace lacuna {
namespace {

/// Works out a sum as it reads it. Whatever it cannot read makes the value NaN.
class Arithmetic {
public:
    explicit Arithmetic(QString text) : text_(std::move(text)) {}

    double whole() {
        const double value = sum();
        return text_.trimmed().isEmpty() ? value : qQNaN();
    }

private:
    bool take(const QString& token) {
        text_ = text_.trimmed();
        const bool found = text_.startsWith(token);
        text_.remove(0, found ? token.size() : 0);
        return found;
    }

    double sum() {
        double value = product();
        for (bool adding = false; (adding = take("+")) || take("-");) {
            value += (adding ? 1 : -1) * product();
        }
        return value;
    }

    double product() {
        double value = signedPower();
        for (bool multiplying = false; (multiplying = take("*")) || take("/");) {
            const double other = signedPower();
            value = multiplying ? value * other : other == 0 ? qQNaN() : value / other;
        }
        return value;
    }

    double signedPower() {
        if (take("-")) {
            return -signedPower();
        }
        take("+");
        const double base = operand();
        if (!take("^")) {
            return take("%") ? base / 100 : base;
        }
        const double exponent = signedPower();
        return std::isnan(base + exponent) ? qQNaN() : std::pow(base, exponent);
    }

    double operand() {
        if (take("√")) {
            return std::sqrt(operand());
        }
        if (take("(")) {
            const double inside = sum();
            return take(")") ? inside : qQNaN();
        }
        static const QRegularExpression number(R"(^(?:(\d+) (\d+) ?/ ?(\d+)(?![.\d])|\d+\.?\d*|\.\d+))");
        const QRegularExpressionMatch match = number.match(text_);
        const QStringList found = match.capturedTexts();
        text_ = text_.mid(match.capturedLength());
        return found.isEmpty()    ? qQNaN()
               : found.size() > 1 ? found[1].toDouble() + found[2].toDouble() / found[3].toDouble()
                                  : found[0].toDouble();
    }

    QString text_;
};

/// Less a name before it, and the few words that cannot change its meaning.
QString withoutAsides(QString text) {
    static const QRegularExpression asides(
        R"(\b(about|approx(imately)?|around|roughly|maybe|probably|i (think|guess|get|got)|)"
        R"((the |my )?answer( is)?|it'?s|it is|stars?|items?)\b[.:,]?|\(\s*\)|[?!~])");
    // Twice, since an aside may leave empty brackets.
    text = text.section(QRegularExpression("[=≈]"), -1).remove(asides).remove(asides).trimmed();
    return text.remove(QRegularExpression("(?<=[^.])[.,]$"));
}

} // namespace

std::optional<double> readAnswer(const QString& typed) {
    constexpr int mostCharacters = 300;
    // A spreadsheet turns 7/2 into a date, which must not pass for a subtraction.
    static const QRegularExpression date(R"(^\d{4}[-/.]\d\d?[-/.]\d\d?|^\d\d?[-/]\d\d?[-/](\d\d){1,2}$)");
    // 2·5 is a product to some, and a decimal to others.
    static const QRegularExpression raisedPoint(R"(^\D*\d+·\d+\D*$)");
    if (typed.size() > mostCharacters || typed.trimmed().contains(date) || typed.contains(raisedPoint)) {
        return std::nullopt;
    }
    static const std::vector<std::pair<QString, QString>> spellings{
        {",", "."},  {"−", "-"},  {"–", "-"},    {"×", "*"}, {"x", "*"}, {"·", "*"},   {"÷", "/"},
        {"**", "^"}, {"²", "^2"}, {"sqrt", "√"}, {"[", "("}, {"]", ")"}, {"½", " 1/2"}};
    QString text = withoutAsides(typed.toLower().simplified());
    for (const auto& [written, plain] : spellings) {
        text.replace(written, plain);
    }
    const double value = Arithmetic(text.simplified()).whole();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace lacuna

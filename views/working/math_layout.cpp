#include "views/working/math_layout.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace lacuna {
namespace {

class MathSetter {
public:
    explicit MathSetter(double size) : em_(size) {
        font_.setFamilies({"Cambria", "STIX Two Text", "Palatino", "P052", "Noto Serif", "DejaVu Serif"});
        font_.setStyleHint(QFont::Serif);
        font_ = fontAt(font_, em_);
    }

    /// Puts each side on a line of its own if need be, with the relations one above another.
    Box equation(const Notation& row, double limit) const {
        std::vector<Notation> sides(1);
        for (const Notation& part : row.parts) {
            if (part.kind == Notation::Kind::Relation) {
                sides.emplace_back();
            }
            sides.back().parts.push_back(part);
        }
        if (sides.size() < 2) {
            return set(row, limit);
        }
        Box box = set(sides[0], limit);
        const double beside = box.width + space();
        const Box working = side(sides[1], unlimitedWidth);
        // After a long name, a result that drops to the next line would hang far to the right.
        const double result = sides.size() > 2 && beside > 0.3 * limit ? 3.4 * em_ : 0;
        const bool fitsBeside = beside + working.width + result <= limit;
        const bool startsBeside = box.height() < 2 * em_ && (fitsBeside || beside < 0.16 * limit);
        const double column = startsBeside ? beside : 0.6 * em_;
        Box line = startsBeside ? std::exchange(box, {}) : Box{.width = column - space()};
        bool open = true;
        for (std::size_t at = 1; at < sides.size(); ++at) {
            const Box whole = at == 1 ? working : side(sides[at], unlimitedWidth);
            if (at > 1 && (!open || line.width + space() + whole.width > limit)) {
                box.stack(std::exchange(line, Box{.width = column - space()}), 0, leading());
            }
            open = column + whole.width <= limit;
            line.append(open ? whole : side(sides[at], limit - column), space());
        }
        box.stack(line, 0, leading());
        return box;
    }

private:
    double space() const { return 0.24 * em_; }
    double leading() const { return 0.32 * em_; }
    double axis() const { return std::round(0.27 * em_); }
    double thickness() const { return std::max(1.0, std::round(em_ / 20)); }

    Box glyphs(const QString& text, double limit, double scale = 1, Tone tone = Tone::Text) const {
        return textBox(text, scale == 1 ? font_ : fontAt(font_, scale * em_), tone, limit, Qt::AlignHCenter);
    }

    /// A relation and what follows it. A lone number there is a result, and stands out.
    Box side(const Notation& row, double limit) const {
        Box box = set(row.parts[0], limit);
        limit -= box.width + space();
        const Notation rest{.parts = {row.parts.begin() + 1, row.parts.end()}};
        const bool result = rest.parts.size() == 1 && rest.parts[0].kind == Notation::Kind::Number;
        box.append(result ? textBox(rest.parts[0].text, fontAt(font_, em_, QFont::Bold), Tone::Accent, limit)
                          : column(linesOf(rest, limit), 0),
                   space());
        return box;
    }

    /// Breaks before a plus or a minus, and before a times only if a term is too wide by itself.
    std::vector<Box> linesOf(const Notation& notation, double limit) const {
        std::vector<Box> lines;
        const auto add = [&](const Box& piece) {
            if (lines.empty() || lines.back().width + space() + piece.width > limit) {
                lines.push_back(piece);
            } else {
                lines.back().append(piece, space());
            }
        };
        if (notation.kind != Notation::Kind::Row) {
            return {set(notation, limit)};
        }
        for (const Notation& term : termsOf(notation)) {
            const std::vector<Box> factors = factorsOf(term, limit);
            Box whole;
            for (const Box& factor : factors) {
                whole.append(factor, whole.width > 0 ? space() : 0);
            }
            std::ranges::for_each(whole.width <= limit ? std::span<const Box>(&whole, 1) : std::span(factors),
                                  add);
        }
        return lines;
    }

    /// Each operand, with the sign before it. A long bracket folds beside a short factor, and not below it.
    std::vector<Box> factorsOf(const Notation& term, double limit) const {
        std::vector<Box> factors;
        Box factor;
        double used = 0;
        for (const Notation& part : term.parts) {
            const double gap = factor.width > 0 ? space() : 0;
            const bool beside = part.kind == Notation::Kind::Brackets && used < 0.25 * limit;
            factor.append(set(part, limit - factor.width - gap - (beside ? used : 0)), gap);
            if (part.kind != Notation::Kind::Operator && part.kind != Notation::Kind::Relation) {
                used += factor.width + space();
                factors.push_back(std::exchange(factor, {}));
            }
        }
        return factors;
    }

    /// Lines one below another, on the first one's baseline. `share` of the spare width goes to their left.
    Box column(const std::vector<Box>& lines, double share) const {
        const double widest = std::ranges::max_element(lines, {}, &Box::width)->width;
        Box box;
        for (const Box& line : lines) {
            const double below = &line == lines.data() ? 0 : box.descent + 0.2 * em_ + line.ascent;
            box.place(line, {share * (widest - line.width), std::round(below)});
        }
        return box;
    }

    /// Several lines are centred on the line that they stand in.
    Box block(const Notation& notation, double limit, double share) const {
        std::vector<Box> lines = linesOf(notation, limit);
        if (lines.size() == 1) {
            return std::move(lines[0]);
        }
        const Box stacked = column(lines, share);
        Box box;
        box.place(stacked, {0, std::round((stacked.ascent - stacked.descent) / 2 - axis())});
        return box;
    }

    Box variable(const QString& letter) const {
        QFont italic = font_;
        italic.setItalic(true);
        Box box = textBox(letter, italic, Tone::Text, unlimitedWidth);
        box.width += 0.04 * em_;
        return box;
    }

    Box script(const QString& text, double limit) const {
        QFont small = fontAt(font_, scriptScale * em_);
        small.setItalic(text.size() == 1 && text[0].isLower());
        return textBox(text, small, Tone::Text, limit, Qt::AlignHCenter);
    }

    Box subscripted(Box box, const QString& subscript, double limit) const {
        if (subscript.isEmpty()) {
            return box;
        }
        const double room = limit - box.width;
        const Box small = script(subscript, room > 3 * em_ ? room : limit);
        if (small.width <= room) {
            box.place(small, {box.width, std::round(box.descent)});
        } else {
            box.stack(small, 0, 0);
        }
        return box;
    }

    Box noted(Box number, const QString& note, double limit) const {
        if (note.isEmpty()) {
            return number;
        }
        const Box words = glyphs('(' + note + ')', limit, 0.8, Tone::Faint);
        if (number.width + space() + words.width > limit) {
            return column({number, words}, 0.5);
        }
        number.append(words, space());
        return number;
    }

    Box bracketed(const Notation& inside, double limit) const {
        // A note has brackets of its own, so it goes after these.
        if (inside.kind == Notation::Kind::Number && !inside.subscript.isEmpty()) {
            return noted(glyphs('(' + inside.text + ')', limit), inside.subscript, limit);
        }
        const double side = 0.42 * em_;
        const Box content = block(inside, limit - 2 * side, 0);
        if (content.height() < 1.6 * em_) {
            Box box = glyphs("(", unlimitedWidth);
            box.append(content);
            box.append(glyphs(")", unlimitedWidth));
            return box;
        }
        Box box{.width = side};
        box.append(content);
        box.width += side;
        const double middle = (box.descent - box.ascent) / 2;
        QPainterPath left({0.36 * em_, -box.ascent});
        left.quadTo(-0.2 * em_, middle, 0.36 * em_, box.descent);
        left.quadTo(-0.02 * em_, middle, 0.36 * em_, -box.ascent);
        box.shapes.push_back({left});
        box.shapes.push_back({QTransform(-1, 0, 0, 1, box.width, 0).map(left)});
        return box;
    }

    Box fraction(const Notation& notation, double limit) const {
        const double margin = 0.14 * em_;
        const Box above = block(notation.parts[0], limit - 2 * margin, 0.5);
        const Box below = block(notation.parts[1], limit - 2 * margin, 0.5);
        Box box{.width = std::max(above.width, below.width) + 2 * margin};
        box.place(above, {(box.width - above.width) / 2,
                          -std::round(axis() + thickness() + margin + above.descent)});
        box.place(below, {(box.width - below.width) / 2, std::round(-axis() + 1.4 * margin + below.ascent)});
        box.fill({0, -axis() - thickness(), box.width, thickness()}, Tone::Text);
        return box;
    }

    Box root(const Notation& inside, double limit) const {
        const double sign = 0.62 * em_;
        Box box{.width = sign};
        box.append(block(inside, limit - sign - 0.2 * em_, 0), 0.1 * em_);
        box.width += 0.1 * em_;
        box.ascent = std::round(box.ascent + 0.12 * em_) + thickness();
        const double foot = box.descent - 0.08 * em_;
        const double hook = foot - std::min(0.45 * box.height(), 0.8 * em_);
        QPainterPath heavy({0.15 * em_, hook});
        heavy.lineTo(0.33 * em_, foot - 0.04 * em_);
        QPainterPath light({0.02 * em_, hook + 0.09 * em_});
        light.lineTo(0.16 * em_, hook);
        light.lineTo(0.34 * em_, foot);
        light.lineTo(sign, thickness() / 2 - box.ascent);
        light.lineTo(box.width, thickness() / 2 - box.ascent);
        box.stroke(light, thickness(), Tone::Text);
        box.stroke(heavy, 0.09 * em_, Tone::Text);
        return box;
    }

    Box squared(const Notation& inside, double limit) const {
        const Box two = glyphs("2", unlimitedWidth, scriptScale);
        Box box = set(inside, limit - two.width);
        box.place(two, {box.width, std::round(0.4 * em_ - box.ascent)});
        return box;
    }

    Box sigma(const Notation& notation, double limit) const {
        Box large = glyphs("Σ", unlimitedWidth, 1.7);
        large.descent = notation.subscript.isEmpty() ? 0.1 * em_ : 0;
        Box box;
        box.place(notation.subscript.isEmpty()
                      ? large
                      : column({large, script(notation.subscript, std::min(limit / 2.5, 8 * em_))}, 0.5),
                  {0, std::round(0.32 * em_)});
        box.append(block(notation.parts[0], limit - box.width - space(), 0), space());
        return box;
    }

    Box set(const Notation& notation, double limit) const {
        using enum Notation::Kind;
        switch (notation.kind) {
        case Row: return block(notation, limit, 0);
        case Number: return noted(glyphs(notation.text, limit), notation.subscript, limit);
        case Variable: return subscripted(variable(notation.text), notation.subscript, limit);
        case Word: return subscripted(glyphs(notation.text, limit), notation.subscript, limit);
        case Operator:
        case Relation: return glyphs(notation.text, unlimitedWidth);
        case Brackets: return bracketed(notation.parts[0], limit);
        case Fraction: return fraction(notation, limit);
        case Root: return root(notation.parts[0], limit);
        case Square: return squared(notation.parts[0], limit);
        case SumOver: break;
        }
        return sigma(notation, limit);
    }

    static constexpr double scriptScale = 0.72;

    double em_;
    QFont font_;
};

} // namespace

Box mathBox(const Notation& notation, double size, double limit) {
    const MathSetter setter(size);
    return setter.equation(notation.kind == Notation::Kind::Row ? notation : Notation{.parts = {notation}},
                           limit);
}

} // namespace lacuna

#include "model/teaching/assignments/class_report.h"

#include "model/core/text.h"
#include "model/rendering/html.h"

#include <QRectF>

namespace lacuna {
namespace {

std::vector<ClassReport::SlipCount> slipsCounted(const Marks& marks) {
    std::vector<ClassReport::SlipCount> counts;
    for (int index = 0; index < std::ssize(slipChoices()); ++index) {
        ClassReport::SlipCount count{Slip(index)};
        for (const MarkedSheet& sheet : marks.sheets) {
            const int before = count.answers;
            for (const MarkedPart& part : sheet.parts) {
                const auto made = int(std::ranges::count(part.feedback.slips, count.slip));
                count.answers += made;
                count.shared += part.feedback.slips.size() > 1 ? made : 0;
            }
            count.students += count.answers > before ? 1 : 0;
        }
        counts.insert(counts.end(), count.answers > 0 ? 1 : 0, count);
    }
    std::ranges::stable_sort(counts, std::greater(),
                             [](const auto& count) { return std::pair(count.students, count.answers); });
    return counts;
}

QString svgText(double x, double y, double size, const QString& text, const QString& anchor = "start") {
    return QString(R"(<text x="%1" y="%2" font-size="%3" text-anchor="%4">%5</text>)")
        .arg(shortText(x), shortText(y), shortText(size), anchor, htmlText(text));
}

QString svgBar(const QRectF& bar, const QString& colour) {
    return QString(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)")
        .arg(shortText(bar.x()), shortText(bar.y()), shortText(bar.width()), shortText(bar.height()), colour);
}

/// A column for each part, as tall as its rate of success.
QString partBars(const std::vector<ClassReport::PartRate>& parts) {
    const QRectF room(60, 170, 1160, 190);
    const double step = std::min(120.0, room.width() / double(parts.size()));
    const double size = std::min(22.0, step * 0.42);
    QString svg = svgText(room.left(), room.top() - 36, 24, "Who earned each part's mark");
    for (int place = 0; const auto& [label, success] : parts) {
        const double middle = room.left() + step * (place++ + 0.5);
        const QRectF bar(middle - 0.38 * step, room.bottom() - success * room.height(), 0.76 * step,
                         success * room.height());
        svg += svgBar(bar, "#5b4bd5") + svgText(middle, bar.top() - 6, size, percentText(success), "middle") +
               svgText(middle, room.bottom() + 26, size, label, "middle");
    }
    return svg;
}

QString slipBars(const std::vector<ClassReport::SlipCount>& slips) {
    constexpr std::size_t mostShown = 5;
    QString svg = svgText(60, 452, 24, slips.empty() ? "No known slip was made" : "The commonest slips");
    for (std::size_t place = 0; place < std::min(mostShown, slips.size()); ++place) {
        const QRectF bar(420, 474 + 44.0 * double(place), 620.0 * slips[place].students / slips[0].students,
                         32);
        svg += svgText(60, bar.bottom() - 8, 22, slipChoices()[int(slips[place].slip)].label) +
               svgBar(bar, "#c98500") +
               svgText(bar.right() + 10, bar.bottom() - 8, 22, countText(slips[place].students, "student"));
    }
    return svg;
}

} // namespace

ClassReport::ClassReport(const Assignment& assignment, const Marks& marks)
    : title(assignment.plan.title), students(int(marks.sheets.size())),
      handedIn(int(std::ranges::count_if(marks.sheets, &MarkedSheet::handedIn))), slips(slipsCounted(marks)),
      queries(marks.queries) {
    for (const QString& label : assignment.partLabels()) {
        const auto earned = std::ranges::count_if(marks.sheets, [&](const MarkedSheet& sheet) {
            return sheet.handedIn() && sheet.parts[parts.size()].feedback.earnsTheMark();
        });
        parts.push_back({label, double(earned) / std::max(1, handedIn)});
        meanScore += parts.back().success;
    }
}

QString ClassReport::summary() const {
    return QString("%1 of %2 handed in, with a mean of %3 out of %4.")
        .arg(countText(handedIn), countText(students, "student"), shortText(meanScore, 1),
             countText(std::ssize(parts)));
}

Article ClassReport::article() const {
    Article report{title, {Heading{Heading::Level::Title, title}, Paragraph{summary()}}};
    const auto addTable = [&](const QString& heading, const Listing& listing) {
        if (!listing.rows.empty()) {
            report.blocks.emplace_back(Heading{Heading::Level::Section, heading});
            report.add(listing, 0);
        }
    };
    Listing toCheck{{"Line", "Student", "Part", "Problem"}};
    for (const auto& [line, student, part, problem] : queries) {
        toCheck.rows.push_back(
            {{line > 0 ? QString::number(line) : QString()}, {student}, {part}, {problem}});
    }
    addTable("For you to check", toCheck);
    Listing slipped{{"Slip", "Students", "Answers", "Could be another slip"}};
    for (const SlipCount& count : slips) {
        slipped.rows.push_back({{slipChoices()[int(count.slip)].label},
                                {double(count.students)},
                                {double(count.answers)},
                                {double(count.shared)}});
    }
    addTable("Slips", slipped);
    Listing rates{{"Part", "Earned the mark (%)"}};
    for (const auto& [label, success] : parts) {
        rates.rows.push_back({{label}, {std::round(100 * success)}});
    }
    addTable("Parts", rates);
    return report;
}

QByteArray ClassReport::figureAsSvg() const {
    const double titleSize = std::min(34.0, 2000.0 / double(title.size()));
    return (R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1280 720" font-family="Inter, sans-serif" fill="#1d2330">)" +
            svgBar({0, 0, 1280, 720}, "#fff") + svgText(60, 56, titleSize, title) +
            svgText(60, 90, 22, summary()) + partBars(parts) + slipBars(slips) + "</svg>\n")
        .toUtf8();
}

} // namespace lacuna

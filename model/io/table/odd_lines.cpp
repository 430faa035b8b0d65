#include "model/io/table/odd_lines.h"

#include "model/core/text.h"
#include "model/io/read_limits.h"
#include "model/io/text/cell_values.h"

#include <algorithm>

namespace lacuna {
namespace {

constexpr std::size_t mostBadLinesKept = 1000;

LineKind kindOfMarkedLine(const Record& record, int width, std::string_view delimiter) {
    const std::string_view first = record.cell(0);
    const bool full = std::ssize(record.cells) == width;
    const bool onlyMarks = first.find_first_not_of(record.opening) == std::string_view::npos;
    if ((onlyMarks && delimiter == " ") || record.usedWidth() > width) {
        return LineKind::Remark;
    }
    // "#Alive" and "### - ###" are titles, and a lone "#" heads a column of row numbers.
    const bool spaced = first.size() > 1 && first[1] == ' ';
    const auto isNumber = [](std::string_view cell) { return numberIn(cell).has_value(); };
    if (std::none_of(record.cells.begin() + 1, record.cells.end(), isNumber)) {
        const bool doubled = first.size() > 1 && first[1] == record.opening;
        return full && !spaced && !doubled ? LineKind::Data : LineKind::Remark;
    }
    if (full) {
        return spaced ? LineKind::CommentedRow : LineKind::Data;
    }
    return spaced || delimiter == " " ? LineKind::Remark : LineKind::CommentedRow;
}

} // namespace

LineKind kindOfLine(const Record& record, int width, std::string_view delimiter) {
    if (record.opening == '#' || record.opening == '%') {
        return kindOfMarkedLine(record, width, delimiter);
    }
    const auto isRule = [](std::string_view cell) {
        return cell.empty() || (cell.size() >= 3 && cell.find_first_not_of("-=:+") == std::string_view::npos);
    };
    const bool ruled = record.cell(0).starts_with("```") || std::ranges::all_of(record.cells, isRule);
    return ruled && record.opening != '"' ? LineKind::Remark : LineKind::Data;
}

bool OddLines::admit(const Record& record, const ReadPlan& plan, const ReadOptions& options) {
    if (record.line < plan.firstDataLine || options.dropRows.contains(record.line) ||
        record.usedWidth() == 0) {
        return false;
    }
    const LineKind kind = kindOfLine(record, plan.width(), plan.delimiter);
    if (kind != LineKind::Data && !options.keepRows.contains(record.line)) {
        (kind == LineKind::Remark ? remarks : commentedRows).push_back(record.line);
        return false;
    }
    if (record.usedWidth() > plan.width()) {
        addBad({record.line, -1,
                QString(
                    "%1 cells, but the table has %2. A decimal comma, or a name with no quotes round it, may "
                    "have split one")
                    .arg(countText(record.usedWidth()), countText(plan.width(), "column"))});
        return false;
    }
    for (const std::string_view cell : record.cells) {
        if (std::ssize(cell) > limit::cellBytes) {
            throw DataError(QString("Line %1 has a cell of more than %2 KB, which is the limit.")
                                .arg(record.line)
                                .arg(limit::cellBytes / 1024));
        }
    }
    return true;
}

void OddLines::addBad(BadLine line) {
    ++badCount;
    if (bad.size() < mostBadLinesKept) {
        bad.push_back(std::move(line));
    }
}

void OddLines::join(const OddLines& other) {
    const auto add = [](auto& lines, const auto& more, auto number) {
        lines.insert(lines.end(), more.begin(), more.end());
        std::ranges::sort(lines, {}, number);
    };
    add(remarks, other.remarks, std::identity());
    add(commentedRows, other.commentedRows, std::identity());
    add(bad, other.bad, &BadLine::line);
    bad.resize(std::min(bad.size(), mostBadLinesKept));
    badCount += other.badCount;
}

void checkRatingCount(qint64 count) {
    if (count > limit::ratings) {
        throw DataError(
            QString("There are more than %1 ratings, which is the limit. Open a part of the file.")
                .arg(countText(limit::ratings)));
    }
}

} // namespace lacuna

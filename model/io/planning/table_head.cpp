#include "model/io/planning/table_head.h"

#include "model/core/text.h"
#include "model/io/planning/header_row.h"
#include "model/io/read_limits.h"
#include "model/io/table/odd_lines.h"
#include "model/io/text/delimiter.h"
#include "model/io/text/text_stream.h"

#include <algorithm>

namespace lacuna {
namespace {

/// Calls `visit` with enough of the first rows below line `skip` to judge a table by, and with those above.
template <typename Visit>
void forFirstRecords(std::string_view lines, std::string_view delimiter, int skip, Visit visit) {
    constexpr int fewestRows = 12;
    constexpr int mostRows = 1000;
    constexpr std::size_t mostCells = 30'000;
    RecordSplitter splitter(lines, delimiter);
    int rows = 0;
    std::size_t cells = 0;
    for (Record record;
         rows < mostRows && (rows < fewestRows || cells < mostCells) && splitter.next(record);) {
        if (std::ssize(record.cells) > limit::columns) {
            throw DataError(QString("Line %1 has more than %2 cells, which is the limit.")
                                .arg(QString::number(record.line), countText(limit::columns)));
        }
        if (record.usedWidth() > 0) {
            rows += record.line > skip ? 1 : 0;
            cells += record.line > skip ? record.cells.size() : 0;
            visit(record);
        }
    }
    if (rows < 2 && !splitter.rest().empty()) {
        refuseOpenQuote(splitter.line());
    }
}

bool usesDecimalCommas(std::string_view lines, std::string_view delimiter) {
    if (delimiter == ",") {
        return false; // "3,5" in quotes is still read, but it casts no doubt on 1.234.
    }
    bool found = false;
    forFirstRecords(lines, delimiter, 0, [&](const Record& record) {
        found = found || std::ranges::any_of(record.cells, [](std::string_view cell) {
                    return cell.find(',') != std::string_view::npos && numberIn(cell) &&
                           !couldHaveThousands(cell);
                });
    });
    return found;
}

/// The first rows that could be the table's.
std::vector<HeadRow> candidateRows(std::string_view lines, const Planner& planner,
                                   std::vector<Preview::Row>& shown) {
    const ReadOptions& options = planner.options;
    const std::string& delimiter = planner.plan.delimiter;
    const int skip = options.skip.value_or(0);
    ValueReader values(options, planner.plan.decimalComma);
    std::vector<HeadRow> all;
    forFirstRecords(lines, delimiter, skip, [&](const Record& record) {
        const HeadRow& row = all.emplace_back(record, values);
        shown.push_back({row.line, row.cells});
    });
    const int width = usualWidth(all);
    std::vector<HeadRow> rows;
    auto row = all.begin();
    forFirstRecords(lines, delimiter, skip, [&](const Record& record) {
        const bool hint = record.line == 1 && lines.starts_with("sep=");
        const bool data =
            kindOfLine(record, width, delimiter) == LineKind::Data || options.keepRows.contains(record.line);
        const bool askedFor = options.skip && record.line == skip + 1 && options.header == true;
        if (record.line > skip && !options.dropRows.contains(record.line) && !hint && (data || askedFor)) {
            rows.push_back(std::move(*row));
        }
        ++row;
    });
    return rows;
}

/// The comment above the first row as a header, if it has a word for each column. NumPy writes them so.
std::optional<QStringList> commentedHeader(const HeadRow& first, const std::vector<Preview::Row>& shown,
                                           std::string_view delimiter) {
    const auto above = std::ranges::find(shown, first.line - 1, &Preview::Row::line);
    if (above == shown.end() || !above->cells[0].startsWith('#')) {
        return std::nullopt;
    }
    QStringList headings = above->cells;
    headings[0] = headings[0].mid(1).trimmed();
    if (delimiter == " ") {
        headings.removeAll(QString());
    }
    const bool namesRating =
        std::ranges::any_of(headings, [](const QString& text) { return meaningOf(text) == Meaning::Rating; });
    const bool fits = headings.size() == first.width() && !headings.contains(QString());
    const bool namesRows = fits && meaningOf(headings[0]) != Meaning::Unknown;
    return fits && (namesRating || namesRows) ? std::optional(headings) : std::nullopt;
}

/// Takes the titles and the header off the front of the rows.
void takeHeader(TableHead& head, Planner& planner, const std::vector<Preview::Row>& shown) {
    const ReadOptions& options = planner.options;
    ReadPlan& plan = planner.plan;
    std::vector<HeadRow>& rows = head.body;
    const auto full = rows.begin() + (options.skip ? 0 : qsizetype(firstFullRow(rows)));
    const Verdict verdict =
        options.header ? (*options.header ? Verdict::Yes : Verdict::No) : isHeader({full, rows.end()});
    if (verdict == Verdict::Unsure) {
        planner.ask(QString("Line %1 could name the columns or hold ratings.").arg(full->line),
                    {{"It names the columns", {"header", "yes"}}, {"It holds ratings", {"header", "no"}}});
        return;
    }
    if (verdict == Verdict::Yes && full != rows.begin() && full[-1].filled > 1) {
        for (int column = 0; column < full->width(); ++column) {
            const QString above = full[-1].cell(column);
            head.groups << (above.isEmpty()     ? head.groups.value(column - 1)
                            : isSentence(above) ? above.left(200)
                                                : QString());
        }
    }
    const auto holdsRating = [](const HeadRow& row) { return row.numbers > 0 && row.width() > 1; };
    rows.erase(rows.begin(), verdict == Verdict::Yes ? full : std::find_if(rows.begin(), full, holdsRating));
    plan.firstDataLine = rows[0].line;
    if (verdict == Verdict::Yes) {
        head.headings = lacksCorner(rows) ? QStringList(QString()) + rows[0].cells : rows[0].cells;
        plan.headerLine = plan.firstDataLine++;
        rows.erase(rows.begin());
    } else if (const auto headings = commentedHeader(rows[0], shown, plan.delimiter);
               headings && !options.header) {
        head.headings = *headings;
        plan.headerLine = rows[0].line - 1;
    }
    head.hasHeader = plan.headerLine > 0;
    if (head.hasHeader && !rows.empty() && rows[0].filled == 1 && !options.keepRows.contains(rows[0].line)) {
        const Meaning named = meaningOf(rows[0].cell(0));
        if ((named == Meaning::User || named == Meaning::Item) && named != meaningOf(head.headings[0]) &&
            !head.isLiteral()) {
            head.rowsName = rows[0].cell(0);
            plan.firstDataLine = rows[0].line + 1;
            rows.erase(rows.begin());
        }
    }
    const qint64 top = head.hasHeader ? plan.headerLine : plan.firstDataLine;
    if (const Preview::Row& first = shown.front();
        !options.skip && first.line < top && !options.dropRows.contains(first.line)) {
        planner.note(QString("Skipped %1 above the table, starting with %2.")
                         .arg(countText(top - 1, "line"), quotedText(first.cells.join(' ').trimmed())),
                     {"skip", "0"}, "Start at line 1");
    }
}

void describeColumns(TableHead& head, ReadPlan& plan) {
    const int width = head.headings.isEmpty() ? usualWidth(head.body) : int(head.headings.size());
    head.headings.resize(width);
    QHash<QString, int> uses;
    for (const QString& heading : std::as_const(head.headings)) {
        ++uses[heading];
    }
    for (int column = 0; column < width; ++column) {
        const QString& heading = head.headings[column];
        const QString number = QString::number(column + 1);
        const bool unique =
            !heading.isEmpty() && heading.size() <= 200 && heading != "none" && uses.value(heading) == 1;
        head.meanings.push_back(meaningOf(heading));
        head.columns.emplace_back(head.body, column);
        plan.columns.push_back({heading, unique ? heading : uses.contains(number) ? '#' + number : number});
    }
}

} // namespace

QStringList TableHead::cellsOf(int column) const {
    QStringList cells;
    for (const HeadRow& row : body) {
        cells << row.cell(column);
    }
    cells.removeDuplicates();
    cells.removeAll(QString());
    return cells;
}

TableHead planHead(std::string_view lines, const KnownShape& known, Planner& planner,
                   std::vector<Preview::Row>& shown) {
    const ReadOptions& options = planner.options;
    ReadPlan& plan = planner.plan;
    plan.delimiter = options.delimiter.isEmpty() ? findDelimiter(lines) : options.delimiter.toStdString();
    plan.decimalComma =
        options.decimalComma ? *options.decimalComma : usesDecimalCommas(lines, plan.delimiter);
    TableHead head;
    head.unordered = known.unordered;
    head.headings = known.headings;
    head.body = candidateRows(lines, planner, shown);
    if (shown.empty()) {
        throw NoRatings("It is empty.");
    }
    if (head.body.empty()) {
        throw NoRatings("It holds no table: each line is a comment, or is skipped.",
                        {{"Read some of them",
                          {"keep-rows", "LINE,..."},
                          "Pick the table's first line, and give it a role."}});
    }
    if (known.headings.isEmpty()) {
        takeHeader(head, planner, shown);
    } else {
        head.hasHeader = known.headings.count(QString()) < known.headings.size();
        plan.firstDataLine = qint64(options.skip.value_or(0)) + 1;
    }
    if (!plan.isSettled()) {
        return head;
    }
    describeColumns(head, plan);
    if (head.width() < 2) {
        throw NoRatings("It has only one column.",
                        {{"Another character separates its cells",
                          {"delimiter", "CHARACTER"},
                          "If an unusual character separates its cells, type it as the separator."}});
    }
    return head;
}

} // namespace lacuna

#include "model/io/planning/forms.h"

#include <algorithm>

namespace lacuna {
namespace {

std::string timeCellOf(const WideRow& row, int column) {
    const auto number = row.at(column);
    return (number ? QString::number(*number, 'g', 17) : row.textAt(column)).toStdString();
}

/// By their times, since a sheet may have been sorted. Where those leave it open, by the order of the file.
bool isLaterResponse(const WideRow& row, const WideRow& earlier, int column, TimeStyle style) {
    const std::optional<bool> known = style.dayFirst;
    return std::ranges::any_of(std::array{true, false}, [&](bool dayFirst) {
        style.dayFirst = known.value_or(dayFirst);
        const auto time = timeIn(timeCellOf(row, column), style);
        return !time || time >= timeIn(timeCellOf(earlier, column), style);
    });
}

} // namespace

std::optional<FormColumns> formColumnsOf(const TableHead& head) {
    FormColumns form;
    for (int column = head.width() - 1; column >= 0; --column) {
        const ColumnProfile& profile = head.columns[column];
        form.address = profile.mostlyAddresses() ? column : form.address;
        form.time = profile.mostlyTimes() || head.meanings[column] == Meaning::Time ? column : form.time;
    }
    return head.hasHeader && form.address >= 0 && form.time >= 0 ? std::optional(form) : std::nullopt;
}

void strikeReplacedResponses(TableDraft& table) {
    const auto form = formColumnsOf(table.head);
    if (!form) {
        return;
    }
    const ReadOptions& options = table.planner.options;
    std::vector<std::string> times;
    for (const QString& cell : table.head.cellsOf(form->time)) {
        times.push_back(cell.toStdString());
    }
    TimeStyle style = timeStyleOf(times);
    style.dayFirst = options.dayFirst ? options.dayFirst : style.dayFirst;
    const bool latest = options.repeats == Repeats::Latest;
    const auto addressOf = [&](const WideRow& row) {
        return (form->address == table.nameColumn ? row.name : row.textAt(form->address)).toCaseFolded();
    };
    QHash<QString, const WideRow*> standing;
    for (const WideRow* row : table.rows) {
        const WideRow*& held = standing[addressOf(*row)];
        held = held == nullptr || isLaterResponse(*row, *held, form->time, style) == latest ? row : held;
    }
    table.strikeRows(
        [&](const WideRow& row) { return addressOf(row).contains('@') && standing[addressOf(row)] != &row; },
        latest ? "replaced by a later response from the same address"
               : "there is an earlier response from the same address");
}

} // namespace lacuna

#include "model/io/roles.h"

#include <algorithm>
#include <utility>

namespace lacuna {
namespace {

ReadOptions withListRole(ReadOptions options, const ReadPlan& plan, int column, ColumnRole role) {
    const QList<ColumnRole> parts{ColumnRole::User, ColumnRole::Item, ColumnRole::Ratings, ColumnRole::Time};
    const int width = int(plan.columns.size());
    QList<int> places(parts.size(), -1);
    for (int other = 0; other < width && plan.layout == Layout::Long; ++other) {
        if (const qsizetype part = parts.indexOf(plan.columns[other].role); part >= 0) {
            places[part] = other;
        }
    }
    const qsizetype part = parts.indexOf(role);
    if (const qsizetype held = places.indexOf(column); held >= 0) {
        places[held] = part >= 0 ? places[part] : -1;
    }
    if (part >= 0) {
        places[part] = column;
    }
    if (places.last() < 0) {
        places.removeLast();
    }
    const bool onePerson = options.columns.value(0) == "none" && places[0] < 0;
    options.columns.clear();
    for (const int place : std::as_const(places)) {
        options.columns << (place < 0 ? QString() : plan.columns[place].reference);
    }
    options.columns[0] = onePerson ? "none" : options.columns[0];
    options.columns[2] = places[2] < 0 && plan.kind == TableKind::Interactions ? "none" : options.columns[2];
    options.layout = Layout::Long;
    options.transpose.reset();
    return options;
}

} // namespace

LineRole roleOfLine(const ReadPlan& plan, const ReadOptions& options, qint64 line) {
    const bool leftOut =
        line < plan.firstDataLine || plan.leftOutLines.contains(line) || options.dropRows.contains(line);
    return line == plan.headerLine ? LineRole::Header : leftOut ? LineRole::LeftOut : LineRole::Data;
}

ReadOptions withLineRole(ReadOptions options, const ReadPlan& plan, qint64 line, LineRole role) {
    const bool aboveData = line <= plan.headerLine || (plan.headerLine == 0 && line < plan.firstDataLine);
    const bool firstOfUnsure = plan.firstDataLine == 0;
    if (role == LineRole::Header || (role == LineRole::Data && (aboveData || firstOfUnsure))) {
        options.skip = int(line - 1);
        options.header = role == LineRole::Header;
    } else if (line == plan.headerLine) {
        options.header.reset();
    }
    return OptionValue{role == LineRole::LeftOut ? "drop-rows" : "keep-rows", QString::number(line)}
        .appliedTo(options);
}

ReadOptions withColumnRole(ReadOptions options, const ReadPlan& plan, int column, ColumnRole role) {
    const QString& reference = plan.columns[column].reference;
    const ColumnRole before = plan.columns[column].role;
    options.keepColumns.removeAll(reference);
    options.dropColumns.removeAll(reference);
    if (role == ColumnRole::LeftOut) {
        options.dropColumns << reference;
    }
    const bool listOnly = role == ColumnRole::User || role == ColumnRole::Item || role == ColumnRole::Time;
    if (listOnly || (plan.layout == Layout::Long && role != ColumnRole::Names)) {
        return withListRole(options, plan, column, role);
    }
    if (role == ColumnRole::Names) {
        options.nameColumn = reference;
        options.layout = plan.layout == Layout::Wide ? options.layout : Layout::Wide;
        options.columns.clear();
    } else if (before == ColumnRole::Names) {
        options.nameColumn.clear();
    }
    if (role == ColumnRole::Ratings) {
        options.keepColumns << reference;
    }
    return options;
}

} // namespace lacuna

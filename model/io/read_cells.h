#pragma once

#include <QStringList>

#include <vector>

namespace lacuna {

/// One row of a table of text, such as a class list.
struct TextRow {
    qint64 line = 0;
    QStringList cells;
};

/// The rows that are not blank, from delimited text or a workbook's first sheet. Throws a DataError that
/// names the file.
std::vector<TextRow> readCells(const QString& path, const QString& encoding = {});

} // namespace lacuna

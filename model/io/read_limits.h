#pragma once

#include <QtGlobal>

namespace lacuna::limit {

constexpr qint64 megabyte = 1 << 20;

constexpr qint64 ratings = 250'000'000;
constexpr qint64 columns = 1'000'000;
constexpr qint64 cellBytes = megabyte / 4;
constexpr qint64 lineBytes = 16 * megabyte;
/// Of a file's text, once it is unpacked.
constexpr qint64 textBytes = 16'384 * megabyte;
/// Of what has to be held whole: a sheet, or an archive that comes through a pipe.
constexpr qint64 heldBytes = 512 * megabyte;
/// Of a JSON document, which is parsed whole. JSON lines are not.
constexpr qint64 jsonBytes = 128 * megabyte;
/// A small sheet or JSON file can span a vast table, so past this many cells it must have a share of them
/// filled.
constexpr qint64 freeCells = 1'000'000;
constexpr qint64 sheetCellsPerValue = 1000;
constexpr qint64 jsonCellsPerValue = 100;
/// The rows of a sheet that hold anything, times its columns.
constexpr qint64 sheetCells = 100'000'000;
/// The lines in one range of an option.
constexpr qint64 linesInRange = 1'000'000;
/// Larger ratings would lose their last digits, and overflow when they are squared and summed.
constexpr double magnitude = 1e15;
/// Numbers in one written table.
constexpr qint64 writtenCells = 250'000'000;

} // namespace lacuna::limit

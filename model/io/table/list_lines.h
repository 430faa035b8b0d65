#pragma once

#include "model/io/table/id_table.h"
#include "model/io/table/list_columns.h"
#include "model/io/text/text_stream.h"
#include "model/io/text/times.h"

namespace lacuna {

/// The ratings of one block, with users and items numbered as its parser numbers them.
struct ListBatch {
    std::vector<Rating> ratings;
};

/// Parses the lines of a list. Each thread has one.
class alignas(128) ListParser {
public:
    ListParser(const TableHead& head, const ListColumns& columns, const TimeStyle& timeStyle,
               const Reading& reading);

    /// Replaces what the batch held.
    void parse(const TextBlock& block, ListBatch& batch);

    IdTable users;
    IdTable items;
    /// By item number.
    std::vector<std::string> titles;
    std::vector<qint64> remarks;
    std::vector<qint64> totals;
    QSet<QString> phrases;
    /// Lines with a user and an item, whether or not the rating is missing.
    qint64 entries = 0;

private:
    void takeNumberLines(RecordSplitter& splitter, ListBatch& batch);
    void take(const Record& record, ListBatch& batch);
    bool isEntry(const Record& record, const CellValue& value);
    int itemOf(const Record& record);
    Time timeOf(const Record& record);

    const TableHead& head_;
    const Reading& reading_;
    ListColumns columns_;
    TimeStyle timeStyle_;
    ValueReader values_;
};

} // namespace lacuna

#pragma once

#include "model/io/table/id_table.h"
#include "model/io/table/odd_lines.h"
#include "model/io/text/cell_values.h"
#include "model/io/text/text_stream.h"

namespace lacuna {

/// The ratings of one block, with users and items numbered as its parser numbers them.
using ListBatch = std::vector<Rating>;

/// Parses the lines of a list. Each thread has one.
class alignas(128) ListParser {
public:
    ListParser(const ReadPlan& plan, const ReadOptions& options);

    /// Replaces what the batch held.
    void parse(const TextBlock& block, ListBatch& batch);

    IdTable users;
    IdTable items;
    /// By item number.
    std::vector<std::string> titles;
    OddLines odd;
    QSet<QString> phrases;

private:
    void takeNumberLines(RecordSplitter& splitter, ListBatch& batch);
    void take(const Record& record, ListBatch& batch);
    bool isEntry(const Record& record, const CellValue& value);
    std::string_view userOf(const Record& record) const;
    int itemOf(const Record& record);

    const ReadPlan& plan_;
    const ReadOptions& options_;
    /// Where each thing is. -1 is nowhere.
    int user_;
    int item_;
    int rating_;
    int time_;
    int title_;
    ValueReader values_;
};

} // namespace lacuna

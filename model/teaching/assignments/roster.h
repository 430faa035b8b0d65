#pragma once

#include "model/io/read_cells.h"

namespace lacuna {

constexpr int mostStudents = 5000;

struct Student {
    QString id;
    QString name;
    /// A form may know a student only by this.
    QString email;

    bool operator==(const Student&) const = default;
};

struct Roster {
    std::vector<Student> students;
    /// Which columns were taken, and which rows were left out.
    QStringList notes;
};

/// From a Moodle or Canvas export, a spreadsheet or a list of ids. `idColumn` is a heading or a number from
/// 1, and if it is empty the column is worked out. Throws a DataError if that cannot be done, or if a student
/// has no id.
Roster rosterFrom(const std::vector<TextRow>& rows, const QString& idColumn = {});

/// What is left of an id after a change of case, or a spreadsheet's loss of leading zeros.
QString comparableId(const QString& id);

/// The id, but for any characters that a file's name cannot safely hold.
QString fileNameOf(const Student& student);

} // namespace lacuna

#pragma once

#include "model/rendering/article.h"
#include "model/teaching/assignments/assignment.h"

// The files of an assignment. Only those in students/ are for handing out.
namespace lacuna {

/// A second form of each sheet, beside its web page.
struct SheetFormat {
    QString suffix;
    std::function<QByteArray(const Article&)> render;
};

struct Assigned {
    int added = 0;
    int students = 0;
    int marks = 0;

    /// "Wrote 300 sheets of 16 marks each."
    QString summary() const;
};

bool holdsAssignment(const QString& folder);

/// Throws a DataError if the folder has none, or a damaged one.
Assignment readAssignment(const QString& folder);

/// Sets a new assignment, or gives an existing one's late students their sheets. No sheet, and no answer in
/// the form, is ever replaced: a folder with another plan, or with other files under these names, is refused.
Assigned assign(const QString& folder, const AssignmentPlan& plan, const std::vector<Student>& students,
                const std::optional<SheetFormat>& alsoAs = {}, const Progress& progress = {});

/// "Homework 2: Ada Lovelace (s1234)".
QString sheetTitle(const AssignmentPlan& plan, const Student& student);

/// Makes the folder if need be, and writes each file in it, on all threads.
void writeFilesIn(const QString& folder, const std::vector<std::pair<QString, QByteArray>>& files);

} // namespace lacuna

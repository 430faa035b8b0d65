#pragma once

#include "model/teaching/assignments/roster.h"
#include "model/teaching/exercises/answer_key.h"

namespace lacuna {

/// What the lecturer asks for.
struct AssignmentPlan {
    QString title = "Collaborative filtering homework";
    std::vector<Topic> topics{Topic::Method1, Topic::Method2, Topic::UserBased};
    QuestionStyle style;

    bool operator==(const AssignmentPlan&) const = default;
};

/// One question of one student's.
struct SetQuestion {
    /// How many were turned down first, for being someone else's.
    int draw = 0;
    /// Of its statement.
    QString fingerprint;
    AnswerKey key;
};

struct Sheet {
    Student student;
    std::vector<SetQuestion> questions;
};

/// The lecturer's record. Marking needs nothing else, so no later change to the questions can change a mark.
struct Assignment {
    AssignmentPlan plan;
    /// With a student's id it gives their questions. It is on no sheet.
    QByteArray secret;
    /// All have the same parts.
    std::vector<Sheet> sheets;

    /// "1a", "1b", "2a"... Each is worth one mark.
    QStringList partLabels() const;
};

QString partLabel(int question, int part);

/// With a random secret, and no sheets yet. Throws a UsageError for a plan that makes no sense.
Assignment newAssignment(const AssignmentPlan& plan);

/// Gives a sheet to each of these who has none, with numbers unlike anyone else's. Returns the new sheets'
/// questions. To save memory, only as many as a bank holds keep their solutions.
std::vector<std::vector<Question>> addStudents(Assignment& assignment, const std::vector<Student>& students,
                                               const Progress& progress = {});

/// The question that a sheet has, unless this version would make another.
std::optional<Question> questionAgain(const Assignment& assignment, const Sheet& sheet, int question,
                                      const Progress& progress = {});

} // namespace lacuna

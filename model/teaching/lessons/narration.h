#pragma once

#include "model/studies/study_cache.h"
#include "model/teaching/lessons/lesson.h"

namespace lacuna {

/// Markdown, cut where a computed fact starts or ends. The facts are plain text.
struct Wording {
    struct Piece {
        QString text;
        bool computed = false;
    };
    std::vector<Piece> pieces;

    /// On one line.
    QString text() const;
};

/// What a slide says, with its facts worked out.
struct Narration {
    Wording body;
    Wording invitation;
    /// To the invitation, if it is a question.
    Wording answer;
    /// Each claim that does not hold, with its line and its numbers.
    QStringList broken;
    /// Whether the user has taken the scene so far from the slide that the words describe the slide's own.
    bool describesOriginal = false;
};

/// The words follow edits to the ratings and to numeric settings, for as long as the slide's claims hold.
Narration narrate(const Lesson& lesson, int slide, const Scene& live, StudyCache& cache,
                  const Progress& progress = {});

/// Whether this is the answer's text, or its number or sum to two decimals.
bool isAnswer(const QString& typed, const Wording& answer);

/// Throws a DataError unless this is "A < B" or the like.
Claim claimFrom(const QString& text, int line);

/// Throws a DataError for any fact or name that the slide gets wrong. Computes nothing.
void proofread(const Slide& slide, const Scene& opening);

} // namespace lacuna

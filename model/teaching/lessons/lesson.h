#pragma once

#include "model/core/progress.h"
#include "model/scene/samples.h"
#include "model/scene/scene.h"

namespace lacuna {

/// Two things compared: "{prediction} < 3". Both sides may name facts.
struct Claim {
    QString left;
    QString relation;
    QString right;
    int line = 0;
};

/// A line of a lesson's text, perhaps blank, with its facts still in braces.
struct Passage {
    QString text;
    int line = 0;
    /// If set, the line is shown only when this comes out as `shownIf`.
    std::optional<Claim> condition;
    bool shownIf = true;
};

/// One moment of a lesson: the opening of a step, or the outcome of the action that the step invites.
struct Slide {
    QString title;
    /// From 1.
    int step = 0;
    /// The place of the slide that opens this step.
    int opening = 0;
    Scene scene;
    std::vector<Passage> passages;
    std::vector<Claim> claims;
    /// If set, the next slide is its outcome.
    std::optional<Passage> invitation;
    /// If set, the invitation is a question, and waits for this.
    std::optional<Passage> answer;
};

struct Lesson {
    QString title;
    QString summary;
    std::vector<Slide> slides;
    /// Whether it shows tables other than the samples.
    bool hasOwnTables = false;

    int stepCount() const { return slides.back().step; }
};

/// What a list of lessons shows, which needs no table to be read.
struct LessonListing {
    QString path;
    QString title;
    QString summary;
};

/// Where the window's program holds the lessons.
inline const QString builtInLessons = ":/resources/lessons";

/// By the numbers that their file names start with.
std::vector<LessonListing> lessonsIn(const QString& folder);

/// A lesson names a file outside its own folder.
struct ConsentNeeded : std::runtime_error {
    explicit ConsentNeeded(const QString& outside)
        : std::runtime_error("The lesson names a file outside its own folder."), path(outside) {}

    QString path;
};

/// Reads the tables and sets every scene. Throws a DataError that names the line at fault, or ConsentNeeded
/// for a file that is not among those `agreed`.
Lesson readLesson(const QString& path, const Progress& progress = {}, const QString& samples = builtInSamples,
                  const QStringList& agreed = {});

} // namespace lacuna

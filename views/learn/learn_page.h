#pragma once

#include "model/teaching/lessons/lesson.h"
#include "views/page/page.h"

class QLabel;
class QListWidget;
class QStackedLayout;

namespace lacuna {

class DriftPane;

/// Lists the lessons, and holds the experiments that no other page shows.
class LearnPage : public Page {
    Q_OBJECT

public:
    explicit LearnPage(Background& background, QWidget* parent = nullptr);

    /// Reads it in the background. Then it is ready, or the page says what is wrong with it.
    void openLesson(const QString& path);

    /// The user's own lessons, which are listed after the built-in ones.
    void setOwnLessons(const std::vector<LessonListing>& lessons);

    /// Moves the list on to the lesson after the one last opened.
    void suggestNext();

    QWidget* figure() override;

Q_SIGNALS:
    void lessonReady(std::shared_ptr<const lacuna::Lesson> lesson);
    /// One has been opened, or taken off the list.
    void ownLessonsChanged(const std::vector<lacuna::LessonListing>& lessons);

protected:
    void refresh() override;

private:
    QWidget* makeIndex();
    void chooseFile();
    void remember(const Lesson& lesson);
    void forgetCurrent();
    void read(const QStringList& agreed);
    void begin(const std::shared_ptr<const Lesson>& lesson);

    Job* reading_;
    QStackedLayout* views_;
    DriftPane* drift_;
    QListWidget* list_;
    QLabel* problem_;
    QString opened_;
    std::vector<LessonListing> builtIn_ = lessonsIn(builtInLessons);
    std::vector<LessonListing> own_;
};

} // namespace lacuna

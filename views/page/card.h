#pragma once

#include "views/page/job.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSet>
#include <QTimer>

namespace lacuna {

/// A titled panel around one figure. It dims the figure while its jobs are behind, says why when there is
/// nothing to show, and offers to copy or export itself.
class Card : public QWidget {
    Q_OBJECT

public:
    Card(const QString& title, QWidget* content, QWidget* parent = nullptr);

    void setTitle(const QString& title);

    /// A muted line under the title: how to read the figure, or that it is a sample.
    void setCaption(const QString& caption);
    const QString& caption() const { return caption_; }

    /// Follows the caption, to say what the mouse or the keys do. An exported figure leaves it out.
    void setHint(const QString& hint);

    /// Blanks the hint or brings it back, and moves nothing.
    void showHint(bool shown);

    /// Puts a control at the right of the title.
    void addControl(QWidget* control);

    /// Makes the title as tall as a button, to line up with a neighbour that has one.
    void alignWithControls();

    /// Asks for no more than this height at the ordinary type size, and takes whatever more there is.
    void setLeastHeight(int pixels);

    /// Call it for each job that fills the content.
    void follow(Job* job);

    /// The content now shows results of the request that this job is still working on, so it is not stale.
    void showsPartOf(const Job* job);

    /// Leaves out the frame and the notices, for content that sits straight on the page.
    void makeBare();

    /// Shown in place of the content and its caption, until an empty one is set.
    void setMessage(const QString& message);

    /// What covers the content now: the message, a failure, a word on the work in hand, or nothing.
    QString notice() const;
    bool dimmed() const { return !veil_->isHidden(); }

    /// A figure takes whatever room there is, and would otherwise insist on the height that it prefers.
    bool hasHeightForWidth() const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    const Job* jobIn(Job::State state) const;
    void await(const Job* job, bool awaited);
    void updateSubtitle();
    void updateVeil();

    QWidget* content_;
    QLabel* title_;
    QLabel* subtitle_;
    QLabel* veil_;
    QHBoxLayout* header_;
    QList<QPointer<Job>> jobs_;
    QString caption_;
    QString hint_;
    QString message_;
    /// Runs from when a job starts until its result counts as late.
    QTimer grace_;
    /// The running jobs that have shown nothing yet.
    QSet<const Job*> awaited_;
    bool bare_ = false;
    bool modest_ = false;
};

/// What a page says when the table has no ratings.
QString noRatingsMessage();

/// What a card says in place of a figure that would give away the answer of a working.
QString answerHiddenMessage();

/// Gives a page's outermost layout the margins and gaps that all pages share.
void setPageSpacing(QLayout* layout);

} // namespace lacuna

#pragma once

#include "model/io/preview.h"

#include <QDialog>

class QGridLayout;
class QLabel;

namespace lacuna {

class Background;
class ImportForm;
class ImportGrid;
class ImportNotes;
class Job;

/// Shows how a file is being read, with the reader's notes and its next question, and lets the user change
/// that. It only chooses options: once it is accepted, the caller reads the source with options().
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Background& background, Source source, ReadOptions options = {}, QWidget* parent = nullptr);

    const ReadOptions& options() const { return options_; }

private:
    /// There is no summary until the whole file has been read.
    struct Stage {
        Preview preview;
        std::optional<QString> summary;
    };

    void readWith(const ReadOptions& options);
    void showStage(const Stage& stage);
    void showOutcome(const QString& summary, const std::optional<ReadQuestion>& problem);
    void showAnswers(const std::vector<ReadAnswer>& answers);

    Source source_;
    ReadOptions options_;
    Job* job_;
    ImportForm* form_;
    ImportGrid* grid_;
    ImportNotes* notes_;
    QLabel* summary_;
    QLabel* problem_;
    QGridLayout* answers_;
    QPushButton* open_;
};

} // namespace lacuna

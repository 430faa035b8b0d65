#pragma once

#include "views/fitted/fitted_page.h"

class QComboBox;

#include <QPushButton>

namespace lacuna {

struct FactorisationFrame;
class Plot;
class ProductView;
class RunRecorder;
struct TrainingRun;

/// How does U × V fill the table? The product laid out, the error by epoch, and the items by their factors.
/// On a small table U and V can be typed over.

class FactorisationPage : public FittedPage {
    Q_OBJECT

public:
    explicit FactorisationPage(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectControls();
    void arrangeCards();
    void train();
    void showTrainingState();
    void drawFrame();
    void showFrame(const FactorisationFrame& frame);
    void showErrors(const FactorisationFrame& frame);
    void chooseEpoch(int epoch);
    void typeFactor(Axis axis, int index, int factor, double value);

    Job* trainingJob_ = addJob();
    Job* frameJob_ = addJob();
    ProductView* product_;
    QLabel* dotProduct_;
    Plot* errors_;
    Plot* items_;
    QBoxLayout* plots_;
    QComboBox* holdOut_;
    QPushButton* refit_;
    Card* productCard_;
    Card* errorsCard_;
    Card* itemsCard_;
    /// Runs from when training starts until the old figures have stood too long.
    QTimer patience_;

    std::shared_ptr<Ratings> trainedOn_;
    std::shared_ptr<const RunRecorder> recorder_;
    /// Null until the scene's own has begun to arrive.
    std::shared_ptr<const TrainingRun> run_;
    std::shared_ptr<const FactorisationFrame> frame_;
};

} // namespace lacuna

#include "views/studies/split_chooser.h"

#include "model/evaluation/splits.h"
#include "model/scene/options.h"
#include "model/scene/test_file.h"
#include "views/look/labels.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QStandardItemModel>

namespace lacuna {

SplitChooser::SplitChooser(QWidget* parent)
    : QWidget(parent), kind_(new QComboBox), share_(new QSpinBox), folds_(new QSpinBox) {
    kind_->setObjectName("split");
    kind_->setAccessibleName(tr("Test on"));
    for (const Choice& choice : option::testKind.choices()) {
        kind_->addItem(choice.label);
    }
    connect(kind_, &QComboBox::activated, this, &SplitChooser::chooseKind);

    share_->setObjectName("heldOutShare");
    share_->setAccessibleName(tr("Share held out"));
    share_->setRange(qRound(100 * option::testShare.minimum()), qRound(100 * option::testShare.maximum()));
    share_->setSingleStep(5);
    share_->setSuffix("%");
    connect(share_, &QSpinBox::valueChanged, this,
            [this](int value) { Q_EMIT optionChosen(option::testShare.to(value / 100.0)); });
    folds_->setObjectName("folds");
    folds_->setAccessibleName(tr("Folds"));
    folds_->setRange(int(option::testFolds.minimum()), int(option::testFolds.maximum()));
    folds_->setSuffix(tr(" folds"));
    connect(folds_, &QSpinBox::valueChanged, this,
            [this](int value) { Q_EMIT optionChosen(option::testFolds.to(value)); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(plainLabel(tr("Test"), TextRole::Body, ColourRole::Muted));
    row->addWidget(kind_);
    for (QSpinBox* box : {share_, folds_}) {
        box->setKeyboardTracking(false);
        row->addWidget(box);
    }
}

void SplitChooser::display(const Scene& scene) {
    const std::optional<SplitPlan> plan = protocolOf(scene).plan;
    shownKind_ = int(option::testKind.of(scene));
    kind_->setCurrentIndex(shownKind_);
    const auto offer = [this](TestKind kind, bool offered) {
        qobject_cast<QStandardItemModel*>(kind_->model())->item(int(kind))->setEnabled(offered);
    };
    offer(TestKind::ByTime, scene.ratings.hasTimes());
    offer(TestKind::LeaveOneOut, scene.ratings.size() <= 1000);

    const QSignalBlocker quiet(this);
    share_->setVisible(plan &&
                       (plan->kind == SplitPlan::Kind::Holdout || plan->kind == SplitPlan::Kind::ByTime));
    folds_->setVisible(plan && plan->kind == SplitPlan::Kind::Folds);
    if (plan) {
        share_->setValue(qRound(100 * plan->share));
        folds_->setValue(plan->folds);
    }
}

void SplitChooser::chooseKind(int index) {
    const auto kind = TestKind(index);
    if (kind == TestKind::File) {
        const QString path = QFileDialog::getOpenFileName(this, tr("Choose the ratings to test on"));
        if (path.isEmpty()) {
            kind_->setCurrentIndex(shownKind_);
            return;
        }
        // Leaving the file first has it read afresh, even if it is the same one mended.
        Q_EMIT optionChosen(option::testKind.reset());
        Q_EMIT optionChosen(option::testFile.to(path));
    }
    Q_EMIT optionChosen(option::testKind.to(kind));
}

} // namespace lacuna

#include "views/settings/setting_control.h"

#include "model/core/error.h"
#include "model/methods/catalogue.h"
#include "model/methods/methods.h"
#include "model/settings/measures.h"
#include "model/settings/setting.h"
#include "views/look/labels.h"
#include "views/look/segmented_control.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace lacuna {
namespace {

class UnfocusedWheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool passedOn = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (passedOn) {
            event->ignore();
        }
        return passedOn;
    }
};

class ChoiceControl : public SettingControl {
public:
    explicit ChoiceControl(const Setting& setting) : SettingControl(setting) {
        for (const Choice& choice : setting.choices) {
            box_->addItem(choice.label, choice.name);
            box_->setItemData(box_->count() - 1, plainTooltip(choice.help), Qt::ToolTipRole);
        }
        box_->setMaxVisibleItems(box_->count());
        fitToForm(box_, setting.label);
        addHeading(box_);
        column().addWidget(box_);
        connect(box_, &QComboBox::activated, this,
                [this] { Q_EMIT valueChosen(box_->currentData().toString()); });
    }

    void display(const Settings& chosen, const Settings& /*inForce*/, const Ratings& /*ratings*/) override {
        box_->setCurrentIndex(box_->findData(setting().get(chosen)));
    }

protected:
    QComboBox* box() const { return box_; }

private:
    QComboBox* box_ = new QComboBox;
};

class OtherMeasuresControl : public ChoiceControl {
public:
    OtherMeasuresControl() : ChoiceControl(otherMeasures()) { box()->setPlaceholderText(tr("None")); }

    bool isUseful(const Settings& settings) const override {
        return definitionOf(settings.method).measures.size() > switched;
    }

private:
    static constexpr int switched = 2;

    static const Setting& otherMeasures() {
        static const Setting others = [] {
            Setting setting = settingNamed("similarity");
            setting.label = tr("Another similarity");
            setting.basic = false;
            setting.choices.erase(setting.choices.begin(), setting.choices.begin() + switched);
            return setting;
        }();
        return others;
    }
};

class MethodSwitchControl : public SettingControl {
public:
    MethodSwitchControl() : SettingControl(settingNamed("similarity")) {
        setObjectName("method-switch");
        segments_ = new SegmentedControl(setting().label, {setting().choices[0], setting().choices[1]});
        addHeading(segments_);
        column().addWidget(segments_);
        column().addWidget(other_);
        connect(segments_, &SegmentedControl::chosen, this, &SettingControl::valueChosen);
    }

    void display(const Settings& chosen, const Settings& /*inForce*/, const Ratings& /*ratings*/) override {
        const Measure measure = measureInForce(chosen);
        segments_->setCurrent(definitionOf(measure).name);
        other_->setText(labelOf(measure));
        other_->setVisible(measure > Measure::Method2);
    }

private:
    SegmentedControl* segments_ = nullptr;
    QLabel* other_ = paragraphLabel({}, TextRole::Caption, ColourRole::Accent);
};

class SwitchControl : public SettingControl {
public:
    explicit SwitchControl(const Setting& setting) : SettingControl(setting) {
        box_->setText(setting.label);
        fitToForm(box_, setting.label);
        column().addWidget(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT valueChosen(on ? "yes" : "no"); });
    }

    void display(const Settings& chosen, const Settings& /*inForce*/, const Ratings& /*ratings*/) override {
        box_->setChecked(setting().get(chosen) == "yes");
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

/// A spin box, with a slider if the setting is basic.
class WholeControl : public SettingControl {
public:
    explicit WholeControl(const Setting& setting) : SettingControl(setting) {
        spin_->setRange(int(setting.minimum), int(setting.maximum));
        spin_->setKeyboardTracking(false);
        slider_->setMinimum(int(setting.minimum));
        slider_->setPageStep(5);
        automatic_->setText(tr("auto"));
        automatic_->setAccessibleName(tr("%1: automatic").arg(setting.label));
        automatic_->setToolTip(tr("While this is on, the value suits itself to the table"));
        automatic_->setCheckable(true);
        automatic_->setObjectName("auto");
        fitToForm(slider_, setting.label);
        fitToForm(spin_, setting.label);
        addHeading(spin_)->addWidget(automatic_);
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        row->addWidget(slider_, 2);
        row->addWidget(spin_, 1);
        column().addLayout(row);
        slider_->setVisible(setting.basic);
        automatic_->setVisible(setting.canBeAuto);

        const auto choose = [this](int value) { Q_EMIT valueChosen(QString::number(value)); };
        connect(slider_, &QSlider::valueChanged, this, choose);
        connect(spin_, &QSpinBox::valueChanged, this, choose);
        connect(automatic_, &QToolButton::clicked, this,
                [this](bool on) { Q_EMIT valueChosen(on ? autoValue : QString::number(spin_->value())); });
    }

    void display(const Settings& chosen, const Settings& inForce, const Ratings& ratings) override {
        const QSignalBlocker quietSlider(slider_);
        const QSignalBlocker quietSpin(spin_);
        const int value = setting().get(inForce).toInt();
        if (!slider_->isSliderDown()) {
            // Neighbours, clusters and factors are all worth no more than the table has rows.
            slider_->setMaximum(std::max(value, std::clamp(ratings.along(chosen.axis()).activeUserCount() - 1,
                                                           3, setting().name == "k" ? 100 : 40)));
        }
        slider_->setValue(value);
        if (spin_->value() != value) {
            spin_->setValue(value);
        }
        automatic_->setChecked(setting().get(chosen) == autoValue);
    }

private:
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QSpinBox* spin_ = new QSpinBox;
    QToolButton* automatic_ = new QToolButton;
};

/// Free text for a real number or a range. Left empty, it is automatic.
class TextControl : public SettingControl {
public:
    explicit TextControl(const Setting& setting) : SettingControl(setting) {
        fitToForm(edit_, setting.label);
        addHeading(edit_);
        column().addWidget(edit_);
        column().addWidget(problem_);
        problem_->hide();
        connect(edit_, &QLineEdit::editingFinished, this, &TextControl::submit);
    }

    void display(const Settings& chosen, const Settings& inForce, const Ratings& /*ratings*/) override {
        const QString value = setting().get(chosen);
        if (std::exchange(shown_, value) != value) {
            edit_->setText(value == autoValue ? QString() : value);
            problem_->hide();
        }
        edit_->setPlaceholderText(value == autoValue ? tr("auto (%1)").arg(setting().get(inForce))
                                                     : autoValue);
    }

private:
    void submit() {
        const QString typed = edit_->text().trimmed().replace(',', '.');
        const QString value = typed.isEmpty() ? autoValue : typed;
        try {
            Settings trial;
            setting().set(trial, value);
        } catch (const UsageError& error) {
            problem_->setText(error.message());
            problem_->show();
            return;
        }
        problem_->hide();
        Q_EMIT valueChosen(value);
    }

    QLineEdit* edit_ = new QLineEdit;
    QLabel* problem_ = paragraphLabel({}, TextRole::Caption, ColourRole::Bad);
    QString shown_;
};

} // namespace

SettingControl::SettingControl(const Setting& setting) : setting_(setting), column_(new QVBoxLayout(this)) {
    setObjectName(setting.name);
    setToolTip(plainTooltip(setting.help));
    column_->setContentsMargins({});
    column_->setSpacing(4);
}

SettingControl* SettingControl::make(const Setting& setting) {
    switch (setting.kind) {
    case Setting::Kind::Choice: return new ChoiceControl(setting);
    case Setting::Kind::Whole: return new WholeControl(setting);
    case Setting::Kind::Switch: return new SwitchControl(setting);
    default: return new TextControl(setting);
    }
}

SettingControl* SettingControl::makeMethodSwitch() {
    return new MethodSwitchControl;
}

SettingControl* SettingControl::makeOtherMeasures() {
    return new OtherMeasuresControl;
}

QBoxLayout* SettingControl::addHeading(QWidget* input) {
    QLabel* label = plainLabel(setting_.label, setting_.basic ? TextRole::Strong : TextRole::Body);
    label->setBuddy(input);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addStretch();
    column_->addLayout(row);
    return row;
}

void fitToForm(QWidget* input, const QString& name) {
    input->setAccessibleName(name);
    input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    input->setFocusPolicy(Qt::StrongFocus);
    input->installEventFilter(new UnfocusedWheelGuard(input));
}

} // namespace lacuna

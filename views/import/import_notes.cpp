#include "views/import/import_notes.h"

#include "model/io/read.h"
#include "views/look/labels.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace lacuna {
namespace {

constexpr int wordBoxesInRow = 2;

} // namespace

ImportNotes::ImportNotes() : words_(new QGridLayout), notes_(new QGridLayout) {
    setAccessibleName(tr("Notes"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins({});
    layout->addLayout(words_);
    layout->addLayout(notes_);
    layout->addStretch();
    words_->setColumnStretch(2 * wordBoxesInRow, 1);
    notes_->setColumnStretch(0, 1);
    notes_->setHorizontalSpacing(scaled(12));
    hide();
}

QSize ImportNotes::sizeHint() const {
    const int rows = (notes_->count() + 1) / 2 + (int(boxes_.size()) + wordBoxesInRow - 1) / wordBoxesInRow;
    return {0, std::min(rows, 5) * scaled(38)};
}

void ImportNotes::setPlan(const ReadPlan& plan) {
    const bool hadWords = !boxes_.isEmpty();
    showWords(plan.unknownWords + options_.words.keys());
    showNotes(plan.notes);
    setVisible(!boxes_.isEmpty() || !plan.notes.empty());
    if (!hadWords && plan.unknownWords.size() > 1) {
        boxes_.value(plan.unknownWords[0])->setFocus();
    }
    updateGeometry();
}

void ImportNotes::showNotes(const std::vector<Note>& notes) {
    while (const std::unique_ptr<QLayoutItem> item{notes_->takeAt(0)}) {
        delete item->widget();
    }
    for (int row = 0; row < std::ssize(notes); ++row) {
        notes_->addWidget(paragraphLabel(notes[row].text), row, 0);
        if (notes[row].reverse.name.isEmpty()) {
            continue;
        }
        auto* reverse = new QPushButton(withoutMnemonic(notes[row].reverseLabel));
        reverse->setObjectName("reverse-" + notes[row].reverse.name);
        reverse->setAccessibleDescription(notes[row].text);
        reverse->setAutoDefault(false);
        notes_->addWidget(reverse, row, 1);
        connect(reverse, &QPushButton::clicked, this,
                [this, option = notes[row].reverse] { Q_EMIT chosen(option.appliedTo(options_)); });
    }
}

void ImportNotes::showWords(QStringList words) {
    constexpr int mostWords = 24;
    words.removeIf([this](const QString& word) { return boxes_.contains(word); });
    words.removeDuplicates();
    for (const QString& word : words.mid(0, mostWords - boxes_.size())) {
        const int place = int(boxes_.size());
        QLineEdit* box = boxes_[word] = new QLineEdit;
        box->setObjectName("word-" + word);
        box->setAccessibleName(tr("The number for %1").arg(word));
        box->setPlaceholderText(tr("number or NA"));
        box->setMaximumWidth(scaled(120));
        constexpr QChar leftToRight(0x200e); // Keeps the sign beside the box, after an Arabic word too.
        QLabel* label =
            plainLabel(leftToRight + fontMetrics().elidedText(word, Qt::ElideMiddle, scaled(200)) + " =");
        label->setToolTip(plainTooltip(word));
        // Nearer to its own box than to the one before.
        label->setContentsMargins(place % wordBoxesInRow > 0 ? scaled(16) : 0, 0, 0, 0);
        words_->addWidget(label, place / wordBoxesInRow, place % wordBoxesInRow * 2, Qt::AlignRight);
        words_->addWidget(box, place / wordBoxesInRow, place % wordBoxesInRow * 2 + 1);
        connect(box, &QLineEdit::textEdited, this,
                [this, word](const QString& typed) { chooseWord(word, typed); });
    }
    for (const auto& [word, box] : boxes_.asKeyValueRange()) {
        const bool missing = options_.missing.value_or(QStringList()).contains(word);
        if (!box->hasFocus()) {
            box->setText(options_.words.contains(word) ? QString::number(options_.words[word])
                         : missing                     ? "NA"
                                                       : "");
        }
    }
}

void ImportNotes::chooseWord(const QString& word, const QString& typed) {
    ReadOptions options = options_;
    options.words.remove(word);
    if (options.missing && options.missing->removeAll(word) > 0 && options.missing->isEmpty()) {
        options.missing.reset();
    }
    try {
        if (const auto number = readRating(typed)) {
            options.words[word] = *number;
        } else if (!typed.trimmed().isEmpty()) {
            options.missing = options.missing.value_or(QStringList()) << word;
        }
    } catch (const DataError&) {
        options.words.remove(word); // Half typed, so the word stays unknown.
    }
    Q_EMIT chosen(options);
}

} // namespace lacuna

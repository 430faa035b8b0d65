#pragma once

#include "model/core/parallel.h"
#include "model/io/preview.h"

#include <cmath>
#include <cstdlib>

namespace lacuna::test {

inline QByteArray fuzzedBytes(const std::uint8_t* data, std::size_t size) {
    if (threadCount() > 1) {
        limitThreads(1);
    }
    return {reinterpret_cast<const char*>(data), qsizetype(size)};
}

/// Stops the run unless the table is one that the rest of the program can rely on.
inline void requireSound(const Ratings& ratings) {
    bool sound = QStringList(ratings.users().ids()).removeDuplicates() == 0 &&
                 QStringList(ratings.items().ids()).removeDuplicates() == 0;
    ratings.forEach([&](const Rating& rating) {
        sound = sound && ratings.contains(rating.cell()) && std::isfinite(rating.value) &&
                ratings.transposed().at(rating.cell().transposed()) == rating.value;
    });
    if (!sound) {
        std::abort();
    }
}

/// Reads the bytes, and then again by one answer to each question in turn, and with one note reversed. Only a
/// refusal with a message may stop any of them.
inline void readAndReverse(const QByteArray& bytes, ReadOptions options = {}) {
    for (int round = 0; round < 3; ++round) {
        const Preview preview = previewRatings({{}, bytes}, options);
        requireSound(preview.ratings);
        const ReadPlan& plan = preview.plan;
        const ReadQuestion question =
            plan.questions.empty() ? plan.fault.value_or(ReadQuestion()) : plan.questions[0];
        std::vector<OptionValue> changes;
        changes.reserve(question.answers.size() + plan.notes.size());
        for (const ReadAnswer& answer : question.answers) {
            changes.push_back(answer.inPreview.isEmpty() ? answer.option : OptionValue());
        }
        for (const Note& note : plan.isSettled() && round == 0 ? plan.notes : std::vector<Note>()) {
            changes.push_back(note.reverse);
        }
        std::erase_if(changes, [](const OptionValue& change) { return change.name.isEmpty(); });
        if (changes.empty()) {
            return;
        }
        options = changes[bytes.size() % changes.size()].appliedTo(options);
    }
}

} // namespace lacuna::test

#pragma once

#include "model/ratings/rating.h"

#include <QtNumeric>

#include <array>
#include <bit>
#include <cstring>
#include <string_view>
#include <vector>

namespace lacuna {

/// Lines of CSV that one thread is making.
class alignas(128) CsvText {
public:
    std::string_view text() const { return {bytes_.data(), size_}; }
    void clear() { size_ = 0; }

    void add(std::string_view part) {
        part.copy(roomFor(part.size()), part.size());
        size_ += part.size();
    }

    /// A comma, and the shortest text that reads back to the same number. NaN is a blank.
    void addNumber(double number) {
        const auto bits = std::bit_cast<quint64>(number);
        Spelling& spelling = spellings_[bits * 0x9e3779b97f4a7c15 >> (64 - memoryPower)];
        if (spelling.bits != bits) {
            spelling.spell(number);
        }
        std::memcpy(roomFor(spelling.text.size()), spelling.text.data(), spelling.text.size());
        size_ += spelling.size;
    }

    /// A comma, and the seconds since 1970. A time so far off that those would pass for milliseconds is a
    /// date.
    void addTime(Time time);

private:
    /// Ratings, means and averages of a few ratings come again and again, so spellings are remembered.
    struct Spelling {
        void spell(double number);

        quint64 bits = std::bit_cast<quint64>(qQNaN());
        std::array<char, 31> text{','};
        quint8 size = 1;
    };
    static constexpr int memoryPower = 10;

    char* roomFor(std::size_t count) {
        if (size_ + count > bytes_.size()) {
            bytes_.resize((size_ + count) * 3 / 2);
        }
        return bytes_.data() + size_;
    }

    std::vector<char> bytes_;
    std::size_t size_ = 0;
    std::array<Spelling, 1 << memoryPower> spellings_;
};

} // namespace lacuna

#include "model/io/csv/csv_text.h"

#include <QDateTime>

#include <charconv>
#include <cmath>

namespace lacuna {

void CsvText::Spelling::spell(double number) {
    char* end = text.data() + 1;
    if (std::isfinite(number)) {
        end = std::to_chars(end, text.data() + text.size(), number).ptr;
    } else if (std::isinf(number)) {
        end += std::string_view(number > 0 ? "Inf" : "-Inf").copy(end, 4);
    }
    bits = std::bit_cast<quint64>(number);
    size = quint8(end - text.data());
}

void CsvText::addTime(Time time) {
    if (std::abs(time) > timeOfEdits) {
        add(',' + QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs).toStdString());
        return;
    }
    constexpr int longest = 16;
    char* const start = roomFor(longest);
    char* const end = start + longest;
    *start = ',';
    const auto written =
        time % millisecondsInSecond == 0
            ? std::to_chars(start + 1, end, time / millisecondsInSecond)
            : std::to_chars(start + 1, end, double(time) / millisecondsInSecond, std::chars_format::fixed, 3);
    size_ += written.ptr - start;
}

} // namespace lacuna

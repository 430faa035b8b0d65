// Gives the real window hours' worth of actions, and prints JSON with the megabytes held as they go by.
// Usage: long_use_bench FILE

#include "model/scene/pages.h"
#include "model/settings/measures.h"
#include "tests/benchmarks/window_driver.h"

#include <fstream>
#include <malloc.h>
#include <unistd.h>

namespace lacuna {
namespace {

double residentMegabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * double(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

double allocatedMegabytes() {
    const auto heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / (1 << 20);
}

void actAtRandom(WindowDriver& driver, Random& random) {
    Document& document = driver.document();
    switch (random.below(8)) {
    case 0: return document.setPage(PageId(random.below(int(pageChoices().size()))));
    case 1: return driver.set(&Settings::method, Method(random.below(int(Method::SlopeOne) + 1)));
    case 2: return driver.set(&Settings::similarity, Measure(random.below(int(allMeasures().size()))));
    case 3: return driver.set(&Settings::k, std::optional(1 + random.below(100)));
    case 4: return driver.set(&Settings::seed, random.below(1000));
    case 5: return driver.selectAnywhere();
    case 6: return driver.selectKnown();
    default: document.setPage(PageId::Table); return driver.type(random.below(5));
    }
}

QJsonObject useAtLength(const QString& file) {
    constexpr int actions = 20'000;
    constexpr int actionsPerReport = actions / 5;
    WindowDriver driver(file);
    const auto idle = [&] { return !driver.window().background().busy(); };
    std::ignore = QTest::qWaitFor(idle, 60'000);
    Random random(2);
    QJsonObject held;
    for (int action = 0; action < actions; ++action) {
        actAtRandom(driver, random);
        // Most actions interrupt the last, but some are left to finish and fill the caches.
        std::ignore = QTest::qWaitFor(idle, action % 50 == 0 ? 1000 : 10);
        if (const int done = action + 1; done % actionsPerReport == 0) {
            held[QString::number(done)] =
                QJsonObject{{"In use", allocatedMegabytes()}, {"Resident", residentMegabytes()}};
        }
    }
    return held;
}

} // namespace
} // namespace lacuna

int main(int argc, char** argv) {
    return lacuna::printWindowBench(argc, argv, lacuna::useAtLength);
}

#include "model/core/error.h"
#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/predictors/factorisation/fit_state.h"

#include <algorithm>
#include <numeric>

namespace lacuna {
namespace {

/// The ratings cut into a grid of blocks. Blocks on one diagonal share no user and no item, so threads can
/// descend them together and get the result that one thread would (Gemulla and others, 2011).
class BlockDescent {
public:
    BlockDescent(const StandardTable& table, const Settings& settings, const Progress& progress)
        : settings_(settings), biasPenalties_(table, settings, progress), standard_(table.standard) {
        const PackedRows& rows = table.byUser;
        constexpr double ratingsPerBlock = 16'000;
        const auto size = double(rows.values.size());
        bands_ = std::max(1, 2 * int(std::lround(std::sqrt(size / ratingsPerBlock) / 2)));
        std::vector<int> bandOfItem;
        double before = 0;
        for (const int count : standard_.items.counts) {
            bandOfItem.push_back(int(before * bands_ / size));
            before += count;
        }
        blocks_.resize(bands_ * bands_);
        const std::vector<int> cuts = rows.cuts(bands_);
        parallelFor(bands_, [&](int band) {
            for (int user = cuts[band]; user < cuts[band + 1]; ++user) {
                progress.check();
                const PackedRow row = rows[user];
                for (int at = 0; at < row.count; ++at) {
                    const int item = row.columns[at];
                    blocks_[band * bands_ + bandOfItem[item]].push_back({user, item, row.values[at]});
                }
            }
            for (int block = band * bands_; block < (band + 1) * bands_; ++block) {
                blocks_[block].shrink_to_fit();
                Random(settings.seed, blockStreams + block).shuffle(blocks_[block], progress);
            }
        });
    }

    void operator()(FitState& state, int epoch, const Progress& progress) const {
        // The rate falls to a tenth, so that the fit settles instead of rattling around its minimum.
        const auto rate = float(*settings_.learningRate * std::pow(0.1, (epoch - 1.0) / *settings_.epochs));
        const std::vector<Shrinkage> users = shrinkages(standard_.users.counts, rate, biasPenalties_.users);
        const std::vector<Shrinkage> items = shrinkages(standard_.items.counts, rate, biasPenalties_.items);
        const Descent descent{state.users,  state.items, users.data(),
                              items.data(), rate,        settings_.biases ? rate : 0};
        std::vector<int> diagonals(bands_);
        std::iota(diagonals.begin(), diagonals.end(), 0);
        Random(settings_.seed, epochStreams + epoch).shuffle(diagonals);
        for (const int diagonal : diagonals) {
            parallelFor(bands_, [&](int band) {
                progress.check();
                descend(descent, blocks_[band * bands_ + (band + diagonal) % bands_]);
            });
        }
        if (!bounded(state.users) || !bounded(state.items)) {
            throw UsageError(QString("The fit diverged in epoch %1: a learning rate of %2 is too large for "
                                     "these ratings. Try a smaller one.")
                                 .arg(epoch)
                                 .arg(*settings_.learningRate));
        }
    }

private:
    static constexpr std::uint64_t blockStreams = 1ULL << 32;
    static constexpr std::uint64_t epochStreams = 2ULL << 32;

    /// A row's penalty is spread over its ratings. Dividing, not subtracting, keeps any penalty stable.
    std::vector<Shrinkage> shrinkages(const std::vector<int>& counts, float rate, float biasPenalty) const {
        const float onFactors = rate * float(*settings_.regularisation);
        const float onBias = rate * biasPenalty;
        std::vector<Shrinkage> result(counts.size());
        std::ranges::transform(counts, result.begin(), [&](float count) {
            return Shrinkage{count / (count + onFactors), count / (count + onBias)};
        });
        return result;
    }

    /// A step that overshoots feeds every factor of its row, so the first is enough to look at.
    static bool bounded(const FactorSide& side) {
        constexpr float limit = 1e4;
        for (int row = 0; row < side.factors.size(); ++row) {
            if (!(std::abs(side.factors[row][0]) + std::abs(side.biases[row]) < limit)) {
                return false;
            }
        }
        return true;
    }

    Settings settings_;
    BiasPenalties biasPenalties_;
    const Standardisation& standard_;
    int bands_ = 1;
    std::vector<std::vector<PlacedRating>> blocks_;
};

} // namespace

EpochRunner sgdRunner(const StandardTable& table, const Settings& settings, const Progress& progress) {
    return BlockDescent(table, settings, progress);
}

} // namespace lacuna
